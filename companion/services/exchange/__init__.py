"""Files in and out: sessions, spreadsheets, printed pages and backups."""
