"""The command line."""

import argparse
import os
import shlex
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .commands import PROJECT
from .contests import KINDS
from .generators import NAMES
from .languages import Language, all_languages


@dataclass(frozen=True)
class Options:
    languages: list[Language]
    kinds: list[str]
    contestants: list[str]
    inputs: dict[str, Path]
    interface: str
    rounds: int
    build: Path
    lex_flags: list[str]
    yacc_flags: list[str]
    compiler: tuple[str, ...]


def names_among(choices: Collection[str], text: str) -> list[str]:
    names = text.split(",")
    for name in names:
        if name not in choices:
            raise argparse.ArgumentTypeError(f"'{name}' is not in {','.join(choices)}")
    return names


def named_input(text: str) -> tuple[str, Path]:
    language, _, path = text.partition("=")
    if language not in all_languages() or not Path(path).is_file():
        raise argparse.ArgumentTypeError(f"'{text}' is not a language, = and a file")
    return language, Path(path).resolve()


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def argument_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bench/run",
        description="Compare takin with its peers, and print Markdown tables.",
        epilog="CC and CFLAGS choose the compiler; the default is cc -O2.",
    )
    for short, long, choices in [
        ("-l", "--languages", list(all_languages())),
        ("-k", "--kinds", KINDS),
        ("-c", "--contestants", NAMES),
    ]:
        parser.add_argument(
            short,
            long,
            type=partial(names_among, choices),
            default=choices,
            metavar="LIST",
            help=f"some of {','.join(choices)} (default: all)",
        )
    parser.add_argument(
        "-i",
        "--input",
        type=named_input,
        action="append",
        default=[],
        metavar="LANGUAGE=FILE",
        help="use this text for the language",
    )
    parser.add_argument(
        "--interface",
        choices=["file", "memory"],
        default="file",
        help="where scanners find their text (default: %(default)s)",
    )
    parser.add_argument(
        "-r",
        "--rounds",
        type=positive,
        default=7,
        help="turns for each contestant (default: %(default)s)",
    )
    parser.add_argument(
        "-b",
        "--build",
        type=Path,
        default=PROJECT / "build",
        metavar="FOLDER",
        help="takin's build folder, which also gets the benchmark's files",
    )
    for tool in ["lex", "yacc"]:
        parser.add_argument(
            f"--{tool}-flags",
            type=shlex.split,
            default=[],
            metavar="FLAGS",
            help=f"more flags for takin-{tool}, as --{tool}-flags='...'",
        )
    return parser


def parse_options() -> Options:
    arguments = argument_parser().parse_args()
    compiler = f"{os.environ.get('CC', 'cc')} {os.environ.get('CFLAGS', '-O2')}"
    return Options(
        languages=[all_languages()[name] for name in arguments.languages],
        kinds=arguments.kinds,
        contestants=arguments.contestants,
        inputs=dict(arguments.input),
        interface=arguments.interface,
        rounds=arguments.rounds,
        build=arguments.build.resolve(),
        lex_flags=arguments.lex_flags,
        yacc_flags=arguments.yacc_flags,
        compiler=tuple(shlex.split(compiler)),
    )
