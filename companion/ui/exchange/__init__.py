"""From phone to phone: sending a code, and receiving one."""
