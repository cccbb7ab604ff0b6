"""The abstract interpreter: it runs summaries over what is known of values, and notes what would fail."""
