"""All that surrounds the games: the daily, challenges, stats, packs, settings, privacy and help."""
