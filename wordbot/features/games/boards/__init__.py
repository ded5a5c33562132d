"""Getting boards to Discord, and keeping them current."""
