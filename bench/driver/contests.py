"""What is compared. Each contest fills one table of the report."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from .generators import PEER_PAIRS, PEER_PARSERS, PEER_SCANNERS, Generator
from .workshop import Workshop

# The generators behind one column of a table.
Team = tuple[Generator, ...]


@dataclass(frozen=True)
class Contest:
    kind: str
    title: str
    teams: list[Team]
    # Takes a workshop and a team's generators. Without it, the generator is timed.
    build_program: Callable[..., Path] | None = None

    def narrowed_to(self, names: set[str]) -> "Contest":
        teams = [team for team in self.teams if {each.name for each in team} <= names]
        return replace(self, teams=teams)


KINDS = ["scanner", "parser", "together", "generator"]


def team_name(team: Team) -> str:
    return " + ".join(dict.fromkeys(generator.name for generator in team))


def all_contests(lex: Generator, yacc: Generator) -> list[Contest]:
    scanners: list[Team] = [(scanner,) for scanner in [lex, *PEER_SCANNERS]]
    parsers: list[Team] = [(parser,) for parser in [yacc, *PEER_PARSERS]]
    pairs: list[Team] = [(lex, yacc), *PEER_PAIRS]
    return [
        Contest("scanner", "Scanners alone", scanners, Workshop.scanner_program),
        Contest("parser", "Parsers alone", parsers, Workshop.parser_program),
        Contest("together", "Scanner and parser", pairs, Workshop.pair_program),
        Contest("generator", "Generating the scanner", scanners),
        Contest("generator", "Generating the parser", parsers),
    ]
