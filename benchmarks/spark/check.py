"""Fits each method twice, once with an executor killed, and compares the results with those of one machine."""

import io
import json
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from cluster import ansatz, blobs, submit

# Each has more rows than the driver's sample.
FITS = {
    "gmlvq": ("rows.csv", "--max-iterations", 20),
    "kernel-rslvq": ("rows.csv", "--max-iterations", 20),
    "cvdd": ("rows.csv", "--ignore", "label", "--nu", 0.01, "--rises", "x0:8"),
    "hmm": ("steps.csv", "--sequence", "unit", "--states", 3, "--restarts", 1, "--max-iterations", 30),
}


def chains(sequences=300, steps=1000):
    random = np.random.default_rng(2)
    states = np.cumsum(random.random((sequences, steps)) < 0.02, axis=1) % 3
    seen = (2 * states + random.normal(size=states.shape)).round(4)
    return pd.DataFrame({"unit": np.repeat(np.arange(sequences), steps), "seen": seen.ravel()})


def quality(method, model, data):
    """The share of rows that are right, or inliers; for the HMM, the log-likelihood of a step."""
    rows = pd.read_csv(data)
    if method == "hmm":
        return json.loads(model.read_text())["steps"][-1]["report"]["objective"] / len(rows)
    predicted = pd.read_csv(io.StringIO(ansatz("predict", model, data))).prediction
    return (predicted == ("inlier" if method == "cvdd" else rows.label)).mean()


def check_fit(method, folder):
    data, flags = folder / FITS[method][0], FITS[method][1:]
    calm, disturbed, local = (folder / f"{name}.json" for name in ("calm", "disturbed", "local"))
    summary = json.loads(submit("fit", method, data, *flags, "-o", calm, "--json").output)
    job = submit("fit", method, data, *flags, "-o", disturbed, kill_at=f"{method}: step 4 ")
    ansatz("fit", method, data, *flags, "-o", local)
    ansatz("show", calm)
    assert job.of_kind("ExecutorRemoved"), "no executor was lost"
    assert calm.read_bytes() == disturbed.read_bytes(), f"the kill changed the model of {method}"
    ours, usual = quality(method, calm, data), quality(method, local, data)
    assert abs(ours - usual) < 0.005, f"{method}: {ours} against {usual} on one machine"
    print(f"{method}: the same file after a kill; {ours:.4f}, on one machine {usual:.4f}; {summary['arithmetic']}")


def check_profiles(folder):
    log, spread = folder / "log.csv", folder / "profiles"
    ansatz("revenue", "simulate", "--users", 5000, "-o", log)
    submit("revenue", "profiles", log, "-o", spread)
    ours = pd.concat(map(pd.read_csv, spread.glob("*.csv"))).sort_values("user", ignore_index=True)
    usual = pd.read_csv(io.StringIO(ansatz("revenue", "profiles", log)))
    pd.testing.assert_frame_equal(ours, usual, check_dtype=False, check_exact=True)
    print(f"profiles: equal for {len(ours)} users")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        blobs(200_000, 8).to_csv(folder / "rows.csv", index=False)
        chains().to_csv(folder / "steps.csv", index=False)
        for method in FITS:
            check_fit(method, folder)
        check_profiles(folder)


if __name__ == "__main__":
    main()
