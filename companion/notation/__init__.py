"""Sessions as text, and back. See docs/notation.md."""
