"""What the release promised, tried from outside: its header, flags, JSON, exit statuses and command
names, and the files that it stored.

include/ is the released header. stored/ was written by the released program, except that the theme
is one that it shipped, and /PATTERNS stands for the folder that the patterns were in. Nothing here
may change but by addition.
"""
import json
import os
import pty
import re
import select
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

BIOTA = os.environ["BIOTA"]
STORED = Path(__file__).resolve().parent / "stored"

WORLD_FLAGS = ("--rule highlife --grid torus:40x30 --soup 8x8 --density 30 --seed 5 --engine dense "
               "--kernel portable --threads 2 --memory 100")
PLAY_FLAGS = "--empty --paused --speed max --theme ember"
FLAGS = [
    *(f"{command} {WORLD_FLAGS}" for command in ("", "term", "run", "identify", "render")),
    f"{PLAY_FLAGS} --zoom 4 --window 640x480 --fullscreen --ui-scale 2",
    "--screensaver --root --window-id 0x1A00007",
    f"term {PLAY_FLAGS}",
    "term --screensaver",
    "run -g 1e3 -o a --format mc.gz --json",
    "run --generations 2^4 --output a",
    "identify --json",
    "list --json",
    "render -g 1 -o a.gif --size 64x48 --frames 3 --step 2 --theme paper --zoom 3",
    "render --generations=1 --output=a.png",
]
COMMANDS = {
    "play": "toggle step back stride go-to restart",
    "speed": "faster slower default",
    "world": "library soup clear edge rule grid density identify notes graph",
    "edit": "undo redo select-all cut copy paste turn-right turn-left flip-x flip-y",
    "file": "new open recent unsaved save save-as picture",
    "view": "zoom-in zoom-out fit follow left right up down grid theme motion larger smaller "
            "fullscreen screensaver",
    "app": "palette help escape quit",
}


def biota(arguments):
    return subprocess.run([BIOTA, *arguments.split()], capture_output=True, text=True,
                          stdin=subprocess.DEVNULL, timeout=60)


def catches(process, number):
    caught = re.search(r"SigCgt:\s*(\w+)", Path(f"/proc/{process.pid}/status").read_text())
    return int(caught[1], 16) >> (number - 1) & 1


class Terminal:
    """biota term in a pseudo-terminal, and the characters that it has put there."""

    def __init__(self, *arguments):
        self.keyboard, device = pty.openpty()
        self.process = subprocess.Popen([BIOTA, "term", *arguments], stdin=device, stdout=device,
                                        stderr=subprocess.PIPE, text=True)
        os.close(device)
        self.received = b""

    def screen(self):
        rows = [[" "] * 200 for _ in range(24)]
        row = column = 0
        pieces = r"\033\[(\d+);(\d+)H|\033\[[^a-zA-Z]*.?|(.)"
        for down, across, character in re.findall(pieces, self.received.decode(errors="ignore")):
            if down:
                row, column = int(down) - 1, int(across) - 1
            elif character:
                rows[row][column] = character
                column += 1
        return "\n".join("".join(line).rstrip() for line in rows)

    def press(self, keys, expected):
        os.write(self.keyboard, keys.encode())
        deadline = time.monotonic() + 30
        while expected not in self.screen():
            assert time.monotonic() < deadline, f"no '{expected}' in:\n{self.screen()}"
            if select.select([self.keyboard], [], [], 0.1)[0]:
                self.received += os.read(self.keyboard, 1 << 16)

    def quit(self):
        """Gives the exit status and the complaints."""
        os.write(self.keyboard, b"\x11")
        try:
            while os.read(self.keyboard, 1 << 16):
                continue
        except OSError:  # It has closed its end.
            os.close(self.keyboard)
        complaints = self.process.communicate(timeout=30)[1]
        return self.process.returncode, complaints


class Release(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        os.chdir(self.home)
        os.environ.update(HOME=str(self.home), TERM="xterm", LC_ALL="C")
        for place in ("config", "data", "state"):
            os.environ[f"XDG_{place.upper()}_HOME"] = str(self.home / place)

    def restore(self, place):
        shutil.copytree(STORED / "patterns", "patterns", dirs_exist_ok=True)
        shutil.copytree(STORED / place, f"{place}/biota")
        for file in Path(place).rglob("*"):
            if file.is_file():
                file.write_text(file.read_text().replace("/PATTERNS", f"{self.home}/patterns"))

    def terminal(self, *arguments):
        terminal = Terminal(*arguments)
        self.addCleanup(terminal.process.kill)
        return terminal

    def assert_has_fields(self, report, **fields):
        self.assertEqual({name: report[name] for name in fields}, fields)

    def test_a_program_built_with_the_released_header_runs(self):
        program = os.environ["RELEASED_PROGRAM"]
        self.assertEqual(subprocess.check_output(program, text=True),
                         "state 1\n116 cells at generation 1103\n"
                         "missing.rle: No such file or directory\n")
        self.assertIn(b"libbiota.so.0\0", Path(program).read_bytes())

    def test_every_flag_is_taken(self):
        for flags in [*(f"{each} --help" for each in FLAGS), "-h", "--version",
                      *(f"--describe {reader}" for reader in ("man", "bash", "zsh"))]:
            with self.subTest(flags):
                outcome = biota(flags)
                self.assertEqual((outcome.returncode, outcome.stderr), (0, ""))

    def test_json_fields_keep_their_meaning(self):
        self.assert_has_fields(
            json.loads(biota("run xq4_153 -g 4 --engine hash --kernel portable --json").stdout),
            generation=4, population=5, bounds={"x": 1, "y": -1, "width": 3, "height": 3},
            rule="B3/S23", engine="hash", kernel="portable")
        self.assert_has_fields(json.loads(biota("run diehard -g 2^70 --json").stdout),
                               generation=2**70, population=0, bounds=None)
        self.assert_has_fields(json.loads(biota("identify glider --json").stdout),
                               kind="spaceship", period=4, dx=1, dy=1, apgcode="xq4_153")
        self.assert_has_fields(json.loads(biota("identify diehard --json").stdout),
                               kind="unknown", period=None, dx=None, dy=None, apgcode=None)
        for name, kind in (("block", "still life"), ("pulsar", "oscillator")):
            self.assert_has_fields(json.loads(biota(f"identify {name} --json").stdout), kind=kind)
        listed = {each["name"]: each for each in json.loads(biota("list --json").stdout)}
        self.assert_has_fields(listed["glider"], title="Glider", category="spaceship", period=4,
                               discoverer="Richard K. Guy")

    def test_a_seed_gives_the_same_soup(self):
        self.assertIn("\nob3ob2o$bobob2o$bobo$obobo2bo!\n",
                      biota("run --soup 8x4 --seed 7 --density 40 -o -").stdout)

    def test_exit_statuses_keep_their_meaning(self):
        for arguments, status in (("run glider", 0), ("run missing.rle", 1), ("term", 1),
                                  ("run glider --nonsense", 2), ("run", 2)):
            self.assertEqual(biota(arguments).returncode, status, arguments)

        run = subprocess.Popen([BIOTA, *"run --soup 900x900 -g 2^100 --engine sparse".split()],
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                               preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        self.addCleanup(run.kill)
        while run.poll() is None and not catches(run, signal.SIGINT):
            time.sleep(0.01)
        run.send_signal(signal.SIGINT)
        self.assertEqual(run.wait(timeout=30), 130)

    def test_every_command_can_be_given_a_key(self):
        names = [f"{group}.{name}" for group, some in COMMANDS.items() for name in some.split()]
        os.makedirs("config/biota")
        Path("config/biota/settings.ini").write_text(
            "".join(f"key.{name} = F9\n" for name in names)
            + "key.play.step = J\nkey.play.nonsense = F9\n")
        terminal = self.terminal("glider")
        terminal.press("", "Gen 0")
        terminal.press("j", "Gen 1")
        status, complaints = terminal.quit()
        self.assertEqual(status, 0)
        self.assertEqual(re.findall(r"settings.ini:(\d+)", complaints), [str(len(names) + 2)])

    def test_stored_settings_hold(self):
        self.restore("config")
        terminal = self.terminal("glider")
        terminal.press("", "30/s")
        terminal.press("c", "Theme: neon")  # The one after ember.
        self.assertEqual(terminal.quit(), (0, ""))
        self.assertEqual(Path("config/biota/settings.ini").read_text(),
                         (STORED / "config/settings.ini").read_text()
                         .replace("\ntheme = ember", "\ntheme = neon"))

    def test_a_stored_theme_gives_its_colours(self):
        self.restore("data")
        self.assertEqual(biota("render block --theme kept --zoom 4 -o a.png").stderr, "")
        corner = subprocess.check_output("convert a.png -crop 1x1+9+9 -depth 8 rgb:-".split())
        self.assertEqual(corner.hex().upper(), "0B0F1E")

    def test_stored_work_reopens_whole(self):
        self.restore("state")
        terminal = self.terminal()
        terminal.press("", "unsaved work")
        terminal.press("S", "patterns/_")  # Save as, beside the file that it came from.
        terminal.press("first\r", "Saved as")
        self.assertEqual(Path("patterns/first.rle").read_text(),
                         "#CXRLE Pos=-1,0 Gen=0\n#N Pair\n#O Someone\n#C Two cells.\n"
                         "x = 4, y = 1, rule = B36/S23:T80,60\n2obo!\n")

        terminal.press("R", "glider.rle")
        terminal.press("\r", "Pop 6")
        self.assertEqual(terminal.quit(), (0, ""))

    def test_the_stored_list_of_recent_files_is_offered(self):
        self.restore("state")
        terminal = self.terminal("--empty")
        terminal.press("", "Pop 0")
        terminal.press("\x12", "glider.rle")
        terminal.press("\r", "Pop 2")
        self.assertEqual(terminal.quit(), (0, ""))

    def test_stored_patterns_open(self):
        shutil.copytree(STORED / "patterns", "patterns")
        for ending in ("rle", "rle.gz", "mc", "mc.gz", "lif", "cells"):
            with self.subTest(ending):
                report = json.loads(biota(f"run patterns/acorn.{ending} --json").stdout)
                self.assert_has_fields(report, population=13, rule="B36/S23:T80,60",
                                       generation=0 if ending in ("lif", "cells") else 20)


if __name__ == "__main__":
    unittest.main()
