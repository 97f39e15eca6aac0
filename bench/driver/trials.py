"""Timing contestants against each other, and checking that they agree."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from .commands import Command, Failure, run


@dataclass(frozen=True)
class Outcome:
    """What a program made of its input: `struct Outcome` and the line count."""

    checksum: str
    accepted: int
    rejected: int
    lines: int


@dataclass(frozen=True)
class Sample:
    seconds: float
    outcome: Outcome | None = None


Trial = Callable[[], Sample]


def time_program(program: Path, interface: str, text: Path) -> Sample:
    seconds, checksum, *counts = run([program, interface, text]).decode().split()
    return Sample(float(seconds), Outcome(checksum, *map(int, counts)))


def time_command(command: Command) -> Sample:
    start = time.perf_counter()
    run(command)
    return Sample(time.perf_counter() - start)


def race(trials: Mapping[str, Trial], rounds: int) -> dict[str, Sample]:
    """Each contestant's best sample. They take turns, so noise falls on all alike."""
    samples: dict[str, list[Sample]] = {name: [] for name in trials}
    for _ in range(rounds):
        for name, trial in trials.items():
            samples[name].append(trial())
        check_agreement(samples)
    return {
        name: min(taken, key=lambda sample: sample.seconds)
        for name, taken in samples.items()
    }


def check_agreement(samples: Mapping[str, list[Sample]]) -> None:
    if len({sample.outcome for taken in samples.values() for sample in taken}) > 1:
        lines = [f"  {name}: {taken[-1].outcome}" for name, taken in samples.items()]
        raise Failure("\n".join(["the results differ", *lines]))
