"""Whole jobs without labels: outliers, groups of points and communities of a graph."""

import io
import sys

from job import Job


def printed(output):
    import pandas as pd

    return pd.read_csv(io.StringIO(output))


def show(**columns):
    import pandas as pd

    pd.DataFrame(columns).to_csv(sys.stdout, index=False)


def write_outliers():
    """Normal noise. The second half of the test rows has twice the spread."""
    import numpy as np
    import pandas as pd

    rows = np.random.default_rng(0).normal(size=(102_000, 8))
    rows[101_000:] *= 2
    table = pd.DataFrame(rows.round(5)).add_prefix("x")
    table[:100_000].to_csv("train.csv", index=False)
    table[100_000:].to_csv("test.csv", index=False)


def outlier_auc(output):
    from sklearn.metrics import roc_auc_score

    return roc_auc_score([False] * 1000 + [True] * 1000, printed(output)["score"])


def one_class_svm(gamma="scale"):
    import pandas as pd
    from sklearn.svm import OneClassSVM

    show(score=-OneClassSVM(nu=0.01, gamma=gamma).fit(pd.read_csv("train.csv")).score_samples(pd.read_csv("test.csv")))


def wide_one_class_svm():
    one_class_svm(gamma=0.5 / 3.83**2)


def write_points():
    import pandas as pd
    from sklearn.datasets import make_blobs

    rows, groups = make_blobs(100_000, 4, centers=8, random_state=0)
    pd.DataFrame(rows.round(5)).add_prefix("x").to_csv("points.csv", index=False)
    pd.DataFrame({"group": groups}).to_csv("truth.csv", index=False)


def rand_index(output):
    import pandas as pd
    from sklearn.metrics import adjusted_rand_score

    return adjusted_rand_score(pd.read_csv("truth.csv")["group"], printed(output)["group"])


def hdbscan():
    import pandas as pd
    from sklearn.cluster import HDBSCAN

    show(group=HDBSCAN(min_cluster_size=100, min_samples=10, copy=True).fit_predict(pd.read_csv("points.csv")))


def write_graph():
    """The benchmark of Lancichinetti, Fortunato and Radicchi (2008), which has communities of many sizes."""
    import networkx as nx

    sizes = {"average_degree": 15, "max_degree": 100, "min_community": 50, "max_community": 500}
    graph = nx.LFR_benchmark_graph(20_000, 2.5, 1.5, 0.3, seed=0, **sizes)
    graph.remove_edges_from(list(nx.selfloop_edges(graph)))
    nx.to_pandas_edgelist(graph, "from", "to").to_csv("edges.csv", index=False)


def read_graph():
    import networkx as nx
    import pandas as pd

    return nx.from_pandas_edgelist(pd.read_csv("edges.csv"), "from", "to")


def modularity(output):
    import networkx as nx

    return nx.community.modularity(read_graph(), printed(output).groupby("group")["item"].apply(set))


def networkx_louvain():
    import networkx as nx

    communities = nx.community.louvain_communities(read_graph(), seed=0)
    groups = {item: group for group, items in enumerate(communities) for item in items}
    show(item=list(groups), group=list(groups.values()))


def igraph_louvain():
    import igraph
    import pandas as pd

    graph = igraph.Graph.DataFrame(pd.read_csv("edges.csv"), directed=False)
    show(item=range(graph.vcount()), group=graph.community_multilevel().membership)


def outliers(name, options, peer):
    commands = [f"fit cvdd train.csv {options} -o model.json", "predict model.json test.csv"]
    return Job(name, "100,000 x 8", write_outliers, commands, {"LIBSVM": peer}, "ROC AUC", outlier_auc, one_core=True)


JOBS = [
    outliers("`cvdd`, one core", "", one_class_svm),
    outliers("`cvdd --sigma 3.83`, one core", "--sigma 3.83", wide_one_class_svm),
    Job(
        "`group`, points",
        "100,000 x 4",
        write_points,
        ["group points.csv"],
        {"scikit-learn's HDBSCAN": hdbscan},
        "adjusted Rand index",
        rand_index,
    ),
    Job(
        "`group`, a graph",
        "20,000 nodes",
        write_graph,
        ["group edges.csv --input affinity"],
        {"NetworkX's Louvain": networkx_louvain, "igraph's Louvain": igraph_louvain},
        "modularity",
        modularity,
    ),
]
