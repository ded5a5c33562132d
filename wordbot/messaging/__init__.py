"""Replies, controls and the outbox. It knows no feature and no game."""
