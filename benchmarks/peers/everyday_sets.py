"""The data of everyday.py: what its Python packages carry, and Ansatz's own named sets."""

import os
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import statsmodels.datasets as statistics
from sklearn import datasets
from vega_datasets import local_data

SHIPPED = Path(__file__).resolve().parents[2] / "core/src/main/resources/dev/ansatz/core/data"
FETCHED = Path(os.environ.get("ANSATZ_DATA", Path.home() / ".cache" / "ansatz"))
FETCH = ["image", "phoneme", "usps", "italy-power-demand-test"]
FAULT_STEPS = 60


def labelled(path, most=4000, drop=()):
    """The features and the last column of at most so many random rows."""
    rows = pd.read_csv(path, na_values="?").drop(columns=list(drop)).dropna()
    rows = rows.sample(min(most, len(rows)), random_state=0).reset_index(drop=True)
    return rows.iloc[:, :-1], rows.iloc[:, -1]


def tumours():
    return labelled(SHIPPED / "breast-cancer-wisconsin.csv", drop=["id"])


def two_classes():
    """Features, and whether each row is of the second class."""
    votes = statistics.anes96.load_pandas().data
    marriages = statistics.fair.load_pandas().data
    health = statistics.randhie.load_pandas().data.sample(4000, random_state=0)
    sets = {
        "breast-cancer-wisconsin": tumours(),
        "spambase": labelled(SHIPPED / "spambase.csv"),
        "image": labelled(FETCHED / "image.csv"),
        "election of 1996": (votes.drop(columns="vote"), votes.vote),
        "affairs": (marriages.drop(columns="affairs"), marriages.affairs > 0),
        "poor health (rare)": (health.drop(columns=["hlthg", "hlthf", "hlthp"]), health.hlthp),
    }
    return {name: (rows, labels == labels.max()) for name, (rows, labels) in sets.items()}


def one_class():
    """Features, and whether each row is an outlier: one that is not of the most frequent classes."""
    sets = {
        "breast-cancer-wisconsin": (*tumours(), 1),
        "spambase": (*labelled(SHIPPED / "spambase.csv"), 1),
        "image": (*labelled(FETCHED / "image.csv"), 1),
        "phoneme": (*labelled(FETCHED / "phoneme.csv"), 4),
        "usps": (*labelled(FETCHED / "usps.csv.gz"), 5),
    }
    return {name: (rows, ~labels.isin(labels.value_counts().index[:normal])) for name, (rows, labels, normal) in sets.items()}


def points():
    """Points and their true groups. The last four are generated."""
    skewed, skewed_groups = datasets.make_blobs(900, centers=[(0, 0), (6, 1), (2, 7)], random_state=0)
    sets = {
        "breast-cancer-wisconsin": tumours(),
        "phoneme": labelled(FETCHED / "phoneme.csv", 1500),
        "usps": labelled(FETCHED / "usps.csv.gz", 1500),
        "moons": datasets.make_moons(600, noise=0.07, random_state=0),
        "rings": datasets.make_circles(600, noise=0.05, factor=0.5, random_state=0),
        "skewed blobs": (skewed @ [[0.6, -0.6], [-0.4, 0.8]], skewed_groups),
        "20 blobs": datasets.make_blobs(1200, 8, centers=20, cluster_std=2, random_state=0),
    }
    return {name: (pd.DataFrame(np.asarray(rows)).add_prefix("x"), groups) for name, (rows, groups) in sets.items()}


def graphs():
    """The last two are generated."""
    return {
        "karate club": nx.karate_club_graph(),
        "Les Misérables": nx.les_miserables_graph(),
        "caves": nx.relaxed_caveman_graph(100, 12, 0.3, seed=0),
        "power law": nx.powerlaw_cluster_graph(5000, 3, 0.5, seed=0),
    }


def with_faults(values):
    """Plants a shift, a spike, a stuck sensor and a burst of noise in the second half, and numbers their steps."""
    values, fault = np.array(values, float), np.zeros(len(values), int)
    spread, random = values[: len(values) // 2].std(), np.random.default_rng(0)
    shift, spike, stuck, burst = (slice(start, start + FAULT_STEPS) for start in (len(values) * np.array([6, 7, 8, 9]) // 10))
    values[shift] += 3 * spread
    values[spike.start] += 8 * spread
    values[stuck] = values[stuck.start]
    values[burst] += random.normal(0, spread, FAULT_STEPS)
    for number, steps in enumerate((shift, spike, stuck, burst), 1):
        fault[steps] = number
    return values, fault


def streams():
    """Real series with planted faults. The temperatures are taken from their weekly mean, which removes the seasons."""

    def swing(hours):
        return (hours.temp - hours.temp.rolling(168).mean()).dropna()

    days = pd.read_csv(FETCHED / "ucr/ItalyPowerDemand_TEST.tsv", sep="\t", header=None).iloc[:300, 1:]
    series = {
        "Seattle's temperature": swing(local_data("seattle-temps")),
        "San Francisco's temperature": swing(local_data("sf-temps")),
        "Italy's power demand": days.to_numpy().ravel(),
    }
    return {name: with_faults(values) for name, values in series.items()}


def series():
    """Values, and the length of their season."""
    sets = {
        "CO₂, weekly": (statistics.co2.load_pandas().data.co2.interpolate(), 52),
        "El Niño, monthly": (statistics.elnino.load_pandas().data.iloc[:, 1:].to_numpy().ravel(), 12),
        "sunspots, yearly": (statistics.sunspots.load_pandas().data.SUNACTIVITY, 11),
        "US GDP, quarterly": (statistics.macrodata.load_pandas().data.realgdp, 4),
        "Seattle, hourly": (local_data("seattle-temps").temp, 24),
        "Seattle's wind, daily": (local_data("seattle-weather").wind, 365),
    }
    return {name: (np.asarray(values, float), season) for name, (values, season) in sets.items()}
