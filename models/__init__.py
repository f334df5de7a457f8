"""The database's tables, and nothing else. Changing one needs a step in `storage/upgrades.py`."""
