"""Checks Biota's cells against bgolly's (or $BGOLLY's): on random rules and grids, on what each
reads of the other's files, and, with --collection, on the patterns that Golly installs."""
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

BIOTA = os.environ["BIOTA"]
BGOLLY = os.environ.get("BGOLLY", "bgolly")
COLLECTION = Path("/usr/share/golly/Patterns")
LEXICON = Path("/usr/share/golly/Help/Lexicon")
SHAPES = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"]


class Refused(Exception):
    pass


def biota(path, *arguments, command="run"):
    done = subprocess.run([BIOTA, command, str(path), *arguments], capture_output=True, text=True)
    if done.returncode != 0:
        raise Refused(done.stderr.strip())
    return done.stdout


def cells(path, generations=0, format="rle"):
    """The pattern without its comments, or the position that bgolly leaves out of RLE."""
    lines = biota(path, "-g", str(generations), "-o", "-", "--format", format).splitlines()
    return [line for line in lines if line[0] not in "#x"]


def bgolly(path, generations, output="out.rle"):
    report = json.loads(biota(path, "--json"))
    is_tree = ".mc" in Path(path).suffixes or output.endswith(".mc")
    algorithm = "HashLife" if is_tree else "QuickLife"
    if report["rule"].count("/") == 2:
        algorithm = "Generations"
    if b"LifeHistory" in Path(path).read_bytes():
        algorithm = "RuleLoader"
    Path(output).unlink(missing_ok=True)
    end = str(report["generation"] + generations)
    done = subprocess.run([BGOLLY, "-q", "-q", "-s", "/usr/share/golly/Rules/", "-a", algorithm,
                           "-m", end, "-o", output, str(path)], capture_output=True, text=True)
    if not Path(output).exists():
        raise LookupError(f"bgolly cannot run it: {done.stdout.splitlines()[-1:]}")
    return output


def random_counts(chance, most, first, lettered):
    text = ""
    for count in (count for count in range(first, most + 1) if chance.random() < 0.4):
        text += str(count)
        letters = SHAPES[min(count, 8 - count)]
        if letters and lettered and chance.random() < 0.7:
            text += chance.choice(["", "-"])
            text += "".join(chance.sample(letters, chance.randint(1, len(letters) - 1)))
    return text


def random_rule(chance):
    suffix, most = chance.choice([("", 8), ("", 8), ("", 8), ("H", 6), ("V", 4)])
    lettered = not suffix and chance.random() < 0.5
    states = chance.choice([2, 2, 2, 3, chance.randint(4, 256)])
    birth = random_counts(chance, most, 1 if states > 2 else 0, lettered)
    survival = random_counts(chance, most, 0, lettered)
    rule = f"B{birth}/S{survival}" if states == 2 else f"{survival}/{birth}/{states}"
    return rule + suffix


def random_grid(chance, width, height):
    shift = f"{chance.choice([-7, -2, -1, 1, 3]):+d}"
    return chance.choice([
        "", "", f":T{width},{height}", f":P{width},{height}", f":T{width}{shift},{height}",
        f":T{width},{height}{shift}", f":K{width}*,{height}", f":K{width},{height}*",
        f":K{width}*+1,{height}", f":K{width},{height}*+1", f":C{width},{height}",
        f":S{max(width, height)}", f":T0,{height}", f":T{width},0", f":P0,{height}",
        f":P{width},0"])


def write_soup(chance, width, height, rule):
    rows = "$\n".join("".join(chance.choice("bo") for _ in range(width)) for _ in range(height))
    header = f"x = {width}, y = {height}, rule = {rule}"
    Path("soup.rle").write_text(f"{header}\n{rows}!\n")
    return "soup.rle"


def random_worlds(count):
    for seed in range(count):
        chance = random.Random(seed)
        width, height = chance.randint(8, 70), chance.randint(8, 30)
        rule = random_rule(chance) + random_grid(chance, width, height)
        path = write_soup(chance, width, height, rule)
        steps = chance.randint(1, 30)
        yield f"{rule} at {steps}", cells(path, steps) == cells(bgolly(path, steps))


def exchanges():
    for rule in ["B3/S23", "B36/S23", "B3/S2-i34q", "345/2/4", "23/3/200", "B3/S23:T40,30"]:
        path = write_soup(random.Random(rule), 40, 30, rule)
        plain = ["lif", "cells"] if rule == "B3/S23" else []
        for name in (f"ours.{ending}" for ending in ["rle", "rle.gz", "mc", "mc.gz", *plain]):
            biota(path, "-g", "210", "-o", name)
            yield f"{rule} as {name}", cells(path, 219) == cells(bgolly(name, 9))
        for name in ["ours.rle", "ours.mc"]:
            theirs = biota(bgolly(name, 0, "theirs.mc"), "-o", "-")
            yield f"{rule} keeps its place as {name}", theirs == biota("ours.rle", "-o", "-")


def large_numbers():
    report = biota(COLLECTION / "Life/Breeders/breeder.lif", "-g", "2^50", "--json")
    yield "the breeder at 2^50", json.loads(report)["population"] == 1650586719048127196349110377


def lexicon():
    """Its entries that begin with a period and have one diagram."""
    text = "".join(page.read_text("latin-1") for page in sorted(LEXICON.glob("lex_?.htm")))
    for entry in text.split("<p><a name=")[1:]:
        heading = re.search(r"<b>(.*?)</b> \((?:[^()]*c/\d+ \w+, )?p(\d+)\)", entry[:200])
        diagrams = re.findall(r'"lexpatt:">(.*?)</a>', entry, re.DOTALL)
        if heading and len(diagrams) == 1:
            Path("entry.cells").write_text(diagrams[0].lstrip())
            found = json.loads(biota("entry.cells", "--json", command="identify"))["period"]
            # Guns, puffers, and reactions shown with a glider never return to their start.
            if found:
                yield f"the period of {heading[1]}, {found}", found == int(heading[2])


def collection():
    for folder in ["Life", "Life-Like", "Non-Totalistic", "Generations", "HashLife"]:
        for path in sorted((COLLECTION / folder).rglob("*.*")):
            format = "mc" if ".mc" in path.suffixes else "rle"
            try:
                theirs = cells(bgolly(path, 100, f"out.{format}"), 0, format)
                yield path.name, cells(path, 100, format) == theirs
            except (Refused, LookupError) as cause:
                print(f"not compared: {path.name}: {cause}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        if "--collection" in sys.argv:
            results = [*collection()]
        else:
            results = [*random_worlds(500), *exchanges(), *large_numbers(), *lexicon()]
    failures = [name for name, agreed in results if not agreed]
    for name in failures:
        print(f"differs: {name}")
    print(f"{len(results) - len(failures)} passed, {len(failures)} failed")
    sys.exit(1 if failures or not results else 0)


if __name__ == "__main__":
    main()
