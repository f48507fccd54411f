"""The exceptions."""


class Error(ValueError):
    """Bad input. Its text is the command's message.

    Attributes:
        help: What to write instead, if that is known.
        field: The path of the puzzle's field at fault, such as `people.1.time`, if there is one.
    """

    __module__ = "torchbridge"

    def __init__(self, message: str, help: str | None = None, field: str | None = None) -> None:
        super().__init__(message)
        self.help = help
        self.field = field
        # Tracebacks show these from Python 3.11.
        self.__notes__ = [f"{label}: {text}" for label, text in (("at", field), ("help", help)) if text]


class TooLargeError(Error):
    """The input or the work is past a size limit, where the command would exit with 3."""

    __module__ = "torchbridge"
