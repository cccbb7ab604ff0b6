"""From source files to compact, cacheable summaries."""
