"""Plays the matches by which bots are judged, and fails if one misses its target. Draws are not wins.

Each finished game is kept, so the same command goes on where it stopped, until the program, rules or weights change.
"""
import argparse
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from engine import Failure
from game import Outcome, play_game
from rows import BUNDLED, ROOT, ROWS, SMALL, Bench, Match, Row


class Results:
    """Games that have been played, in a file with a line for each."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.games: dict[tuple[str, int], Outcome] = {}
        for line in path.read_text().splitlines() if path.exists() else []:
            try:
                game = json.loads(line)
            except ValueError:
                continue  # torn by a run that was killed
            self.games[game["match"], game["game"]] = Outcome(**game["outcome"])

    def add(self, match: str, number: int, outcome: Outcome) -> None:
        self.games[match, number] = outcome
        with self.path.open("a") as file:
            file.write("\n" + json.dumps({"match": match, "game": number, "outcome": asdict(outcome)}))


def count(outcomes: list[Outcome], result: str) -> int:
    return sum(outcome.result == result for outcome in outcomes)


def summary(outcomes: list[Outcome]) -> str:
    mean = sum(outcome.seconds for outcome in outcomes) / max(1, sum(outcome.goes for outcome in outcomes))
    return (f"won {count(outcomes, 'won')}, drew {count(outcomes, 'drawn')}, lost {count(outcomes, 'lost')}; "
            f"{sum(outcome.turns for outcome in outcomes) / len(outcomes):.0f} turns; "
            f"a go took {mean:.2f} s, at most {max(outcome.slowest for outcome in outcomes):.2f} s")


def misses(match: Match, outcomes: list[Outcome]) -> list[str]:
    slowest = max(outcome.slowest for outcome in outcomes)
    targets = {
        f"win {match.least_won}%": 100 * count(outcomes, "won") >= match.least_won * len(outcomes),
        f"lose at most {match.most_lost}%": 100 * count(outcomes, "lost") <= match.most_lost * len(outcomes),
        f"{match.slowest_go} s a go": not match.slowest_go or slowest <= match.slowest_go,
    }
    return [target for target, is_met in targets.items() if not is_met]


def play_match(match: Match, title: str, results: Results, options: argparse.Namespace) -> list[Outcome]:
    key = f"{title} {match.fingerprint()}"
    outcomes = [results.games[key, number] for number in range(options.games) if (key, number) in results.games]
    pool = ThreadPoolExecutor(options.jobs)
    try:
        numbers = {pool.submit(play_game, match.first, match.second, match.settings, number): number
                   for number in range(options.games) if (key, number) not in results.games}
        for game in as_completed(numbers):
            outcomes.append(game.result())
            results.add(key, numbers[game], outcomes[-1])
            if len(outcomes) < options.games:
                print(f"  {title}, so far: {summary(outcomes)}", file=sys.stderr)
    except Failure as failure:
        raise Failure(f"{title}, {failure}") from None
    finally:
        pool.shutdown(cancel_futures=True)
    return outcomes


def with_levels(match: Match, options: argparse.Namespace) -> Match:
    for side, level in ("first", options.level), ("second", options.against):
        player = getattr(match, side)
        if level and isinstance(player.plays, str):
            setattr(match, side, replace(player, name=player.name.removesuffix(player.plays) + level, plays=level))
    return match


def judge(row: Row, rules: str, bench: Bench, results: Results, options: argparse.Namespace) -> list[bool]:
    """Whether each of the row's matches in those rules has met its targets."""
    verdicts = []
    for match in (with_levels(match, options) for match in row(bench, rules)):
        title = f"{row.__name__}, {Path(rules).name}: {match.first.name} against {match.second.name}"
        if options.only in title:
            outcomes = play_match(match, title, results, options)
            missed = misses(match, outcomes)
            print(f"{title}: {summary(outcomes)}" + "".join(f"  MISSED: {target}" for target in missed), flush=True)
            verdicts.append(not missed)
    return verdicts


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from 1")
    return int(text)


def read_options() -> argparse.Namespace:
    rows = "\n".join(f"  {row.__name__:11} {row.__doc__}" for row in ROWS)
    parser = argparse.ArgumentParser("scripts/bot-strength", description=__doc__, epilog=f"rows:\n{rows}",
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    levels = ["random", "easy", "bot", "hard"]
    add = parser.add_argument
    add("words", nargs="*", metavar="ROW|RULES", help="default: all. A ruleset's folder is played in each named row")
    add("--games", type=positive, default=40, metavar="N", help="in each match, half from each seat (default: 40)")
    add("--only", default="", metavar="TEXT", help="only those of a row's matches with this in their titles")
    add("--level", choices=levels, help="in place of each match's first bot")
    add("--against", choices=levels, help="in place of each match's second bot")
    add("--weights", type=Path, metavar="DIR", help="has a trained mod in DIR/RULES, or else gets one")
    add("--seconds", type=positive, metavar="N", help="train for so long, in place of each row's time")
    add("--jobs", type=positive, default=os.cpu_count(), metavar="N", help="games at once (default: one a core)")
    add("--keep", type=Path, default=ROOT / "build/strength", metavar="DIR",
        help="for results and trainings (default: build/strength)")
    options = parser.parse_intermixed_args()
    names = [row.__name__ for row in ROWS]
    options.rows = [row for row in ROWS if row.__name__ in options.words]
    options.rules = [word for word in options.words if word not in names]
    if options.only and not options.rows:
        parser.error("--only needs a row")
    for rules in options.rules:
        if rules not in BUNDLED + SMALL and not (options.rows and Path(rules, "mod.lua").is_file()):
            parser.error(f"'{rules}' is none of {', '.join(names + BUNDLED + SMALL)}, nor a folder with a row named")
    return options


def chosen(options: argparse.Namespace) -> list[tuple[Row, str]]:
    """Rules that are named play in every row that is named, or else in the rows that they belong to."""
    return [(row, rules) for row in options.rows or ROWS for rules in options.rules or ROWS[row]
            if options.rows or rules in ROWS[row]]


@cache
def released_program() -> Path:
    found = subprocess.run(["bash", "-c", 'source "$0" && released_program', ROOT / "scripts/common.sh"],
                           stdout=subprocess.PIPE, text=True)
    if found.returncode != 0:
        raise Failure("release 0.1.0 is not to be had")
    return Path(found.stdout.strip())


def main() -> None:
    options = read_options()
    options.keep.mkdir(parents=True, exist_ok=True)
    results = Results(options.keep / "results.jsonl")
    with tempfile.TemporaryDirectory(dir=options.keep) as copies:
        bench = Bench(Path(os.environ["HEXMOOT"]), released_program, Path(copies).resolve(), options.keep,
                      options.weights, options.seconds)
        verdicts = [met for row, rules in chosen(options) for met in judge(row, rules, bench, results, options)]
    if not verdicts:
        raise Failure("no match is of that row, ruleset and title")
    if not all(verdicts):
        raise Failure(f"{verdicts.count(False)} of {len(verdicts)} matches missed a target")


if __name__ == "__main__":
    try:
        main()
    except (Failure, OSError) as problem:
        sys.exit(f"bot-strength: {problem}")
    except KeyboardInterrupt:
        sys.exit(130)
