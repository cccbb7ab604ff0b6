"""Choosing the versions that cure the most findings at the least cost."""
