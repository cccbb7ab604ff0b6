"""What a fresh install would get, according to uv. Nothing is built or installed."""
