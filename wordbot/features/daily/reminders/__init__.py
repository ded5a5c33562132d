"""A DM for a member who has not played."""
