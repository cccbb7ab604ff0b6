"""The rule database: its format, loading and matching."""
