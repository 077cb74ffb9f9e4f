"""The kinds of contestant. Each measures its fastest and its median call, and a number that depends on its whole result."""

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
SECONDS = 2


def sum_of_squares(result):
    return float(np.square(result).sum())


@dataclass(frozen=True)
class Measurement:
    milliseconds: float
    median: float
    check: float


@dataclass(frozen=True)
class Jmh:
    """A benchmark of ours, with parameters such as "columns=2"."""

    benchmark: str
    parameters: tuple[str, ...] = ()
    threaded: bool = False
    name: str = "Ansatz"
    is_java = True

    def label(self):
        return " ".join((self.benchmark, *self.parameters))

    def measure(self, java, threads):
        with tempfile.TemporaryDirectory() as folder:
            results = Path(folder) / "results.json"
            command = [java, "-jar", JAR, self.benchmark + "$", "-foe", "true", "-rf", "json", "-rff", results]
            # A virtual machine is slow to hand out fresh pages, and a short warm-up does not reach all of the heap.
            command += ["-jvmArgsPrepend", "-XX:+AlwaysPreTouch"]
            command += [word for parameter in (*self.parameters, f"threads={threads}") for word in ("-p", parameter)]
            finished = subprocess.run(command, capture_output=True, text=True)
            output = finished.stdout
            if finished.returncode:
                raise SystemExit(f"{self.benchmark} failed:\n{output[-3000:]}{finished.stderr}")
            times = json.loads(results.read_text())[0]["primaryMetric"]["scorePercentiles"]
        return Measurement(times["0.0"], times["50.0"], float(re.search(r"^check (\S+)", output, re.M).group(1)))


@dataclass(frozen=True)
class Python:
    """A peer's work. It is threaded if its BLAS can use a second thread."""

    name: str
    prepare: Callable
    check: Callable = sum_of_squares
    threaded: bool = False
    is_java = False

    def label(self):
        return self.name

    def measure(self, java, threads):
        work = self.prepare()
        with threadpool_limits(threads):
            times = []
            while sum(times) < SECONDS:
                start = time.perf_counter()
                result = work()
                times.append(time.perf_counter() - start)
        return Measurement(1000 * min(times), 1000 * float(np.median(times)), self.check(result))


@dataclass(frozen=True)
class Brian:
    """An example network in Brian2, which has an environment and a compiler of its own."""

    network: str
    name: str = "Brian2 2.8, C++ standalone"
    threaded = False
    is_java = False

    def label(self):
        return f"{self.name}, {self.network}"

    def measure(self, java, threads):
        here = Path(__file__).resolve().parent
        programs = here / ".env-brian" / "bin"
        environment = {**os.environ, "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
        command = [programs / "python", here / "brian.py", self.network]
        output = subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout
        milliseconds, rate = map(float, output.split()[-2:])
        return Measurement(milliseconds, milliseconds, rate)
