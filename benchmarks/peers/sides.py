"""The two kinds of contestant. Each measures its fastest call, and a number that depends on its whole result."""

import json
import os
import re
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import numpy as np
from threadpoolctl import threadpool_limits

JAR = Path(__file__).resolve().parents[1] / "target" / "benchmarks.jar"
SECONDS = 4


def sum_of_squares(result):
    return float(np.square(result).sum())


@dataclass(frozen=True)
class Measurement:
    milliseconds: float
    check: float


@dataclass(frozen=True)
class Jmh:
    """A benchmark of ours, with parameters such as "threads=1"."""

    name: str
    benchmark: str
    parameters: tuple[str, ...] = ()

    def measure(self, java):
        with tempfile.TemporaryDirectory() as folder:
            results = Path(folder) / "results.json"
            command = [java, "-jar", JAR, self.benchmark + "$", "-foe", "true", "-rf", "json", "-rff", results]
            command += [word for parameter in self.parameters for word in ("-p", parameter)]
            finished = subprocess.run(command, capture_output=True, text=True)
            output = finished.stdout
            if finished.returncode:
                raise SystemExit(f"{self.benchmark} failed:\n{output[-3000:]}{finished.stderr}")
            fastest = json.loads(results.read_text())[0]["primaryMetric"]["scorePercentiles"]["0.0"]
        return Measurement(fastest, float(re.search(r"^check (\S+)", output, re.M).group(1)))


@dataclass(frozen=True)
class Python:
    """A peer's work on one thread."""

    name: str
    prepare: Callable
    check: Callable = sum_of_squares

    def measure(self, java):
        work = self.prepare()
        with threadpool_limits(1):
            times = []
            while sum(times) < SECONDS:
                start = time.perf_counter()
                result = work()
                times.append(time.perf_counter() - start)
        return Measurement(1000 * min(times), self.check(result))


@dataclass(frozen=True)
class Brian:
    """An example network in Brian2, which has an environment and a compiler of its own."""

    network: str
    name: str = "Brian2 2.8, C++ standalone"

    def measure(self, java):
        here = Path(__file__).resolve().parent
        programs = here / ".env-brian" / "bin"
        environment = {**os.environ, "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
        command = [programs / "python", here / "brian.py", self.network]
        output = subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout
        return Measurement(*map(float, output.split()[-2:]))
