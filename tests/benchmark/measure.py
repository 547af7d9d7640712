"""Runs programs against the clock, and prints tables."""
import subprocess
import sys
import time
from dataclasses import dataclass

TRIALS = 15
PATIENCE = 6.0  # Seconds after which a slow program gets no more trials.


@dataclass
class Result:
    seconds: float
    megabytes: float
    output: str


def run(command: list[str]) -> Result:
    """Times the whole process, and takes its peak resident memory."""
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
    return Result(seconds, int(done.stderr.split()[-1]) / 1024, done.stdout)


def race(*commands: list[str]) -> list[Result]:
    """The fastest run of each. They take turns, so that a busy spell slows them all."""
    results: list[list[Result]] = [[] for _ in commands]
    for _ in range(TRIALS):
        for command, so_far in zip(commands, results):
            if sum(result.seconds for result in so_far) < PATIENCE:
                so_far.append(run(command))
    return [min(trials, key=lambda result: result.seconds) for trials in results]


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def times(ratio: float) -> str:
    return f"{ratio:.{1 if ratio >= 10 else 2}f}×"
