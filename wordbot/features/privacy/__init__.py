"""Export and erasure, and what happens when the bot joins or leaves a place."""
