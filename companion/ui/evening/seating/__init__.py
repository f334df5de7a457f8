"""The one screen that seats every table, first or next."""
