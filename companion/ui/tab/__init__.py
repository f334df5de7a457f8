"""The tab, with the balances and payments that an evening also shows."""
