"""The exceptions."""

import json
from typing import Any


class Error(ValueError):
    """Bad input. Its text is the command's message.

    Attributes:
        help: What to write instead, if that is known.
        field: The path of the puzzle's field at fault, such as `people.1.time`, if there is one.
        proposal: For a riddle in words, the puzzle that it seems to mean, if that is clear, to be checked.
    """

    __module__ = "torchbridge"

    def __init__(
        self, message: str, help: str | None = None, field: str | None = None, proposal_json: str | None = None
    ) -> None:
        super().__init__(message)
        self.help = help
        self.field = field
        self.proposal: dict[str, Any] | None = json.loads(proposal_json or "null", parse_float=str)
        notes = {"at": field, "help": help, "check this `proposal` against your text": proposal_json}
        # Tracebacks show these from Python 3.11.
        self.__notes__ = [f"{label}: {text}" for label, text in notes.items() if text]


class TooLargeError(Error):
    """The input or the work is past a size limit, where the command would exit with 3."""

    __module__ = "torchbridge"
