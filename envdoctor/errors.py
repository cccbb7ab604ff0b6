"""The failures that are told to the user in one message, with exit status 2."""


class EnvdoctorError(Exception):
    """Bad usage, or something outside envdoctor that stops the work."""


class InputError(EnvdoctorError):
    """A file that cannot be read as what it claims to be."""

    def __init__(self, path: object, cause: str, line: int | None = None) -> None:
        super().__init__(path, cause, line)
        self.path, self.cause, self.line = str(path), cause, line

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.cause}" if self.line else f"{self.path}: {self.cause}"


class InstallFailed(EnvdoctorError):
    """An installer refused, in the words of the message."""
