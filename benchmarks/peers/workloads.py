"""The peers' side of each benchmark. Each function prepares the data and returns the work to time."""

import tempfile
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from deeptime.markov.hmm import BayesianHMM, HiddenMarkovModel, MaximumLikelihoodHMM
from hmmlearn.hmm import CategoricalHMM
from scipy.fft import dct
from sklearn.decomposition import FastICA
from sklearn.metrics import roc_auc_score
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import OneClassSVM

import features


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


def thin_product(rows, depth, columns):
    left, right, out = values(rows, depth, 0), values(depth, columns, 1), np.empty((rows, columns))
    return lambda: np.matmul(left, right, out=out)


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
    """Twenty iterations of the faster of hmmlearn's two implementations. Ours also scores the model that it returns."""
    steps = symbols(100_000)[:, None]

    def fit():
        model = CategoricalHMM(states, n_iter=20, tol=-np.inf, init_params="", implementation="scaling")
        model.startprob_ = distributions(1, states, 0)[0]
        model.transmat_, model.emissionprob_ = distributions(states, states, 1), distributions(states, 20, 2)
        return model.fit(steps, [len(steps) // sequences] * sequences).transmat_

    return fit


def bayesian_hmm():
    """A hundred sweeps, with one step of the transition matrix sampler in each instead of the default thousand."""
    steps = symbols(10_000)
    guess = HiddenMarkovModel(0.9 * np.eye(10) + 0.01, distributions(10, 20, 2))
    start = MaximumLikelihoodHMM(guess, lagtime=1, maxit=20).fit(steps).fetch_model()
    sampler = BayesianHMM(start, n_samples=100, n_transition_matrix_sampling_steps=1, reversible=True)
    return lambda: sampler.fit(steps).fetch_model()


def transfer_e_step(dimensions, variance=0.05, block=32):
    """Blocks that stay in the cache, in place, with the thin factor normalised instead of the block."""
    source, centroids = (normal(4000, dimensions, dimensions**-0.5, seed) for seed in (1, 2))
    source = np.hstack([source, np.ones((len(source), 1))])

    def sums():
        factors = np.vstack([centroids.T, -0.5 * np.square(centroids).sum(axis=1)]) / variance
        total, weights = np.zeros_like(factors), np.empty((block, len(centroids)))
        for first in range(0, len(source), block):
            rows = source[first : first + block]
            np.matmul(rows, factors, out=weights)
            weights -= weights.max(axis=1, keepdims=True)
            np.exp(weights, out=weights)
            total += (rows / weights.sum(axis=1, keepdims=True)).T @ weights
        return total / len(source)

    return sums


class Adam:
    """In place, with the corrections folded into the rate."""

    def __init__(self, weights):
        self.weights, self.steps = weights, 0
        self.mean, self.square, self.scratch = (np.zeros_like(weights) for _ in range(3))

    def step(self, gradient, rate):
        self.steps += 1
        self.mean *= 0.9
        self.mean += np.multiply(gradient, 0.1, out=self.scratch)
        self.square *= 0.999
        gradient *= gradient
        self.square += np.multiply(gradient, 0.001, out=gradient)
        np.sqrt(self.square, out=self.scratch)
        self.scratch += 1e-12
        np.divide(self.mean, self.scratch, out=self.scratch)
        self.scratch *= rate * np.sqrt(1 - 0.999**self.steps) / (1 - 0.9**self.steps)
        self.weights -= self.scratch


def invariance_epoch(columns, classes=10, vectors=20, tightness=5, batch=128):
    rows = normal(60_000, columns, columns**-0.5, 1)
    order, one_hot = np.arange(len(rows)) * 7919 % len(rows), np.eye(classes)

    def epoch():
        start = values(1, (columns * vectors + classes) * classes, 0)[0]
        weights, targets = start[: -classes * classes].reshape(columns, -1), start[-classes * classes :].reshape(classes, -1)
        of_weights, of_targets, cost = Adam(weights), Adam(targets), 0.0
        for first in range(0, len(rows), batch):
            chosen = order[first : first + batch]
            x, labels, share = rows[chosen], chosen % classes, tightness / len(chosen)
            products = (x @ weights).reshape(len(x), classes, vectors)
            residuals = np.einsum("kni,kni->kn", products, products) - targets[labels]
            products *= 4 * share * residuals[:, :, None]
            differences = targets[:, None] - targets
            distances = np.sqrt(np.square(differences).sum(axis=2)) + one_hot
            lack = np.maximum(1 - distances, 0)
            cost += (share * np.square(residuals).sum() + 0.99 * np.square(lack).sum()) * len(x) / len(rows)
            pushes = np.einsum("cd,cdn->cn", 4 * 0.99 * lack / distances, differences)
            pace = (1 + np.cos(np.pi * first / len(rows))) / 2
            of_weights.step(x.T @ products.reshape(len(x), -1), pace * 0.05 / np.sqrt(vectors))
            of_targets.step(-2 * share * one_hot[labels].T @ residuals - pushes, pace * 0.01)
        return cost

    return epoch


def oscillator_update(items=2000, groups=5, count=10):
    """One product gives this update's supports and the next one's pull. Python loops only over the labels that change."""
    each = np.arange(items)
    noise = values(items, items, 0)
    noise = np.triu(noise) + np.triu(noise, 1).T
    f = np.where((each[:, None] % groups == each % groups) == (noise < 0.3), 1.0, -1.0)
    np.fill_diagonal(f, 0)
    gain, advances = 1 / np.maximum(f, 0).sum(axis=1).max(), 0.1 * np.linspace(np.pi / 2, 2 * np.pi, count)
    phases, labels = 2 * np.pi * (values(1, items, 1)[0] + 0.5), each // 7 % count
    plain = np.eye(count)[labels].T @ f
    pull = np.cos(phases) * (f @ np.sin(phases)) - np.sin(phases) * (f @ np.cos(phases))

    def update():
        phases[:] = (phases + advances[labels] + gain * pull) % (2 * np.pi)
        waves = np.stack([np.cos(phases), np.sin(phases)])
        members = np.zeros((2, count, items))
        members[:, labels, each] = waves
        sums = (members.reshape(-1, items) @ f).reshape(2, count, items)
        pull[:] = waves[0] * sums[1].sum(axis=0) - waves[1] * sums[0].sum(axis=0)
        first = 0
        while True:
            supports = plain[:, first:] + waves[0, first:] * sums[0, :, first:] + waves[1, first:] * sums[1, :, first:]
            moving = np.flatnonzero(supports.max(axis=0) > supports[labels[first:], each[: items - first]] + 1e-9)
            if not len(moving):
                return
            m, best = first + moving[0], supports[:, moving[0]].argmax()
            for label, sign in ((labels[m], -1), (best, 1)):
                plain[label] += sign * f[m]
                sums[:, label] += sign * waves[:, m, None] * f[m]
            labels[m], first = best, m + 1

    for _ in range(10):
        update()
    check = np.square(phases).sum() + labels.sum()
    return lambda: update() or check


def profiles(users):
    """From the log that ProfileBenchmark wrote. The parser cuts each time down to its date, its fastest way."""
    log = Path(__file__).resolve().parents[1] / "target" / f"game-{users}.csv"
    types = {"user": np.int32, "time": "S10", "event": "category", "amount": np.float64, "campaign": "category"}

    def work():
        events = pd.read_csv(log, dtype=types)
        events["day"] = np.asarray(events.pop("time"), dtype="S10").astype("datetime64[D]").astype(np.int32)
        return features.of_events(events, observed=7, horizon=180)[0].to_numpy()

    return work


def pcbc_coding():
    """In blocks that stay in the cache, and in place."""
    inputs = np.maximum(0, 2 * values(2000, 288, 0))
    weights = (2 * values(288, 288, 1) + 1) / 288

    def code(block, forward, feedback):
        codes = np.zeros((len(block), len(weights)))
        for iteration in range(20):
            ratios = codes @ feedback if iteration else np.zeros_like(block)
            ratios += 1e-3
            np.divide(block, ratios, out=ratios)
            codes += 1e-5
            codes *= ratios @ forward
        return codes

    def work():
        forward, feedback = weights.T.copy(), weights / weights.max(axis=1, keepdims=True)
        return np.vstack([code(block, forward, feedback) for block in np.array_split(inputs, 8)])

    return work


def ica_iterations():
    """Five iterations on rows that count as whitened already."""
    size = 247
    white = (uniform(10_000 * size, 1).reshape(-1, size) - 0.5) * np.sqrt(12)
    ica = FastICA(whiten=False, max_iter=5, tol=0, w_init=dct(np.eye(size), norm="ortho", axis=0))

    def work():
        with warnings.catch_warnings(action="ignore"):
            return ica.fit(white).components_

    return work


def read_out(steps):
    """The inputs' share of every step is computed beforehand, which leaves one product and one tanh in the loop."""
    decimals = "1415926535897932384626433832795028841971693993751058209749445923078164062862089986280348253421170679"
    signs = np.where(np.array(list(decimals)) >= "5", 1.0, -1.0)
    recurrent = 0.7 * np.roll(np.eye(50), 1, axis=0)
    for unit in range(0, 50, 5):
        recurrent[unit, (unit + 5) % 50] = recurrent[(unit + 5) % 50, unit] = 0.3
    series = np.sin(0.1 * np.arange(steps)) + values(steps, 1, 0)[:, 0]

    def work():
        states = np.outer(series[:-1], signs[:50]) + 0.5 * signs[50:]
        state = np.zeros(50)
        for row in states:
            row += recurrent.dot(state)
            state = np.tanh(row, out=row)
        z = np.column_stack([states, np.ones(len(states))])
        return np.linalg.solve(z.T @ z / len(z) + 0.01 * np.eye(51), z.T @ series[1:] / len(z))

    return work
