"""The bridge-and-torch puzzle: solve it, draw it, and make and grade benchmarks of it.

>>> import torchbridge
>>> torchbridge.solve([1, 2, 5, 10]).total
17
>>> torchbridge.check([1, 2, 5, 10], "AB, A, AC, A, AD").verdict
'slower'
"""

from . import _native
from ._checking import Judgement, Listed, check
from ._dataset import Dataset, Item
from ._drawing import graph, tree
from ._errors import Error, TooLargeError
from ._exploring import Outcome, Schedule, Simulation, count, schedules, simulate
from ._journey import Bridge, Journey, journey
from ._reading import Rules
from ._solving import Solution, solve
from ._values import Crossing

__version__ = _native.VERSION

__all__ = [
    "Bridge",
    "Crossing",
    "Dataset",
    "Error",
    "Item",
    "Journey",
    "Judgement",
    "Listed",
    "Outcome",
    "Rules",
    "Schedule",
    "Simulation",
    "Solution",
    "TooLargeError",
    "check",
    "count",
    "graph",
    "journey",
    "schedules",
    "simulate",
    "solve",
    "tree",
]
