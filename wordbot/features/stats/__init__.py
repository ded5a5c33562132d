"""Results, `/stats` and `/leaderboard`."""
