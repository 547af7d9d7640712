"""The workloads' soups, as RLE. They come from Python's generator, not from Biota's own."""
import random
import re


def _row(generator: random.Random, width: int) -> str:
    bits = format(generator.getrandbits(width), f"0{width}b").rstrip("0")
    runs = re.findall("0+|1+", bits)
    return "".join((str(len(run)) if len(run) > 1 else "") + "bo"[int(run[0])] for run in runs)


def soup(width: int, height: int, rule: str) -> str:
    """Half of the cells are alive, and the middle one is at the origin."""
    generator = random.Random(1)
    body = "$".join(_row(generator, width) for _ in range(height)) + "!"
    return "\n".join([
        f"#CXRLE Pos={-(width // 2)},{-(height // 2)}",
        f"x = {width}, y = {height}, rule = {rule}",
        *re.findall(r".{0,69}\D", body),
        "",
    ])
