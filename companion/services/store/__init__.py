"""The data folder and what is open in it. Every other service builds on these."""
