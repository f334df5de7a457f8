"""What a user does: start, record, undo, correct, review, pay."""
