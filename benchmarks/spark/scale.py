"""Measures how time and the driver's memory grow with the data, and what an iteration sends."""

import json
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

from cluster import ansatz, blobs, submit

# The simulator gives a user about 219 events.
USERS = (174_000, 457_000)


def revenue(folder):
    print("| events | step | seconds | driver's heap, MB |\n| ---: | --- | ---: | ---: |")
    log, model, output = folder / "log.csv", folder / "model.json", folder / "output.parquet"
    for users in USERS:
        ansatz("revenue", "simulate", "--users", users, "-o", log)
        with log.open("rb") as text:
            events = sum(block.count(b"\n") for block in iter(lambda: text.read(1 << 24), b"")) - 1
        steps = {
            "fit": ("fit", log, "--ages", "7d", "-o", model),
            "predict": ("predict", model, log, "-o", output),
        }
        for name, arguments in steps.items():
            job = submit("revenue", *arguments)
            print(f"| {events:,} | {name} | {job.seconds:.0f} | {job.driver_megabytes} |", flush=True)
        shutil.rmtree(output)
        start = time.perf_counter()
        ansatz("revenue", "predict", model, log, "-o", folder / "users.csv")
        print(f"| {events:,} | predict, without Spark | {time.perf_counter() - start:.0f} | |", flush=True)


def iterations(folder):
    print("\n| GMLVQ, 32 columns | a pass, ms | a whole fit without Spark, ms an iteration | out, bytes | back, bytes |")
    print("| ---: | ---: | ---: | ---: | ---: |")
    for rows in (10_000, 1_000_000):
        data = folder / "rows.csv"
        blobs(rows, 32).to_csv(data, index=False)
        arguments = ("fit", "gmlvq", data, "--max-iterations", 40, "--tolerance", 0, "-o", folder / "m.json", "--json")
        job, local = submit(*arguments), json.loads(ansatz(*arguments))
        last = slice(-25, -5)
        starts = [event["Submission Time"] for event in job.of_kind("JobStart")][last]
        blocks = [event["Block Updated Info"] for event in job.of_kind("BlockUpdated")]
        out = [block["Memory Size"] for block in blocks if block["Block ID"].startswith("broadcast")][last]
        back = [event["Task Metrics"]["Result Size"] for event in job.of_kind("TaskEnd")][last]
        print(
            f"| {rows:,} rows | {median(b - a for a, b in zip(starts, starts[1:])):.0f} "
            f"| {1000 * local['seconds'] / local['iterations']:.0f} | {max(out):,} | {median(back):,.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        iterations(Path(name))
        revenue(Path(name))
