"""A server's own words and phrases."""
