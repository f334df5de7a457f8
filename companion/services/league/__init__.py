"""Running a competition, and the links that let its tables in."""
