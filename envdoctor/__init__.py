"""Find and repair the broken package combinations that `pip check` cannot see."""

__version__ = "0.1.0"
