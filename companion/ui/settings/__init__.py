"""Appearance, files and backups."""
