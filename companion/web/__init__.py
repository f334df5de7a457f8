"""Chalk in a browser: the page around the app, and the server."""
