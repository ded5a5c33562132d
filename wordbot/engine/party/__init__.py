"""A party: a match of races that runs itself."""
