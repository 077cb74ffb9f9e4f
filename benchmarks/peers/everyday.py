"""Scores Ansatz's defaults beside the everyday tool for each job, and prints a Markdown table for each.

Usage: everyday.py [--jar JAR] [JOB...]. Run it with the Python of the peers' environment.
"""

import argparse
import io
import subprocess
import tempfile
import warnings
from pathlib import Path

import everyday_sets as sets
import networkx as nx
import numpy as np
import pandas as pd
from sklearn.cluster import HDBSCAN, KMeans
from sklearn.ensemble import IsolationForest
from sklearn.linear_model import LogisticRegression, RidgeCV
from sklearn.metrics import adjusted_rand_score, roc_auc_score, silhouette_score
from sklearn.neighbors import LocalOutlierFactor, NearestNeighbors
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

HORIZON = 12
RECOVERY_STEPS = 200


class Ansatz:
    """Runs commands in a scratch folder. A data frame among the words becomes a file."""

    def __init__(self, launcher, folder):
        self.launcher, self.folder = launcher, Path(folder)

    def __call__(self, *words):
        words = [self.file(word, place) if isinstance(word, pd.DataFrame) else str(word) for place, word in enumerate(words)]
        done = subprocess.run([*self.launcher, *words], cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        if done.returncode:
            raise SystemExit(done.stderr)
        return done.stdout

    def file(self, rows, place):
        rows.to_csv(self.folder / f"{place}.csv", index=False)
        return f"{place}.csv"

    def table(self, *words):
        return pd.read_csv(io.StringIO(self(*words)))


def risk(ansatz, rows, positive):
    """ROC AUC, as the mean of five folds. Logistic regression gets Ansatz's folds."""
    rows, positive = rows.reset_index(drop=True), positive.to_numpy()
    scores = {}
    for method in ("gmlvq", "glvq"):
        ansatz("evaluate", method, rows.assign(outcome=np.where(positive, "yes", "no")), "-o", "folds.csv")
        folds = pd.read_csv(ansatz.folder / "folds.csv")
        tests = [(folds.fold == fold).to_numpy() for fold in folds.fold.unique()]
        scores[f"`{method}`"] = np.mean([roc_auc_score(positive[test], folds.score_yes[test]) for test in tests])
    peer = make_pipeline(StandardScaler(), LogisticRegression())
    margins = [peer.fit(rows[~test], positive[~test]).decision_function(rows[test]) for test in tests]
    return scores | {"logistic regression": np.mean([roc_auc_score(positive[test], margin) for test, margin in zip(tests, margins)])}


def outliers(ansatz, rows, outlier):
    """ROC AUC after training on every other normal row, and the shares of the test rows that `cvdd` flags."""
    trains = (~outlier & ((~outlier).cumsum() % 2 == 0)).to_numpy()
    odd = outlier[~trains].to_numpy()
    ansatz("fit", "cvdd", rows[trains], "-o", "model.json")
    ours = ansatz.table("predict", "model.json", rows[~trains])
    scaler = StandardScaler().fit(rows[trains])
    train, test = scaler.transform(rows[trains]), scaler.transform(rows[~trains])
    flagged = (ours.prediction == "outlier").to_numpy()
    return {
        "`cvdd`": roc_auc_score(odd, ours.score.rank()),
        "isolation forest": roc_auc_score(~odd, IsolationForest(random_state=0).fit(train).score_samples(test)),
        "LOF": roc_auc_score(~odd, LocalOutlierFactor(novelty=True).fit(train).score_samples(test)),
        "5th neighbour": roc_auc_score(odd, NearestNeighbors().fit(train).kneighbors(test)[0].max(axis=1)),
        "normal rows flagged": flagged[~odd].mean(),
        "outliers flagged": flagged[odd].mean(),
    }


def groups(ansatz, rows, truth):
    """Adjusted Rand index. k-means takes the number of groups, up to 25, with the best silhouette."""
    candidates = (KMeans(count, n_init=3, random_state=0).fit_predict(rows) for count in range(2, 26))
    return {
        "`group`": adjusted_rand_score(truth, ansatz.table("group", rows)["group"]),
        "HDBSCAN": adjusted_rand_score(truth, HDBSCAN().fit_predict(rows)),
        "k-means": adjusted_rand_score(truth, max(candidates, key=lambda found: silhouette_score(rows, found))),
    }


def graphs(ansatz, graph):
    """Modularity, with the links' weights. Louvain's is the mean of five seeds."""
    graph = nx.convert_node_labels_to_integers(graph)
    graph.remove_edges_from(list(nx.selfloop_edges(graph)))
    graph.remove_nodes_from(list(nx.isolates(graph)))
    links = pd.DataFrame(graph.edges(data="weight", default=1), columns=["from", "to", "weight"])
    found = ansatz.table("group", links, "--input", "affinity")
    louvain = [nx.community.louvain_communities(graph, seed=seed) for seed in range(5)]
    return {
        "`group`": nx.community.modularity(graph, [set(members["item"]) for _, members in found.groupby("group")]),
        "Louvain": np.mean([nx.community.modularity(graph, communities) for communities in louvain]),
    }


def streams(ansatz, values, fault):
    """Faults found of four, and runs of false alarms, after training on the first half."""
    half, stream = len(values) // 2, pd.DataFrame({"value": values})
    ansatz("faults", "fit", stream[:half], "-o", "model.json")
    verdicts = ansatz.table("faults", "watch", "model.json", stream).set_index("step").prediction == "outlier"
    # A verdict stands until the next one.
    ours = verdicts.reindex(range(1, len(values) + 1), method="ffill", fill_value=False).to_numpy(bool)
    beyond = pd.Series((values < values[:half].min()) | (values > values[:half].max()))
    quiet = (pd.Series(fault).rolling(RECOVERY_STEPS, min_periods=1).sum() == 0).to_numpy() & (np.arange(len(values)) >= half)
    scores = {}
    for name, alarm in {"`faults`": ours, "range check": (beyond.rolling(10, min_periods=1).sum() > 0).to_numpy()}.items():
        scores[f"{name}: found"] = np.count_nonzero(np.unique(fault[alarm]))
        scores[f"{name}: false"] = np.count_nonzero((np.diff(alarm.astype(int), prepend=0) == 1) & quiet)
    return scores


def forecasts(ansatz, values, season):
    """Mean absolute error 12 steps ahead on the last 30 %, over that of the better naive forecast."""
    start = len(values) * 7 // 10
    ansatz("fit", "forecaster", pd.DataFrame({"value": values[:start]}), "--horizon", HORIZON, "-o", "model.json")
    ours = ansatz.table("predict", "model.json", pd.DataFrame({"value": values}))[f"value_in_{HORIZON}"].to_numpy()
    windows = np.lib.stride_tricks.sliding_window_view(values[:-HORIZON], season)
    targets = np.arange(season - 1 + HORIZON, len(values))
    past = targets < start
    ridge = RidgeCV(values[:start].var() * np.logspace(-3, 4, 8)).fit(windows[past], values[targets[past]])
    future = targets[~past]

    def error(predicted):
        return np.abs(predicted - values[future]).mean()

    whole_seasons = season * -(-HORIZON // season)
    naive = min(error(values[future - HORIZON]), error(values[future - whole_seasons]))
    return {"`forecaster`": error(ours[future - HORIZON]) / naive, "ridge on a season of lags": error(ridge.predict(windows[~past])) / naive}


JOBS = {
    "risk": (risk, sets.two_classes),
    "outliers": (outliers, sets.one_class),
    "groups": (groups, sets.points),
    "graphs": (graphs, lambda: {name: (graph,) for name, graph in sets.graphs().items()}),
    "streams": (streams, sets.streams),
    "forecasts": (forecasts, sets.series),
}


def markdown(scores):
    scores.loc["**mean**"] = scores.mean()
    digits = 1 if (scores[:-1] % 1 == 0).all(axis=None) else 3
    lines = [["data", *scores.columns], ["---", *["---:"] * scores.shape[1]]]
    lines += [[name, *(f"{score:.{digits}f}" for score in row)] for name, row in scores.iterrows()]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=", ".join(JOBS))
    parser.add_argument("--jar", type=Path, help="another build to score")
    arguments = parser.parse_args()
    launcher = ["java", "-jar", arguments.jar.resolve()] if arguments.jar else [Path(__file__).resolve().parents[2] / "ansatz"]
    warnings.simplefilter("ignore", FutureWarning)
    with tempfile.TemporaryDirectory() as folder:
        ansatz = Ansatz(launcher, folder)
        ansatz("data", "fetch", *sets.FETCH)
        for name in arguments.jobs or JOBS:
            job, load = JOBS[name]
            scores = pd.DataFrame({title: job(ansatz, *data) for title, data in load().items()}).T
            print(f"\n{name}: {job.__doc__}\n\n{markdown(scores)}", flush=True)


if __name__ == "__main__":
    main()
