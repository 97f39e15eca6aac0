"""The scanner and parser generators that take part."""

import shutil
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from .commands import PROJECT, Command, Failure
from .languages import Language


@dataclass(frozen=True)
class Generator:
    name: str
    command: tuple[str, ...]
    spec: str  # The file that it reads in a language's folder.
    package: str | None = None  # Its Debian package; takin has none.

    @property
    def input_layer(self) -> str:
        """The harness file that feeds a scanner from this generator."""
        return "input_re2c.c" if self.spec == "scanner.re" else "input_lex.c"

    def invocation(self, language: Language, output: Path) -> Command:
        return [*self.command, "-o", output, language.folder / self.spec]


FLEX = Generator("flex", ("flex",), "scanner.l", "flex")
FLEX_FULL = Generator("flex-Cf", ("flex", "-Cf"), "scanner.l", "flex")
RE2C = Generator("re2c", ("re2c", "--bit-vectors"), "scanner.re", "re2c")
BISON = Generator("bison", ("bison", "-d"), "parser.y", "bison")
BYACC = Generator("byacc", ("byacc", "-d"), "parser.y", "byacc")

PEER_SCANNERS = [FLEX, FLEX_FULL, RE2C]
PEER_PARSERS = [BISON, BYACC]
PEER_PAIRS = [(FLEX, BISON), (FLEX_FULL, BISON), (RE2C, BISON), (RE2C, BYACC)]

TAKIN = "takin"
NAMES = [TAKIN, *(peer.name for peer in PEER_SCANNERS + PEER_PARSERS)]


def takin_lex(build: Path, flags: list[str]) -> Generator:
    return Generator(TAKIN, (str(build / "bin/takin-lex"), *flags), "scanner.l")


def takin_yacc(build: Path, flags: list[str]) -> Generator:
    return Generator(TAKIN, (str(build / "bin/takin-yacc"), "-d", *flags), "parser.y")


def provide(generators: Iterable[Generator]) -> None:
    """Installs the peers that are missing. takin has to be built already."""
    packages = set()
    for generator in generators:
        program = generator.command[0]
        if shutil.which(program):
            continue
        if generator.package is None:
            raise Failure(f"{program} is missing: build takin, or pass --build")
        packages.add(generator.package)
    if packages:
        install: Command = [PROJECT / "scripts/install-packages", *sorted(packages)]
        if subprocess.run(install, stdout=sys.stderr).returncode != 0:
            raise Failure(f"cannot install {', '.join(sorted(packages))}")
