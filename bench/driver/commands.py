"""Running other programs, and skipping the runs whose outputs are up to date."""

import hashlib
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

BENCH = Path(__file__).resolve().parent.parent
PROJECT = BENCH.parent

Command = Sequence[str | Path]


class Failure(Exception):
    """Ends the benchmark with a message."""


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def spell(command: Command) -> str:
    return shlex.join(map(str, command))


def run(command: Command, folder: Path | None = None) -> bytes:
    """Returns the command's output. Its messages are shown only if it fails."""
    finished = subprocess.run(command, cwd=folder, capture_output=True)
    if finished.returncode != 0:
        messages = finished.stderr.decode(errors="replace").rstrip()
        raise Failure(f"status {finished.returncode} from {spell(command)}\n{messages}")
    return finished.stdout


def locate(program: str | Path) -> Path:
    found = shutil.which(program)
    if found is None:
        raise Failure(f"cannot find the program {program}")
    return Path(found)


def fingerprint(text: str, files: Iterable[Path]) -> str:
    digest = hashlib.sha256(text.encode())
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()


def make(output: Path, command: Command, inputs: Iterable[Path]) -> Path:
    """Runs the command unless it has already made `output` from the same bytes."""
    stamp = output.with_name(output.name + ".stamp")
    wanted = fingerprint(spell(command), [locate(command[0]), *inputs])
    if not (output.exists() and stamp.exists() and stamp.read_text() == wanted):
        output.parent.mkdir(parents=True, exist_ok=True)
        stamp.unlink(missing_ok=True)
        run(command)
        stamp.write_text(wanted)
    return output
