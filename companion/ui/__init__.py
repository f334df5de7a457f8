"""The app's screens. `shell/routes.py` lists them, and `screens.py` finds each."""
