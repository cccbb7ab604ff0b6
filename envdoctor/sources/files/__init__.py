"""Dependency files: one module per format, which `formats` chooses between."""

from envdoctor.sources.files.formats import is_dependency_file
from envdoctor.sources.files.reader import STDIN, read_files

__all__ = ["STDIN", "is_dependency_file", "read_files"]
