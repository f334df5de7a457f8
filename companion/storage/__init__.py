"""The SQLite file: transactions, upgrades and backups."""
