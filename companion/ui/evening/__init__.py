"""One evening: seating its tables, who comes and goes, its recap and its bill."""
