"""Shuffle tracking: the exact true count inside a packet that holds a known slug."""
