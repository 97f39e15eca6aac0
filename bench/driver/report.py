"""The results as Markdown."""

import platform
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import geometric_mean

from .commands import run, spell
from .trials import Sample

# For each language, the best sample of each contestant.
Results = Mapping[str, Mapping[str, Sample]]


def table(rows: Sequence[Sequence[str]]) -> str:
    """The first row is the header. Columns after the first are aligned right."""
    first, *others = (max(4, *map(len, column)) for column in zip(*rows))
    rule = ["-" * first, *("-" * (width - 1) + ":" for width in others)]

    def line(row: Sequence[str]) -> str:
        cells = [row[0].ljust(first), *map(str.rjust, row[1:], others)]
        return f"| {' | '.join(cells)} |"

    return "\n".join(map(line, [rows[0], rule, *rows[1:]]))


def describe_items(sample: Sample) -> str:
    if sample.outcome is None:
        return ""
    accepted, rejected = sample.outcome.accepted, sample.outcome.rejected
    return f"{accepted:,}" + (f" + {rejected:,} rejected" if rejected else "")


def results_table(results: Results) -> str:
    """Times, and each as a multiple of the first contestant's."""
    first, *others = next(iter(results.values()))
    ratios: dict[str, list[float]] = {name: [] for name in others}
    rows = [["Language", first, *others, "Items"]]
    for language, samples in results.items():
        base = samples[first].seconds
        row = [language, f"{base * 1e3:.2f} ms"]
        for name in others:
            seconds = samples[name].seconds
            ratios[name].append(seconds / base)
            row.append(f"{seconds * 1e3:.2f} ms, {seconds / base:.2f}x")
        rows.append([*row, describe_items(samples[first])])
    means = (f"**{geometric_mean(ratios[name]):.2f}x**" for name in others)
    rows.append(["Geometric mean", "", *means, ""])
    has_items = any(row[-1] for row in rows[1:])
    return table(rows if has_items else [row[:-1] for row in rows])


def inputs_table(inputs: Mapping[str, Path]) -> str:
    rows = [["Input", "MB", "Lines"]]
    for language, path in inputs.items():
        text = path.read_bytes()
        lines = text.count(b"\n")
        rows.append([language, f"{len(text) / 1e6:.1f}", f"{lines:,}"])
    return table(rows)


def processor_name() -> str:
    for line in Path("/proc/cpuinfo").read_text().splitlines():
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.machine()


def conditions(compiler: Sequence[str], interface: str, rounds: int) -> str:
    version = run([*compiler, "--version"]).decode().splitlines()[0]
    return (
        f"{processor_name()}; `{spell(compiler)}`, {version}; "
        f"input from {interface}; best of {rounds} rounds."
    )
