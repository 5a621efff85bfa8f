"""`nodefail diagnose` from start to exit: beside the last release, and at its limit of size."""

import io
import os
import subprocess
import tarfile
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.inputs.kubectl_outputs import OUTPUTS
from benchmarks.inputs.logs import ERROR, largest_texts
from benchmarks.measuring import NODEFAIL, run, seconds, seconds_and_megabytes

RELEASE = "a507c3e"
ROOT = Path(__file__).parent.parent
ERRORS = {
    "Terraform's error": ERROR,
    "a health issue": "NodeCreationFailure: Instances failed to join the kubernetes cluster",
}
TURNS = 15


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        ours = partial(_diagnose, ROOT, folder / "home")
        print(f"the first run, which compiles: {seconds(partial(ours, ERROR), runs=1):.1f} s")
        if _unpack_release(folder / "release"):
            theirs = partial(_diagnose, folder / "release", folder / "its-home")
            for name, error in ERRORS.items():
                # In turns, so that a busy moment costs both alike.
                times = [
                    [seconds(partial(each, error), runs=1) for each in (ours, theirs)]
                    for _ in range(TURNS)
                ]
                now, then = map(min, zip(*times, strict=True))
                print(f"{name}: {now:.2f} s, {now / then:.2f}x as long as at {RELEASE} (goal: 1)")
        else:
            print(f"not compared with {RELEASE}, which this clone lacks")
        for name, text in largest_texts():
            _at_the_limit(name, text, folder)
        for name, (make, most) in OUTPUTS.items():
            _at_the_limit(name, make(most), folder)


def _at_the_limit(name: str, text: str, folder: Path) -> None:
    size = (file := folder / "large.txt").write_text(text, "utf-8")
    time, peak = seconds_and_megabytes(*NODEFAIL, "diagnose", file)
    print(f"{size / 1e6:.1f} MB of {name}: {time:.1f} s, {peak:.0f} MB (goal: 500)", flush=True)


def _diagnose(tree: Path, home: Path, text: str) -> None:
    env = os.environ | {"NODEFAIL_HOME": str(home), "PYTHONPATH": str(tree)}
    assert b"confidence" in run(*NODEFAIL, "diagnose", "--json", "--text", text, cwd=tree, env=env)


def _unpack_release(folder: Path) -> bool:
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode == 0:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
    return archive.returncode == 0
