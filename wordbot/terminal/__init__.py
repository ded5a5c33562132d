"""The same games at a prompt."""
