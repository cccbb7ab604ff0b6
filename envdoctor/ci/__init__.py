"""Running on a change: the pre-commit hook, the GitHub Action and `--since`."""
