"""Runs a criterion bench and collects its fastest samples."""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

# Short turns, repeated, keep a workload's contestants close in time on a noisy machine.
OPTIONS = "--noplot --warm-up-time 0.02 --measurement-time 0.08 --sample-size 10 --nresamples 1001"


@dataclass
class Workload:
    """Nanoseconds for each contestant: a value or a byte where the bench counts them, else a call."""

    unit: str
    times: dict[str, float] = field(default_factory=dict)

    def rival(self) -> str | None:
        """The fastest peer, if knuckle has any here."""
        peers = [name for name in self.times if not name.startswith("knuckle")]
        return min(peers, key=self.times.__getitem__) if peers and "knuckle" in self.times else None


def measure(bench: str, passes: int, only: str) -> dict[str, Workload]:
    workloads: dict[str, Workload] = {}
    for _ in range(passes):
        with tempfile.TemporaryDirectory() as results:
            command = ["cargo", "bench", "-q", "--bench", bench]
            environment = {**os.environ, "CRITERION_HOME": results}
            subprocess.run([*command, "--", *OPTIONS.split(), only], env=environment, check=True)
            for about in sorted(Path(results).glob("**/new/benchmark.json"), key=os.path.getmtime):
                record(workloads, about)
    return workloads


def record(workloads: dict[str, Workload], about_file: Path) -> None:
    about = json.loads(about_file.read_text())
    samples = json.loads(about_file.with_name("sample.json").read_text())
    kind, count = next(iter((about["throughput"] or {"Call": 1}).items()))
    unit = {"Call": "call", "Elements": "value"}.get(kind, "byte")
    fastest = min(time / runs for time, runs in zip(samples["times"], samples["iters"])) / count
    times = workloads.setdefault(about["group_id"], Workload(unit)).times
    times[about["function_id"]] = min(fastest, times.get(about["function_id"], fastest))
