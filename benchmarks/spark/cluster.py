"""A cluster on this machine: two executor processes with one core and 1 GB each, and a driver with 1 GB."""

import json
import os
import re
import signal
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pyspark

ROOT = Path(__file__).resolve().parents[2]
HOME = Path(pyspark.__file__).parent
ENVIRONMENT = {**os.environ, "SPARK_HOME": str(HOME), "SPARK_LOCAL_IP": "127.0.0.1", "SPARK_SCALA_VERSION": "2.13"}
SETTINGS = {
    "ui.enabled": "false",
    # The cut into partitions must not depend on how many executors have signed in so far.
    "default.parallelism": 4,
    "eventLog.enabled": "true",
    "eventLog.compress": "false",
    "eventLog.rolling.enabled": "false",
    "eventLog.logBlockUpdates.enabled": "true",
}


@dataclass
class Job:
    output: str
    seconds: float
    driver_megabytes: int
    """The most that a collection left on the driver's heap."""
    events: list

    def of_kind(self, kind):
        return [event for event in self.events if event["Event"] == "SparkListener" + kind]


def ansatz(*arguments):
    """Runs the command line on this machine."""
    command = ["java", "-jar", ROOT / "apps/cli/target/ansatz.jar", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def submit(*arguments, kill_at=None):
    """Runs the jar. When it prints `kill_at`, one of its executors is killed."""
    with tempfile.TemporaryDirectory() as folder:
        collections, events = Path(folder) / "gc.log", Path(folder) / "events"
        events.mkdir()
        settings = {**SETTINGS, "eventLog.dir": events, "driver.extraJavaOptions": f"-Xlog:gc:file={collections}"}
        command = [HOME / "bin/spark-submit", "--master", "local-cluster[2,1,1024]", "--driver-memory", "1g"]
        command += [word for key, value in settings.items() for word in ("--conf", f"spark.{key}={value}")]
        command += [ROOT / "apps/spark/target/ansatz-spark.jar", *map(str, arguments)]
        start, log = time.perf_counter(), []
        driver = subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        for line in driver.stderr:
            log.append(line)
            if kill_at and kill_at in line:
                os.kill(executors_of(driver.pid)[0], signal.SIGKILL)
                kill_at = None
        output = driver.stdout.read()
        if driver.wait() or kill_at:
            raise SystemExit(f"{arguments} failed, or ended before the kill:\n{''.join(log[-60:])}")
        return Job(
            output,
            time.perf_counter() - start,
            max(map(int, re.findall(r"->(\d+)M\(", collections.read_text()))),
            [json.loads(line) for file in events.glob("app*") for line in file.read_text().splitlines()],
        )


def executors_of(driver):
    """Only children of our own driver, so that nobody else's Spark is touched."""
    listing = subprocess.run(["ps", "-eww", "-o", "pid=,ppid=,args="], capture_output=True, text=True).stdout
    rows = [line.split(None, 2) for line in listing.splitlines()]
    return [int(pid) for pid, parent, command in rows if int(parent) == driver and "ExecutorBackend" in command]


def blobs(rows, columns):
    """Three classes that overlap."""
    random = np.random.default_rng(1)
    labels = random.integers(3, size=rows)
    values = random.normal(size=(rows, columns)) + random.normal(scale=2 / np.sqrt(columns), size=(3, columns))[labels]
    return pd.DataFrame(values.round(4)).add_prefix("x").assign(label=np.array(["a", "b", "c"])[labels])
