"""Whole jobs on a log of events, and the alignment of two clouds."""

import io
import sys

from job import Job

EVENTS = ["battle", "build", "message", "purchase", "session", "shop", "win"]
OBSERVED, HORIZON = 7, 180


def printed(output):
    import pandas as pd

    return pd.read_csv(io.StringIO(output))


def write_log(users=20_000, events=4_000_000):
    """A game's log in the order of time. Users come throughout a year, and a few of them stay long and play much."""
    import numpy as np
    import polars as pl

    random = np.random.default_rng(0)
    starts, stays = random.uniform(0, 360, users), random.lognormal(2, 1.3, users)
    user = random.choice(users, events, p=stays / stays.sum())
    days = (starts[user] + stays[user] * random.exponential(size=events)) % 540
    kind = random.choice(len(EVENTS), events, p=[0.3, 0.3, 0.1, 0.01, 0.1, 0.04, 0.15])
    log = pl.DataFrame(
        {
            "user": user,
            "time": np.datetime64("2024-01-01", "ms") + (days * 86_400).astype("timedelta64[s]"),
            "event": pl.Series(EVENTS).gather(kind),
            "amount": np.where(kind == EVENTS.index("purchase"), random.choice([0.99, 4.99, 19.99], events), np.nan),
            "campaign": pl.Series([f"campaign-{number:02}" for number in range(40)]).gather(user % 40),
        }
    )
    log.fill_nan(None).sort("time").write_csv("log.csv", datetime_format="%Y-%m-%dT%H:%M:%SZ")


def sum_of_features(output):
    return printed(output).filter(like=": ").to_numpy().sum()


def pandas_profiles():
    """The parser is told the types, and cuts each time down to its date, its fastest way."""
    import features
    import numpy as np
    import pandas as pd

    types = {"user": np.int32, "time": "S10", "event": "category", "amount": np.float64, "campaign": "category"}
    events = pd.read_csv("log.csv", dtype=types)
    events["day"] = np.asarray(events.pop("time"), dtype="S10").astype("datetime64[D]").astype(np.int32)
    table, later, campaigns = features.of_events(events, OBSERVED, HORIZON)
    table.columns = [f"{series}: {summary}" for summary, series in table.columns]
    table.assign(later=later, campaign=campaigns).to_csv(sys.stdout)


def profile_query(log):
    """The profiles in SQL. It is told the types of event."""
    daily = [f"sum(CASE WHEN event = '{event}' THEN 1 ELSE 0 END) AS {event}" for event in EVENTS]
    summaries = {
        "total": "sum({})",
        "largest day": "max({})",
        "first day": "sum(CASE WHEN age = 0 THEN {} ELSE 0 END)",
        "second half": f"sum(CASE WHEN age >= {OBSERVED // 2} THEN {{}} ELSE 0 END)",
        "days": "sum(CASE WHEN {} != 0 THEN 1 ELSE 0 END)",
        "last day": "max(CASE WHEN {} != 0 THEN age + 1 ELSE 0 END)",
    }
    series = ["amount", *EVENTS]
    columns = [f'{sql.format(one)} AS "{one}: {name}"' for one in series for name, sql in summaries.items()]
    return f"""
        WITH daily AS MATERIALIZED (
            SELECT "user", time::DATE AS day, min(campaign) AS campaign, coalesce(sum(amount), 0) AS amount,
                {", ".join(daily)}
            FROM {log} GROUP BY ALL),
        aged AS (SELECT *, day - min(day) OVER (PARTITION BY "user") AS age FROM daily),
        later AS (
            SELECT "user", sum(amount) AS later FROM aged WHERE age BETWEEN {OBSERVED} AND {HORIZON - 1} GROUP BY 1),
        early AS (
            SELECT "user", arg_min(campaign, age) AS campaign, {", ".join(columns)}
            FROM aged WHERE age < {OBSERVED} GROUP BY 1)
        SELECT * FROM early LEFT JOIN later USING ("user") ORDER BY 1"""


def duckdb_profiles():
    import duckdb

    duckdb.sql("SET enable_progress_bar = false")
    log = "read_csv('log.csv', types = {'user': 'INTEGER', 'time': 'TIMESTAMP', 'amount': 'DOUBLE'})"
    duckdb.sql(f"COPY ({profile_query(log)}) TO '/dev/stdout' (HEADER)")


def polars_profiles():
    """It is told the types of the columns and of the events, and cuts each time down to its date."""
    import polars as pl

    age, amount = pl.col("age"), pl.col("amount")
    types = {"user": pl.Int32, "event": pl.Enum(EVENTS), "amount": pl.Float64}
    daily = (
        pl.scan_csv("log.csv", schema_overrides=types)
        .group_by("user", day=pl.col("time").str.head(10).str.to_date("%Y-%m-%d"))
        .agg(pl.col("campaign").first(), amount.sum(), *((pl.col("event") == one).sum().alias(one) for one in EVENTS))
        .with_columns(age=(pl.col("day") - pl.col("day").min().over("user")).dt.total_days())
        .collect(engine="streaming")
    )
    series = pl.col("amount", *EVENTS)
    summaries = {
        "total": series.sum(),
        "largest day": series.max(),
        "first day": (series * (age == 0)).sum(),
        "second half": (series * (age >= OBSERVED // 2)).sum(),
        "days": (series != 0).sum(),
        "last day": ((series != 0) * (age + 1)).max(),
    }
    columns = [summary.name.suffix(f": {name}") for name, summary in summaries.items()]
    early = daily.filter(age < OBSERVED).group_by("user").agg(pl.col("campaign").first(), *columns)
    later = daily.filter(age.is_between(OBSERVED, HORIZON - 1)).group_by("user").agg(later=amount.sum())
    early.join(later, on="user", how="left").sort("user").write_csv(sys.stdout.buffer)


def write_clouds(rows=900):
    """Unpaired halves of scikit-learn's digits. The target's pictures are turned by a random rotation of the pixels."""
    import numpy as np
    import pandas as pd
    from scipy.stats import ortho_group
    from sklearn.datasets import load_digits

    pictures, digits = load_digits(return_X_y=True)
    order = np.random.default_rng(0).permutation(len(digits))
    source, target = order[:rows], order[rows:]
    turned = pictures[target] @ ortho_group.rvs(64, random_state=0)
    pd.DataFrame(pictures[source]).add_prefix("s").assign(digit=digits[source]).to_csv("source.csv", index=False)
    pd.DataFrame(turned.round(4)).add_prefix("t").to_csv("target.csv", index=False)
    pd.DataFrame({"digit": digits[target]}).to_csv("truth.csv", index=False)


def labels_right(output):
    import pandas as pd

    return (printed(output)["prediction"] == pd.read_csv("truth.csv")["digit"]).mean()


def gromov_wasserstein():
    """From POT's default start. A label is the one with the most coupled mass."""
    import numpy as np
    import ot
    import pandas as pd

    source, target = pd.read_csv("source.csv"), pd.read_csv("target.csv")
    digits = source.pop("digit")
    distances = [ot.dist(rows.to_numpy(), metric="euclidean") for rows in (source, target)]
    coupling = ot.gromov.gromov_wasserstein(*(matrix / matrix.mean() for matrix in distances))
    pd.DataFrame({"prediction": (np.eye(10)[digits].T @ coupling).argmax(axis=0)}).to_csv(sys.stdout, index=False)


JOBS = [
    Job(
        "`revenue profiles`",
        "4 million events",
        write_log,
        ["revenue profiles log.csv"],
        {"pandas": pandas_profiles, "DuckDB": duckdb_profiles, "Polars": polars_profiles},
        "sum of the features",
        sum_of_features,
    ),
    Job(
        "`align`",
        "900 x 64, twice",
        write_clouds,
        ["align source.csv target.csv --label digit -o model.json", "predict model.json target.csv"],
        {"POT's Gromov-Wasserstein": gromov_wasserstein},
        "accuracy",
        labels_right,
    ),
]
