"""Word lists as arrays, with how likely each word is to be the secret."""
