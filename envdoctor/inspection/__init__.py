"""A static linker for Python: it follows imports and calls through installed code without running any."""
