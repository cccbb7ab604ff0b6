"""Asking package indexes what exists, with the settings of the user's pip and uv."""
