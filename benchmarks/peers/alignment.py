"""Puts POT's Gromov-Wasserstein beside `ansatz align`, for accuracy and time, on unpaired halves of USPS.

Run it with the Python of the peers' environment, after `ansatz data fetch usps`.
"""

import argparse
import io
import os
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import ot
import pandas as pd
from threadpoolctl import threadpool_limits

ANSATZ = Path(__file__).resolve().parents[2] / "ansatz"
DATA = Path(os.environ.get("ANSATZ_DATA", Path.home() / ".cache" / "ansatz"))
ROWS = 900


def ansatz(source, labels, target, _):
    """Both commands, with the start of their JVMs."""
    with tempfile.TemporaryDirectory() as folder:
        pd.DataFrame(source).add_prefix("s").assign(digit=labels).to_csv(f"{folder}/s.csv", index=False)
        pd.DataFrame(target).add_prefix("t").to_csv(f"{folder}/t.csv", index=False)
        for words in ("align s.csv t.csv --label digit -o m.json", "predict m.json t.csv"):
            command = [ANSATZ, *words.split(), "--threads", "1"]
            output = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    return pd.read_csv(io.StringIO(output))["prediction"].to_numpy()


def gromov_wasserstein(source, labels, target, restarts):
    """The default start and random ones; the lowest loss wins, and a label is the one with the most coupled mass."""
    distances = [ot.dist(rows, metric="euclidean") for rows in (source, target)]
    distances, even, random = [matrix / matrix.mean() for matrix in distances], ot.unif(ROWS), np.random.default_rng(0)
    starts = [None] + [np.eye(ROWS)[random.permutation(ROWS)] / ROWS for _ in range(restarts - 1)]
    fits = [ot.gromov.gromov_wasserstein(*distances, even, even, G0=start, log=True) for start in starts]
    coupling, _ = min(fits, key=lambda fit: fit[1]["gw_dist"])
    return (np.eye(10)[labels].T @ coupling).argmax(axis=0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--splits", type=int, default=3)
    parser.add_argument("--restarts", type=int, default=10)
    arguments = parser.parse_args()
    table = pd.read_csv(DATA / "usps.csv.gz").to_numpy()
    print("| method | labels right, % | seconds |\n| --- | ---: | ---: |")
    for method in (ansatz, gromov_wasserstein):
        scores = []
        for split in range(arguments.splits):
            source, target = np.random.default_rng(split).permutation(table)[: 2 * ROWS].reshape(2, ROWS, -1)
            halved = target[:, :-1].reshape(ROWS, 8, 2, 8, 2).mean(axis=(2, 4)).reshape(ROWS, -1)
            start = time.perf_counter()
            with threadpool_limits(1):
                found = method(source[:, :-1].astype(float), source[:, -1], halved, arguments.restarts)
            scores.append((100 * np.mean(found == target[:, -1]), time.perf_counter() - start))
        print("| {} | {:.1f} | {:.1f} |".format(method.__name__, *np.mean(scores, axis=0)), flush=True)


if __name__ == "__main__":
    main()
