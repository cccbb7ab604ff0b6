"""Throw-away environments, and the experiments that run in them."""
