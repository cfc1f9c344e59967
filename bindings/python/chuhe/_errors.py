"""What chuhe raises, and what it warns of."""


class Error(ValueError):
    """Bad input, or a file that cannot be used. The message is the one that the command line would print."""

    kind: str
    """For programs: "invalid", "not_found", "too_large", "storage", or another kind of the HTTP API."""

    def __init__(self, message: str, kind: str = "invalid") -> None:
        super().__init__(message)
        self.kind = kind


class IllegalMoveError(Error):
    """A move cannot be read, or cannot be made in this position."""


class ReadWarning(UserWarning):
    """A game was left out or cut short, or a file's encoding was a doubtful guess."""
