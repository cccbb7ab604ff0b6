"""From a log to its cause and cure."""
