"""The peers' side of each benchmark. Each function prepares the data and returns the work to time."""

import tempfile

import numpy as np
import pandas as pd
from deeptime.markov.hmm import BayesianHMM, HiddenMarkovModel
from hmmlearn.hmm import CategoricalHMM
from sklearn.metrics import roc_auc_score
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import OneClassSVM


def values(rows, columns, salt):
    """The same numbers as Settings.values in the Java benchmarks."""
    index = np.arange(rows * columns, dtype=np.int64) + salt
    return ((index * index % 1_000_003 * 7919 + index) % 10_007 / 10_007.0 - 0.5).reshape(rows, columns)


def uniform(count, seed):
    """The same numbers as nextDouble of Java's SplittableRandom."""
    bits = np.uint64(seed) + np.arange(1, count + 1, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        bits = (bits ^ (bits >> np.uint64(shift))) * np.uint64(factor)
    return (bits >> np.uint64(11)) / 2.0**53


def normal(rows, columns, spread, seed):
    """The same numbers as Settings.normal in the Java benchmarks."""
    size, angle = uniform(2 * rows * columns, seed).reshape(-1, 2).T
    return (spread * np.sqrt(-2 * np.log(1 - size)) * np.cos(2 * np.pi * angle)).reshape(rows, columns)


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


def one_class_svm():
    """At ν = 0.01, with the median distance as σ, and a kernel cache that holds all that it needs."""
    rows = normal(100_000, 8, 1, 1)
    squared_sigma = np.median(np.square(rows[:1000, None] - rows[1000:2000]).sum(axis=2))
    return lambda: OneClassSVM(nu=0.01, gamma=0.5 / squared_sigma, cache_size=2000).fit(rows)


def one_class_area(model):
    rows = np.vstack([normal(5000, 8, 1, 2), normal(5000, 8, 2, 3)])
    return roc_auc_score(np.arange(len(rows)) >= 5000, -model.decision_function(rows))


def symbols(steps):
    """The same as HmmBenchmark.symbols."""
    return (np.arange(steps) // 137 * 5 + (8 * uniform(steps, 1)).astype(int)) % 20


def distributions(rows, columns, salt):
    weights = 0.6 + values(rows, columns, salt)
    return weights / weights.sum(axis=1, keepdims=True)


def baum_welch(states, sequences):
    """Ten iterations of the faster of hmmlearn's two implementations. Ours also scores the model that it returns."""
    steps = symbols(100_000)[:, None]

    def fit():
        model = CategoricalHMM(states, n_iter=10, tol=-np.inf, init_params="", implementation="scaling")
        model.startprob_ = distributions(1, states, 0)[0]
        model.transmat_, model.emissionprob_ = distributions(states, states, 1), distributions(states, 20, 2)
        return model.fit(steps, [len(steps) // sequences] * sequences).transmat_

    return fit


def bayesian_hmm():
    """A hundred sweeps, with one step of the transition matrix sampler in each instead of the default thousand."""
    steps = symbols(10_000)
    start = HiddenMarkovModel(0.9 * np.eye(10) + 0.01, distributions(10, 20, 2))
    sampler = BayesianHMM(start, n_samples=100, n_transition_matrix_sampling_steps=1, reversible=True)
    return lambda: sampler.fit(steps).fetch_model()


def slowest_timescale(posterior):
    return np.median([sample.transition_model.timescales()[0] for sample in posterior.samples[50:]])
