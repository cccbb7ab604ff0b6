"""Finding the release that broke a command."""
