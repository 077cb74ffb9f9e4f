"""Writes the Parquet and .npz files beside it with pandas, PyArrow and NumPy."""

import datetime as dt
from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

frame = pd.DataFrame({"a": [1.5, None, -2, 4], "zip": ["007", "10115", "NA", None], "class": pd.Categorical(list("xyxy"))})
for codec in "snappy", "gzip", "zstd", "lz4", "brotli":
    frame.iloc[[2, 0, 3, 1]].to_parquet(f"{codec}.parquet", compression=codec, row_group_size=3)
frame.set_axis(pd.Index(list("pqrs"), name="patient")).to_parquet("named-index.parquet")

nanos = pa.array([1704103200123456789, -1], pa.timestamp("ns"))
pq.write_table(pa.table({
    "ns": nanos,
    "utc": pa.array([1704103200000, None], pa.timestamp("ms", "Europe/Vienna")),
    "day": [dt.date(2024, 2, 29), None],
    "clock": [dt.time(7, 5), None],
    "price": pa.array([Decimal("-12.34"), Decimal("0.10")], pa.decimal128(9, 2)),
    "long": [9007199254740993, 1],
    "unsigned": pa.array([4294967295, 0], pa.uint32()),
    "half": np.array([0.5, -2], np.float16),
    "flag": [True, False],
    "bytes": [b"\xff\x00", b"ok"],
}), "types.parquet", data_page_version="2.0", store_schema=False)
pq.write_table(pa.table({"time": nanos}), "int96.parquet", use_deprecated_int96_timestamps=True)
pq.write_table(pa.table({
    "user": [{"age": 30, "home": {"city": "Graz"}}, None, {"age": 41, "home": None}],
    "grid": [[[1, 2], [3]], [], [[None, 5], [6, 7]]],
    "items": [[{"n": 1}], None, [{"n": 2}, {"n": 3}]],
    "tags": pa.array([[("p", 1)], [], [("q", 2), ("p", 3)]], pa.map_(pa.string(), pa.int32())),
}), "nested.parquet", row_group_size=2, store_schema=False)
pq.write_table(pa.table({"zero": np.zeros(40_000_000, np.int8)}), "../../../../../apps/cli/src/test/resources/long.parquet", row_group_size=1 << 26,
               max_rows_per_page=1 << 26, compression="zstd")

X = np.array([[1.5, 0, 3], [-2, 0.25, 0], [0, 7, 100], [4, 8, 0]])
np.savez("plain.npz", y=np.array(["café", "tea", "café", "tea"]), X=X, rate=50, axis=np.arange(3))
np.savez_compressed("two.npz", train=X, test=X[:2], y=np.array([[1, 2, 1, 2]]))
