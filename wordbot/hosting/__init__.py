"""Running the bot for real: the process, its checks and its backups."""
