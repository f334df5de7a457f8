"""Where the app opens when no game is in progress."""
