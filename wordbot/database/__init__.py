"""Connections to SQLite and PostgreSQL, migrating, backup and transfer."""
