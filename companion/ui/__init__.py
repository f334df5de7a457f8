"""The app's screens. Start at `app`."""
