"""Running a competition."""
