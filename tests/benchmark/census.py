"""Soups a second, beside apgsearch if $APGSEARCH names its program."""
import os
from pathlib import Path

from measure import heading, race, row, times

SOUPS = 20000
OTHER_RULES = ["B38/S23", "B3/S238", "B3/S234c", "B36/S23"]


def census_command(build: Path, rule: str, soups: int, threads: int) -> list[str]:
    return [str(build / "src/biota"), "census", "--soups", str(soups), "--prefix", "bench",
            "--rule", rule, "--threads", str(threads)]


def apgsearch_command(program: str) -> list[str]:
    """It is a network client, so it is given no network."""
    return ["unshare", "--map-root-user", "--net", program, "-t", "1", "-v", "0", "-i", "1",
            "-n", str(SOUPS), "-s", "bench"]


def report_census(build: Path) -> None:
    searches = {"Life, one thread": (SOUPS, census_command(build, "B3/S23", SOUPS, 1)),
                "Life, two threads": (SOUPS, census_command(build, "B3/S23", SOUPS, 2))}
    if "APGSEARCH" in os.environ:
        searches["apgsearch, one thread"] = (SOUPS, apgsearch_command(os.environ["APGSEARCH"]))
    for rule in OTHER_RULES:
        searches[f"{rule}, one thread"] = (SOUPS // 4, census_command(build, rule, SOUPS // 4, 1))
    results = race(*(command for _, command in searches.values()), patience=10, trials=3)
    heading("Search", "Soups a second", "Times the first", "Memory")
    for (name, (soups, _)), result in zip(searches.items(), results):
        rate = soups / result.seconds
        row(name, f"{rate:,.0f}", times(rate * results[0].seconds / SOUPS),
            f"{result.megabytes:.0f} MB")
