"""From a table of All Fours to its question and answers. Start at `next_step`."""
