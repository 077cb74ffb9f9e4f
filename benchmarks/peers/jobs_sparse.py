"""Whole jobs on sparse rows: word counts in LIBSVM files of the shape of news20, drawn from a topic model."""

import json

from job import Job, field

WORDS, CLASSES, TRAINING_ROWS, TEST_ROWS = 62_061, 20, 15_935, 3_993
SIZE = "15,935 x 62,061, sparse"


def documents(seed=0):
    """Returns counts and classes. A document mixes common words, its class's topics and stray topics; words recur."""
    import numpy as np
    from scipy.sparse import csr_matrix

    random = np.random.default_rng(seed)
    common = 1 / (np.arange(WORDS) + 10.0) ** 1.05
    content = np.where(np.arange(WORDS) < 100, 0, common**0.7)
    topics = [common] + [content * random.gamma(0.004, size=WORDS) for _ in range(5 * CLASSES)]
    topics = [np.cumsum(topic / topic.sum()) for topic in topics]
    labels = random.integers(CLASSES, size=TRAINING_ROWS + TEST_ROWS)
    rows, words = [], []
    for row, label in enumerate(labels):
        # Four classes are related, and borrow each other's topics.
        related = label // 4 * 4 + random.integers(4)
        mixed = [0, *(1 + 5 * np.array([label, label, related, random.integers(CLASSES)]) + random.integers(5, size=4))]
        counts = random.multinomial(5 + int(random.lognormal(4.15, 0.8)), random.dirichlet([22, 3, 3, 1, 1]))
        drawn = np.concatenate([np.searchsorted(topics[t], random.random(n)) for t, n in zip(mixed, counts)])
        drawn = np.repeat(np.minimum(drawn, WORDS - 1), np.minimum(random.zipf(2.8, len(drawn)), 50))
        words.append(drawn)
        rows.append(np.full(len(drawn), row))
    rows, words = np.concatenate(rows), np.concatenate(words)
    return csr_matrix((np.ones(len(rows), dtype=int), (rows, words)), shape=(len(labels), WORDS)), labels + 1


def save(counts, labels):
    from sklearn.datasets import dump_svmlight_file

    dump_svmlight_file(counts[:TRAINING_ROWS], labels[:TRAINING_ROWS], "train.svm", zero_based=False)
    dump_svmlight_file(counts[TRAINING_ROWS:], labels[TRAINING_ROWS:], "test.svm", zero_based=False)


def write_documents():
    save(*documents())


def write_ratings():
    """A rating is a weighted sum of the counts of a tenth of the words, with noise."""
    import numpy as np

    counts, _ = documents()
    random = np.random.default_rng(1)
    weights = random.normal(size=WORDS) * (random.random(WORDS) < 0.1)
    save(counts, (counts @ weights + random.normal(size=counts.shape[0])).round(3))


def read(weighted=True):
    from sklearn.datasets import load_svmlight_files
    from sklearn.feature_extraction.text import TfidfTransformer

    train, labels, test, truth = load_svmlight_files(["train.svm", "test.svm"], zero_based=False)
    for rows in train, test:
        rows.indices, rows.indptr = rows.indices.astype("int32"), rows.indptr.astype("int32")
    if weighted:
        weights = TfidfTransformer().fit(train)
        train, test = weights.transform(train), weights.transform(test)
    return train, labels, test, truth


def score(model):
    train, labels, test, truth = read()
    print(json.dumps({"accuracy": model.fit(train, labels).score(test, truth)}))


def ridge_classifier():
    from sklearn.linear_model import RidgeClassifier

    score(RidgeClassifier())


def linear_svm():
    from sklearn.svm import LinearSVC

    score(LinearSVC(random_state=0))


def logistic():
    from sklearn.linear_model import LogisticRegression

    score(LogisticRegression())


def ridge():
    """RidgeCV would hold the 2 GB Gram matrix, so a search on held-out rows chooses the penalty, as ours does."""
    from sklearn.linear_model import Ridge
    from sklearn.model_selection import GridSearchCV, ShuffleSplit

    train, targets, test, truth = read(weighted=False)
    held_out = ShuffleSplit(1, test_size=0.2, random_state=0)
    search = GridSearchCV(Ridge(), {"alpha": [0.1, 1, 10, 100, 1000]}, cv=held_out)
    errors = search.fit(train, targets).predict(test) - truth
    print(json.dumps({"mse": (errors**2).mean()}))


def one_class():
    from sklearn.feature_extraction.text import TfidfTransformer
    from sklearn.metrics import roc_auc_score
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import OneClassSVM

    train, labels, test, truth = read(weighted=False)
    model = make_pipeline(TfidfTransformer(), OneClassSVM()).fit(train[labels == 1])
    print(json.dumps({"auc": roc_auc_score(truth == 1, model.decision_function(test))}))


def job(method, write, peers, measure, flags=""):
    command = f"evaluate {method} train.svm --test test.svm --json {flags}"
    return Job(f"sparse `{method}`", SIZE, write, [command], peers, measure, field(measure))


JOBS = [
    job("lda", write_documents, {"scikit-learn's `RidgeClassifier`": ridge_classifier}, "accuracy"),
    job("glvq", write_documents, {"scikit-learn's `LinearSVC`": linear_svm}, "accuracy"),
    job("gmlvq", write_documents, {"scikit-learn's `LinearSVC`": linear_svm}, "accuracy"),
    job("rslvq", write_documents, {"scikit-learn's `LogisticRegression`": logistic}, "accuracy"),
    job("ridge", write_ratings, {"scikit-learn": ridge}, "mse"),
    job("cvdd", write_documents, {"scikit-learn's `OneClassSVM`": one_class}, "auc", "--normal 1"),
]
