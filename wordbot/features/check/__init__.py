"""`/wordbot-admin check`."""
