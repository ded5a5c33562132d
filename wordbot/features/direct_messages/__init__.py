"""What the bot makes of a message sent to it by DM."""
