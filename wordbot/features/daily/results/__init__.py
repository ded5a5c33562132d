"""The post that closes a day."""
