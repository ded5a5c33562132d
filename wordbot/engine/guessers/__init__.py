"""Computer players. They receive only what the public board shows."""
