"""Times whole jobs from a cold start: a new process reads a file, fits and answers, as a user would run it.

Run it with the Python of the peers' environment. It makes its own files, and prints the table of docs/performance.md.
"""

import argparse
import contextlib
import importlib
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent


def all_jobs():
    return [job for file in sorted(HERE.glob("jobs_*.py")) for job in importlib.import_module(file.stem).JOBS]


def timed(commands, one_core):
    """Returns the seconds that the commands take in turn, and what the last one prints."""
    prefix = ["taskset", "--cpu-list", "0"] if one_core else []
    environment = {**os.environ, "PYTHONPATH": str(HERE)}
    start = time.perf_counter()
    for command in commands:
        done = subprocess.run(prefix + command, capture_output=True, text=True, env=environment)
        if done.returncode:
            raise SystemExit(f"{shlex.join(command)}\n{done.stderr}")
    return time.perf_counter() - start, done.stdout


def rows(job, ansatz, rounds, alone):
    """Yields a row for each peer. The sides take turns, and each keeps its fastest round."""
    sides = {"Ansatz": [ansatz + shlex.split(command) for command in job.commands]}
    for name, peer in {} if alone else job.peers.items():
        sides[name] = [[sys.executable, "-c", f"import {peer.__module__} as jobs; jobs.{peer.__name__}()"]]
    runs = [{name: timed(commands, job.one_core) for name, commands in sides.items()} for _ in range(rounds)]
    best = {name: min(run[name] for run in runs) for name in sides}
    cells = {name: f"{seconds:.1f} | {job.quality(output):.4g}" for name, (seconds, output) in best.items()}
    ours = f"| {job.name} | {job.size} | {job.measure} | {cells.pop('Ansatz')} |"
    for name in cells:
        yield f"{ours} {name} | {cells[name]} | {best[name][0] / best['Ansatz'][0]:.1f} |"
        ours = "| | | | | |"
    if not cells:
        yield ours


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="picks jobs by name")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--ansatz", default=shlex.quote(str(HERE.parents[1] / "ansatz")), help="our command")
    parser.add_argument("--alone", action="store_true", help="leaves the peers out")
    parser.add_argument("--folder", type=Path, help="keeps the files here, for the next run and for profiling")
    arguments = parser.parse_args()
    print("| job | size | measure | our seconds | ours | peer | its seconds | its measure | times as fast |")
    print("| --- | --- | --- | ---: | ---: | --- | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as scratch:
        for job in filter(lambda job: re.search(arguments.pattern, job.name), all_jobs()):
            folder = (arguments.folder or Path(scratch)) / job.write.__name__
            folder.mkdir(parents=True, exist_ok=True)
            with contextlib.chdir(folder):
                if not any(Path().iterdir()):
                    job.write()
                for row in rows(job, shlex.split(arguments.ansatz), arguments.rounds, arguments.alone):
                    print(row, flush=True)


if __name__ == "__main__":
    main()
