"""Choosing pins that work, and applying them."""
