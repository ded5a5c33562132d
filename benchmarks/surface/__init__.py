"""Everything that users call, measured on servers of several sizes."""
