"""The window: where it is, who may go where, and what happens around every tap."""
