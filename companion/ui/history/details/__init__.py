"""What can be changed afterwards, for one session or for a whole evening."""
