"""Runs programs against the clock, and prints tables."""
import os
import subprocess
import sys
import time
from dataclasses import dataclass

BGOLLY = os.environ.get("BGOLLY", "bgolly")
TRIALS = 15
PAIRS = 30
PATIENCE = 6.0  # Seconds after which a slow program gets no more trials.


@dataclass
class Result:
    seconds: float
    megabytes: float
    output: str


def timed(command: list[str]) -> tuple[Result | None, str]:
    """Times the whole process, and takes its peak resident memory. Gives its errors too."""
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if done.returncode != 0:
        return None, done.stderr
    return Result(seconds, int(done.stderr.split()[-1]) / 1024, done.stdout), done.stderr


def run(command: list[str]) -> Result:
    result, errors = timed(command)
    if not result:
        sys.exit(f"{' '.join(command)} failed:\n{errors}")
    return result


def run_within(seconds: float, command: list[str]) -> Result | None:
    return timed(["timeout", "-s", "KILL", f"{seconds:.3f}", *command])[0]


def race(*commands: list[str], patience: float = PATIENCE, trials: int = TRIALS) -> list[Result]:
    """The fastest run of each. They take turns, so that a busy spell slows them all."""
    results: list[list[Result]] = [[] for _ in commands]
    for _ in range(trials):
        for command, so_far in zip(commands, results):
            if sum(result.seconds for result in so_far) < patience:
                so_far.append(run(command))
    return [min(each, key=lambda result: result.seconds) for each in results]


def run_in_pairs(first: list[str], second: list[str]) -> list[tuple[Result, Result]]:
    """For a difference that is smaller than the noise in a fastest run. Each leads in turn."""
    pairs = []
    for _ in range(PAIRS // 2):
        a, b, c, d = (run(command) for command in [first, second, second, first])
        pairs += [(a, b), (d, c)]
    return pairs


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def times(ratio: float) -> str:
    return f"{ratio:.{1 if ratio >= 10 else 2}f}×"
