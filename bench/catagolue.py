"""Compares a census of 100,000 soups with Catagolue's figures for b3s23/C1."""

import json
import statistics
from collections import Counter

from measure import LIFE, once, table

BATCHES = 100
SOUPS = 1000
PUBLISHED = {
    "all objects": 21.84,
    "block": 6.74,
    "blinker": 6.27,
    "beehive": 3.57,
    "glider": 1.92,
    "loaf": 1.06,
    "boat": 0.98,
    "ship": 0.67,
    "tub": 0.21,
    "pond": 0.21,
    "toad": 0.048,
    "beacon": 0.015,
    "lightweight spaceship": 0.0028,
    "pulsar": 0.0015,
}


def count(batch: int) -> Counter[str]:
    output = once([LIFE, "census", "--soup", "16x16", "--seed", batch * SOUPS, "--count", SOUPS, "-f", "json"]).output
    counts: Counter[str] = Counter()
    for record in map(json.loads, output.splitlines()):
        counts[record["name"] or record["apgcode"]] += record["count"]
        counts["all objects"] += record["count"]
    return counts


def row(name: str, batches: list[Counter[str]]) -> list[str]:
    means = [batch[name] / SOUPS for batch in batches]
    error = statistics.stdev(means) / BATCHES**0.5
    return [name, f"{statistics.mean(means):.4g}", f"{error:.2g}", str(PUBLISHED.get(name, "-"))]


if __name__ == "__main__":
    results = [count(batch) for batch in range(BATCHES)]
    table(["Object", "life", "Error", "Catagolue"], [row(name, results) for name in [*PUBLISHED, "unsettled"]])
