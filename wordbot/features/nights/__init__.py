"""Scheduled game nights: `/night`, each night's notice, and the job that starts its party."""
