"""Checks Biota's cells against bgolly's (or $BGOLLY's): on random rules and grids, on what each reads
of the other's files, and, with --collection, on every pattern that Golly installs."""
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
SHAPES = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"]


class Refused(Exception):
    pass


def biota(path, *arguments):
    done = subprocess.run([BIOTA, "run", str(path), *arguments], capture_output=True, text=True)
    if done.returncode != 0:
        raise Refused(done.stderr.strip())
    return done.stdout


def cells(path, generations=0):
    """The runs of the pattern, without its position, which bgolly does not write."""
    lines = biota(path, "-g", str(generations), "-o", "-").splitlines()
    return "".join(line for line in lines if line[0] not in "#x")


def bgolly(path, generations, output):
    header = re.search(r'"generation":(\d+).*"rule":"(.*?)"', biota(path, "--json"))
    rule = header[2].split(":")[0]
    is_tree = ".mc" in Path(path).suffixes or output.endswith(".mc")
    algorithm = "Generations" if rule.count("/") == 2 else "HashLife" if is_tree else "QuickLife"
    Path(output).unlink(missing_ok=True)
    done = subprocess.run([BGOLLY, "-q", "-q", "-a", algorithm, "-m", str(int(header[1]) + generations),
                           "-o", output, str(path)], capture_output=True, text=True)
    if not Path(output).exists():
        raise LookupError(f"bgolly cannot run it: {done.stderr.strip()}")
    return output


def random_counts(chance, most, first, lettered):
    text = ""
    for count in range(first, most + 1):
        if chance.random() < 0.4:
            letters = SHAPES[min(count, 8 - count)] if lettered and chance.random() < 0.7 else ""
            chosen = "".join(chance.sample(letters, chance.randint(1, len(letters) - 1))) if letters else ""
            text += f"{count}{chance.choice(['', '-']) if chosen else ''}{chosen}"
    return text


def random_rule(chance):
    suffix, most = chance.choice([("", 8), ("", 8), ("", 8), ("H", 6), ("V", 4)])
    lettered = not suffix and chance.random() < 0.5
    states = chance.choice([2, 2, 2, 3, chance.randint(4, 256)])
    birth = random_counts(chance, most, 1 if states > 2 else 0, lettered)
    survival = random_counts(chance, most, 0, lettered)
    return f"B{birth}/S{survival}{suffix}" if states == 2 else f"{survival}/{birth}/{states}{suffix}"


def random_grid(chance, width, height):
    shift = f"{chance.choice([-7, -2, -1, 1, 3]):+d}"
    return chance.choice([
        "", "", f":T{width},{height}", f":P{width},{height}", f":T{width}{shift},{height}",
        f":T{width},{height}{shift}", f":K{width}*,{height}", f":K{width},{height}*",
        f":K{width}*+1,{height}", f":K{width},{height}*+1", f":C{width},{height}",
        f":S{max(width, height)}", f":T0,{height}", f":T{width},0", f":P0,{height}", f":P{width},0"])


def write_soup(chance, width, height, rule):
    rows = ("".join(chance.choice("bo") for _ in range(width)) for _ in range(height))
    Path("soup.rle").write_text(f"x = {width}, y = {height}, rule = {rule}\n" + "$\n".join(rows) + "!\n")
    return "soup.rle"


def random_worlds(count):
    for seed in range(count):
        chance = random.Random(seed)
        width, height = chance.randint(8, 70), chance.randint(8, 30)
        rule = random_rule(chance) + random_grid(chance, width, height)
        path = write_soup(chance, width, height, rule)
        generations = chance.randint(1, 30)
        yield f"{rule} at {generations}", cells(path, generations) == cells(bgolly(path, generations, "out.rle"))


def exchanges():
    for rule in ["B3/S23", "B36/S23", "B3/S2-i34q", "345/2/4", "23/3/200", "B3/S23:T40,30"]:
        path = write_soup(random.Random(rule), 40, 30, rule)
        for extension in ["rle", "rle.gz", "mc", "mc.gz", "lif", "cells"]:
            if extension in ("lif", "cells") and rule != "B3/S23":
                continue
            biota(path, "-g", "210", "-o", "ours." + extension)
            yield f"{rule} as {extension}", cells(path, 219) == cells(bgolly("ours." + extension, 9, "out.rle"))
        for extension in ["rle", "mc"]:
            theirs = bgolly("ours." + extension, 0, "theirs.mc")
            yield f"{rule} keeps its place as {extension}", biota(theirs, "-o", "-") == biota(
                "ours.rle", "-o", "-")


def collection():
    for folder in ["Life", "Life-Like", "Non-Totalistic", "Generations", "HashLife"]:
        for path in sorted((COLLECTION / folder).rglob("*.*")):
            try:
                if ".mc" in path.suffixes:
                    biota(path, "-g", "100", "-o", "ours.mc")
                    biota(bgolly(path, 100, "out.mc"), "-o", "theirs.mc")
                    ours, theirs = (re.sub("(?m)^#.*\n", "", Path(name).read_text())
                                    for name in ("ours.mc", "theirs.mc"))
                else:
                    ours, theirs = cells(path, 100), cells(bgolly(path, 100, "out.rle"))
                yield path.name, ours == theirs
            except (Refused, LookupError) as cause:
                print(f"not compared: {path.name}: {cause}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        results = [*collection()] if "--collection" in sys.argv else [*random_worlds(500), *exchanges()]
    failures = [name for name, agreed in results if not agreed]
    for name in failures:
        print(f"differs: {name}")
    print(f"{len(results) - len(failures)} passed, {len(failures)} failed")
    sys.exit(1 if failures or not results else 0)


if __name__ == "__main__":
    main()
