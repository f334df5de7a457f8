"""From a table of Newmarket to its question and answers. Start at `next_step`."""
