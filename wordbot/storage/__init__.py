"""SQLite storage. All SQL lives here."""
