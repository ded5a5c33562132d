"""Answering Discord: replies, controls, screens, errors and permissions."""
