"""What both games' screens are built from."""
