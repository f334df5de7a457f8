"""The panels of keys on the table screen."""
