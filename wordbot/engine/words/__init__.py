"""Words and phrases: how they are spelt, listed, picked and read from what players type."""
