"""One module per check, each a function from what was read to findings."""
