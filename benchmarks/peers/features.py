"""The profiles of `ansatz revenue`, in pandas."""

import numpy as np
import pandas as pd


def of_events(events, observed, horizon):
    """Returns six features of each daily series, and each user's later spending and campaign."""
    events["age"] = events["day"] - events.groupby("user", sort=False)["day"].transform("min")
    paid = events[events["amount"].notna()]
    later = paid[paid["age"].between(observed, horizon - 1)].groupby("user")["amount"].sum()

    counts = events.groupby(["user", "age", "event"], observed=True).size().unstack(fill_value=0)
    counts.columns = counts.columns.astype(str)
    daily = counts.join(paid.groupby(["user", "age"])["amount"].sum()).fillna(0)
    daily = daily[daily.index.get_level_values("age") < observed]
    age = daily.index.get_level_values("age").to_numpy()[:, None]
    active = daily != 0

    summaries = {
        "total": daily.groupby("user").sum(),
        "largest day": daily.groupby("user").max(),
        "first day": (daily * (age == 0)).groupby("user").sum(),
        "second half": (daily * (age >= observed // 2)).groupby("user").sum(),
        "days": active.groupby("user").sum(),
        "last day": (active * (age + 1)).groupby("user").max(),
    }
    campaigns = events.groupby("user")["campaign"].first()
    return pd.concat(summaries, axis=1).astype(np.float64), later, campaigns
