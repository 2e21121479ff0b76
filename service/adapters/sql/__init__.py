"""The archive of finished tables, in SQLite or PostgreSQL."""
