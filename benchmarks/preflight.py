"""A preflight beside `diagnose`, beside checkov on the same folders, and at ten times the files."""

import os
import shutil
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.inputs.configs import EXAMPLE, write_roots, write_small_configs
from benchmarks.measuring import NODEFAIL, run, seconds
from bot.diagnosis.preflight.run import preflight
from bot.home import open_catalogue

KNOWN_ERROR = EXAMPLE.parent.parent / "terraform-apply.log"


def command(*words):
    return partial(run, *words, env=os.environ | {"CKV_SKIP_PACKAGE_UPDATE_CHECK": "true"})


def beside_diagnose(top):
    thirty = seconds(command(*NODEFAIL, "preflight", *write_small_configs(top)))
    one = seconds(command(*NODEFAIL, "diagnose", KNOWN_ERROR))
    print(
        f"thirty small configs, start to exit: {thirty:.2f} s against {one:.2f} s for `diagnose`, "
        f"{thirty / one:.1f} times as long (goal: 4)",
        flush=True,
    )


def main():
    """NODEFAIL_BENCH_FOLDERS adds folders of your own, with colons between them."""
    catalogue, checkov = open_catalogue(), shutil.which("checkov")
    own = filter(None, os.environ.get("NODEFAIL_BENCH_FOLDERS", "").split(":"))
    with tempfile.TemporaryDirectory() as temporary:
        beside_diagnose(Path(temporary, "small"))
        sizes = [(1, 3), (10, 3), (100, 3), (1, 30), (1, 300)]
        folders = {size: write_roots(Path(temporary, str(size)), *size) for size in sizes}
        named = {
            f"{r} roots of {g + 1} files": folders[r, g] for r, g in [(1, 3), (10, 3), (1, 30)]
        }
        for name, folder in (named | {each: each for each in own}).items():
            ours = seconds(command(*NODEFAIL, "preflight", folder))
            said = f"preflight, {name}: {ours:.2f} s"
            if checkov:
                theirs = seconds(
                    command(checkov, "-d", folder, "--skip-download", "--quiet"), runs=3
                )
                said += f"; checkov {theirs:.1f} s, {theirs / ours:.1f} times as long (goal: 10)"
            print(said if checkov else f"{said}; checkov is not on the path", flush=True)
        for what, *pair in [("roots", (10, 3), (100, 3)), ("files in a root", (1, 30), (1, 300))]:
            few, many = (seconds(partial(preflight, folders[size], catalogue), 3) for size in pair)
            print(
                f"ten times the {what}, without the start: {many:.2f} s against {few:.2f} s, "
                f"{many / few:.1f} times as long (goal: 10)"
            )
