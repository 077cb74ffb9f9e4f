"""Whole jobs for hidden Markov models: one EM run of a fixed number of iterations, from each side's own start."""

import json

from job import Job

GAUSSIAN_STEPS = 200_000
SYMBOL_STEPS = 100_000


def planted_states(steps, states, random):
    """A chain that moves on to the next state in 2 % of its steps."""
    return (random.random(steps) < 0.02).cumsum() % states


def write_gaussian_series():
    import numpy as np
    import pandas as pd

    random = np.random.default_rng(0)
    states = planted_states(GAUSSIAN_STEPS, 5, random)
    rows = random.normal(0, 1.5, (5, 3))[states] + random.normal(size=(GAUSSIAN_STEPS, 3))
    pd.DataFrame(rows.round(5)).add_prefix("x").to_csv("series.csv", index=False)


def write_symbol_series():
    """Each of 16 states emits eight neighbours among 20 symbols."""
    import numpy as np
    import pandas as pd

    random = np.random.default_rng(0)
    symbols = (7 * planted_states(SYMBOL_STEPS, 16, random) + random.integers(0, 8, SYMBOL_STEPS)) % 20
    pd.DataFrame({"symbol": symbols}).to_csv("series.csv", index=False)


def hmmlearn(kind, iterations, **options):
    """Uses the implementation "scaling", which is faster than the default, "log"."""
    import pandas as pd
    from hmmlearn import hmm

    rows = pd.read_csv("series.csv").to_numpy()
    options |= {"n_iter": iterations, "tol": -float("inf"), "implementation": "scaling", "random_state": 0}
    model = getattr(hmm, kind)(**options)
    print(json.dumps({"objective": model.fit(rows).score(rows)}))


def diagonal():
    hmmlearn("GaussianHMM", 200, n_components=5)


def full():
    hmmlearn("GaussianHMM", 200, n_components=5, covariance_type="full")


def mixture():
    hmmlearn("GMMHMM", 50, n_components=5, n_mix=2)


def categorical():
    hmmlearn("CategoricalHMM", 200, n_components=16)


def job(name, size, write, steps, options, peer):
    command = f"fit hmm series.csv {options} --restarts 1 --tolerance 0 --json -o model.json"

    def per_step(output):
        return json.loads(output)["objective"] / steps

    return Job(name, size, write, [command], {"hmmlearn": peer}, "log-likelihood per step", per_step)


def gaussian(name, options, peer):
    return job(name, "200,000 x 3, 5 states", write_gaussian_series, GAUSSIAN_STEPS, f"--states 5 {options}", peer)


JOBS = [
    gaussian("`hmm`, Gaussian, 200 iterations", "--max-iterations 200", diagonal),
    gaussian("`hmm`, full covariances, 200 iterations", "--covariance full --max-iterations 200", full),
    gaussian("`hmm`, mixtures, 50 iterations", "--emissions mixture --max-iterations 50", mixture),
    job(
        "`hmm`, categorical, 200 iterations",
        "100,000 steps, 16 states",
        write_symbol_series,
        SYMBOL_STEPS,
        "--states 16 --max-iterations 200",
        categorical,
    ),
]
