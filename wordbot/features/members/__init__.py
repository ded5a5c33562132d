"""What the bot knows of a member: their name, locale and preferences."""
