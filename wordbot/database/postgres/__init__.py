"""The driver for a PostgreSQL server, through asyncpg. It is imported only when one is named."""
