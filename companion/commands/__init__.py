"""What each `chalk` command does. `companion.cli` reads the arguments."""
