"""What a whole job is. Each jobs_*.py lists some as JOBS, and jobs.py times them.

A peer runs in a new process that imports its jobs_*.py, so those files import libraries inside their functions:
a peer pays for its own imports and for no others.
"""

import json
from collections.abc import Callable
from typing import NamedTuple


class Job(NamedTuple):
    name: str
    size: str
    write: Callable[[], None]
    """Writes the job's files into the current folder."""
    commands: list[str]
    """What follows `ansatz` in each of our commands."""
    peers: dict[str, Callable[[], None]]
    """Each reads the files, does the job, and prints its answer as our last command does."""
    measure: str
    quality: Callable[[str], float]
    """Computes the measure from what a side printed."""
    one_core: bool = False


def field(name):
    """Returns the quality that is one field of printed JSON."""
    return lambda output: json.loads(output)[name]
