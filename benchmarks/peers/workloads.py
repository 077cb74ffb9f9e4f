"""The peers' side of each benchmark. Each function prepares the data and returns the work to time."""

import tempfile

import numpy as np
import pandas as pd
from sklearn.metrics.pairwise import rbf_kernel


def values(rows, columns, salt):
    """The same numbers as Settings.values in the Java benchmarks."""
    index = np.arange(rows * columns, dtype=np.int64) + salt
    return ((index * index % 1_000_003 * 7919 + index) % 10_007 / 10_007.0 - 0.5).reshape(rows, columns)


def product():
    left, right = values(2000, 256, 0), values(256, 2000, 1)
    return lambda: left @ right


def rbf_gram(columns):
    rows = values(4000, columns, 0)
    return lambda: rbf_kernel(rows, gamma=1 / columns)


def glvq_gradient(beta=10.0, block=2000):
    """Two products for each block of rows, with the norms cached: the fastest form found in NumPy."""
    rows, prototypes = values(60_000, 784, 0), values(10, 784, 1)
    labels = np.arange(len(rows)) % len(prototypes)
    norms = np.einsum("ij,ij->i", rows, rows)
    each = np.arange(block)

    def evaluate():
        cost, gradient = 0.0, np.zeros_like(prototypes)
        prototype_norms = np.einsum("ij,ij->i", prototypes, prototypes)
        for first in range(0, len(rows), block):
            x, own = rows[first : first + block], labels[first : first + block]
            distances = norms[first : first + block, None] - 2 * (x @ prototypes.T) + prototype_norms
            to_own = distances[each, own]
            distances[each, own] = np.inf
            rival = distances.argmin(axis=1)
            to_rival = distances[each, rival]
            total = to_own + to_rival
            costs = 1 / (1 + np.exp(-beta * (to_own - to_rival) / total))
            factor = 4 * beta * costs * (1 - costs) / total**2
            slopes = np.zeros_like(distances)
            slopes[each, own], slopes[each, rival] = factor * to_rival, -factor * to_own
            cost += costs.sum()
            gradient += slopes.sum(axis=0)[:, None] * prototypes - slopes.T @ x
        return gradient / len(rows)

    return evaluate


def read_csv(decimals):
    """The C parser at its default precision, which is faster than its exact one, and told the type."""
    lines = "".join(",".join(f"{value:.{decimals}f}" for value in row) + "\n" for row in values(10_000, 20, 0))
    file = tempfile.NamedTemporaryFile("w", suffix=".csv")
    file.write(",".join(f"x{number}" for number in range(1, 21)) + "\n")
    for _ in range(100):
        file.write(lines)
    file.flush()
    return lambda: pd.read_csv(file.name, dtype=np.float64).to_numpy()
