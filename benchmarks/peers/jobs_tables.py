"""Whole jobs of classification and regression: fit on train.csv, and score on test.csv."""

import json

from job import Job, field


def save(table, training_rows):
    table[:training_rows].to_csv("train.csv", index=False)
    table[training_rows:].to_csv("test.csv", index=False)


def write_classes():
    import numpy as np
    import pandas as pd
    from sklearn.datasets import make_classification

    rows, labels = make_classification(60_000, 40, n_informative=15, n_classes=4, random_state=0)
    save(pd.DataFrame(rows.round(5)).add_prefix("x").assign(label=np.array(list("abcd"))[labels]), 50_000)


def write_genes():
    """Two classes that differ by one standard deviation in 50 of 20,000 features."""
    import numpy as np
    import pandas as pd

    labels = np.arange(400) % 2
    rows = np.random.default_rng(0).normal(size=(400, 20_000))
    rows[:, :50] += labels[:, None]
    save(pd.DataFrame(rows.round(3)).add_prefix("g").assign(label=np.array(["normal", "tumour"])[labels]), 200)


def score(model, standardise=True):
    import pandas as pd
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
    model = make_pipeline(StandardScaler(), model) if standardise else model
    model.fit(train.drop(columns="label"), train["label"])
    print(json.dumps({"accuracy": model.score(test.drop(columns="label"), test["label"])}))


def forest():
    from sklearn.ensemble import RandomForestClassifier

    score(RandomForestClassifier(n_jobs=-1, random_state=0), standardise=False)


def lightgbm_forest():
    """Deep trees on 63 % of the rows, with the square root of the 40 features at a node, as in a random forest."""
    from lightgbm import LGBMClassifier

    sampling = {"subsample": 0.632, "subsample_freq": 1, "feature_fraction_bynode": 0.16}
    model = LGBMClassifier(boosting_type="rf", num_leaves=255, min_child_samples=1, verbose=-1, **sampling)
    score(model, standardise=False)


def network():
    from sklearn.neural_network import MLPClassifier

    score(MLPClassifier(random_state=0))


def neighbours():
    from sklearn.neighbors import KNeighborsClassifier

    score(KNeighborsClassifier(n_jobs=-1))


def discriminants():
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

    score(LinearDiscriminantAnalysis(), standardise=False)


def logistic():
    from sklearn.linear_model import LogisticRegression

    score(LogisticRegression())


def classification(method, peers, size="50,000 x 40", write=write_classes):
    command = f"evaluate {method} train.csv --test test.csv --json"
    return Job(f"`{method}`", size, write, [command], peers, "accuracy", field("accuracy"))


LOGISTIC = {"scikit-learn's logistic regression": logistic}
JOBS = [
    classification("forest", {"scikit-learn": forest, "LightGBM's forest mode": lightgbm_forest}),
    classification("mlp", {"scikit-learn": network}),
    classification("knn", {"scikit-learn": neighbours}),
    classification("lda", {"scikit-learn": discriminants}),
    classification("glvq", LOGISTIC),
    classification("gmlvq", LOGISTIC),
    classification("gmlvq", LOGISTIC, "200 x 20,000", write_genes),
]
