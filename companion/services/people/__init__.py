"""Who played, and the evenings that they played."""
