"""Who is at the table, in this game and the next."""
