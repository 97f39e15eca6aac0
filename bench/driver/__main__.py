"""Runs the chosen contests and prints the report."""

import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from . import report
from .commands import Failure, note
from .contests import Contest, all_contests, team_name
from .generators import BISON, FLEX, provide, takin_lex, takin_yacc
from .languages import Language
from .options import Options, parse_options
from .trials import Sample, Trial, race, time_command, time_program
from .workshop import Workshop


def choose_contests(options: Options) -> list[Contest]:
    lex = takin_lex(options.build, options.lex_flags)
    yacc = takin_yacc(options.build, options.yacc_flags)
    narrowed = (
        contest.narrowed_to(set(options.contestants))
        for contest in all_contests(lex, yacc)
        if contest.kind in options.kinds
    )
    contests = [contest for contest in narrowed if contest.teams]
    if not contests:
        raise Failure("none of these contestants takes part in these kinds")
    return contests


def gather_inputs(options: Options) -> dict[str, Path]:
    cache = options.build / "bench/inputs"
    return {
        language.name: options.inputs.get(language.name) or language.gather_input(cache)
        for language in options.languages
    }


def hold(
    contest: Contest, language: Language, inputs: Mapping[str, Path], options: Options
) -> dict[str, Sample]:
    note(f"{contest.title}: {language.name}")
    folder = options.build / "bench" / language.name
    folder.mkdir(parents=True, exist_ok=True)
    workshop = Workshop(language, folder, options.compiler)
    trials: dict[str, Trial] = {}
    for team in contest.teams:
        if contest.build_program:
            program = contest.build_program(workshop, *team)
            text = inputs[language.name]
            trial = partial(time_program, program, options.interface, text)
        else:
            command = team[0].invocation(language, folder / "timed.c")
            trial = partial(time_command, command)
        trials[team_name(team)] = trial
    return race(trials, options.rounds)


def main() -> None:
    options = parse_options()
    contests = choose_contests(options)
    entrants = [each for contest in contests for team in contest.teams for each in team]
    # flex records the tokens that parsers replay, and bison numbers those of scanners.
    provide([*entrants, FLEX, BISON])

    print(report.conditions(options.compiler, options.interface, options.rounds))
    inputs = {}
    if any(contest.build_program for contest in contests):
        inputs = gather_inputs(options)
        print(f"\n{report.inputs_table(inputs)}", flush=True)
    for contest in contests:
        results = {
            language.name: hold(contest, language, inputs, options)
            for language in options.languages
        }
        print(f"\n### {contest.title}\n\n{report.results_table(results)}", flush=True)


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(f"bench/run: {failure}")
