"""Puts LightGBM and BG/NBD with Gamma-Gamma beside `ansatz revenue`, on the same users and folds.

Run it with the Python of the peers' environment, after `ansatz data fetch cdnow online-retail`.
"""

import io
import os
import subprocess
import tempfile
from pathlib import Path

import lightgbm
import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import betaln, gammaln, hyp2f1
from scipy.stats import rankdata

ANSATZ = Path(__file__).resolve().parents[2] / "ansatz"
DATA = Path(os.environ.get("ANSATZ_DATA", Path.home() / ".cache" / "ansatz"))
HORIZON = 180
FOLDS = 10


def ansatz(*words):
    return subprocess.run([ANSATZ, *map(str, words)], capture_output=True, text=True, check=True).stdout


def purchases(log):
    """The columns user, time and amount of the rows that bring money."""
    if log == "cdnow":
        rows = pd.read_csv(DATA / "cdnow.csv.gz").rename(columns={"customer": "user", "date": "time"})
    elif log == "online-retail":
        rows = pd.read_csv(DATA / "online-retail.csv.gz").dropna(subset="CustomerID").query("UnitPrice > 0")
        rows = rows.assign(user=rows.CustomerID.astype(int), time=rows.InvoiceDate, amount=rows.Quantity * rows.UnitPrice)
    else:
        rows = pd.read_csv(log, usecols=["user", "time", "amount"])
    return rows.loc[rows.amount > 0, ["user", "time", "amount"]]


def histories(bought, users, days):
    """For each user's first days: repeat purchase days x, time from first to last t, time observed T, mean spend m."""
    bought = bought[bought.user.isin(users.index)]
    age = (pd.to_datetime(bought.time.str[:10]) - pd.to_datetime(bought.user.map(users.start))).dt.days
    daily = bought.assign(age=age).query("age < @days").groupby(["user", "age"], as_index=False).amount.sum()
    each = daily.groupby("user").agg(n=("age", "size"), first=("age", "min"), last=("age", "max"), m=("amount", "mean"))
    return pd.DataFrame({"x": each.n - 1, "t": each["last"] - each["first"], "T": days - each["first"], "m": each.m})


def fitted(log_likelihood, start):
    bounds = [(-8, 10)] * len(start)
    return np.exp(minimize(lambda logs: -log_likelihood(*np.exp(logs)).mean(), np.log(start), bounds=bounds).x)


def bg_nbd(whole, early, days_ahead):
    """Fader, Hardie and Lee (2005), with the Gamma-Gamma model of spend per purchase day."""
    x, t, T, m = (whole[name].to_numpy(float) for name in "xtTm")

    def of_counts(r, alpha, a, b):
        common = gammaln(r + x) - gammaln(r) + r * np.log(alpha) - betaln(a, b)
        alive = betaln(a, b + x) - (r + x) * np.log(alpha + T)
        gone = np.where(x > 0, betaln(a + 1, b + np.maximum(x, 1) - 1) - (r + x) * np.log(alpha + t), -np.inf)
        return common + np.logaddexp(alive, gone)

    def of_spend(p, q, v):
        n = x + 1
        return q * np.log(v) + (p * n - 1) * np.log(m) + p * n * np.log(n) - (p * n + q) * np.log(v + m * n) - betaln(p * n, q)

    r, alpha, a, b = fitted(of_counts, [0.5, 20, 0.8, 2])
    p, q, v = fitted(of_spend, [3, 3, m.mean()])

    x, t, T, m = (early[name].to_numpy(float) for name in "xtTm")
    share = days_ahead / (alpha + T + days_ahead)
    if_alive = (a + b + x - 1) / (a - 1) * (1 - (1 - share) ** (r + x) * hyp2f1(r + x, b + x, a + b + x - 1, share))
    odds_gone = (x > 0) * a / (b + np.maximum(x, 1) - 1) * ((alpha + T) / (alpha + t)) ** (r + x)
    spend = p * (v + (x + 1) * m) / (p * (x + 1) + q - 1)
    return pd.Series(if_alive / (1 + odds_gone) * spend, early.index)


def boosted(objective, train, test):
    """Stopped early on a random fifth."""
    rows, later = train.filter(like=":").to_numpy(), train.later.to_numpy()
    held = np.random.default_rng(0).random(len(rows)) < 0.2
    model = lightgbm.train(
        {"objective": objective, "learning_rate": 0.05, "num_leaves": 15, "verbose": -1},
        lightgbm.Dataset(rows[~held], later[~held]),
        2000,
        valid_sets=[lightgbm.Dataset(rows[held], later[held])],
        callbacks=[lightgbm.early_stopping(50, verbose=False)],
    )
    return np.maximum(model.predict(test.filter(like=":").to_numpy()), 0)


def gini(predicted, truth):
    def raw(scores):
        return (rankdata(scores) - (len(truth) + 1) / 2) @ truth

    return raw(predicted) / raw(truth)


def compare(name, log, observed, folder, *flags):
    ansatz("revenue", "evaluate", log, *flags, "--no-back-test", "-o", folder / "ours.csv")
    ours = pd.read_csv(folder / "ours.csv", index_col="user")
    users = pd.read_csv(io.StringIO(ansatz("revenue", "profiles", log, *flags)), index_col="user").loc[ours.index]
    bought = purchases(log)
    whole, early = histories(bought, users, HORIZON), histories(bought, users, observed)

    def probabilistic(train, test):
        """Who has not bought yet gets the mean of such users."""
        model = bg_nbd(whole[whole.index.isin(train.index)], early[early.index.isin(test.index)], HORIZON - observed)
        return model.reindex(test.index).fillna(train.later[~train.index.isin(early.index)].mean()).to_numpy()

    peers = {
        "LightGBM, squared loss": lambda train, test: boosted("l2", train, test),
        "LightGBM, Tweedie": lambda train, test: boosted("tweedie", train, test),
        "BG/NBD with Gamma-Gamma": probabilistic,
    }
    predictions = {"Ansatz": ours.prediction.to_numpy()}
    folds = np.arange(len(users)) % FOLDS
    for peer, predict in peers.items():
        predictions[peer] = np.empty(len(users))
        for fold in range(FOLDS):
            predictions[peer][folds == fold] = predict(users[folds != fold], users[folds == fold])

    truth = ours.later.to_numpy()
    for model, predicted in predictions.items():
        share = np.square(predicted - truth).sum() / np.square(ours.baseline - truth).sum()
        print(f"| {name} | {model} | {share:.3f} | {gini(predicted, truth):.3f} | {predicted.sum() / truth.sum():.2f} |")


def main():
    print("| log | model | error over the base line's | Gini | total |\n| --- | --- | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        compare("CDNOW", "cdnow", 7, folder)
        compare("Online Retail", "online-retail", 30, folder, "--as-of", "2011-12-09")
        ansatz("revenue", "simulate", "--users", 50_000, "--sign-ups", "1d", "--length", "200d", "-o", folder / "game.csv")
        compare("simulated", folder / "game.csv", 7, folder)


if __name__ == "__main__":
    main()
