"""A preflight beside `diagnose`, beside checkov on the same folders, and at ten times the files."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.configs import EXAMPLE, write_small_configs
from bot.diagnosis.preflight.run import preflight
from bot.home import open_catalogue

KNOWN_ERROR = EXAMPLE.parent.parent / "terraform-apply.log"
NODEFAIL = (sys.executable, "-m", "bot")
GROUP = """
resource "aws_iam_role" "nodes_N" {
  name               = "nodes_N"
  assume_role_policy = jsonencode({ Statement = [{
    Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" }
  }] })
}
resource "aws_iam_role_policy_attachment" "nodes_N" {
  for_each = toset([
    "AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy", "AmazonEC2ContainerRegistryPullOnly"
  ])
  role       = aws_iam_role.nodes_N.name
  policy_arn = "arn:aws:iam::aws:policy/${each.key}"
}
resource "aws_launch_template" "nodes_N" {
  block_device_mappings {
    device_name = "/dev/xvda"
    ebs { volume_size = 80 }
  }
}
resource "aws_eks_node_group" "nodes_N" {
  cluster_name   = module.eks.cluster_name
  node_role_arn  = aws_iam_role.nodes_N.arn
  subnet_ids     = module.vpc.private_subnets
  instance_types = [for family in ["m6i", "m7i"] : "${family}.large"]
  launch_template {
    id      = aws_launch_template.nodes_N.id
    version = aws_launch_template.nodes_N.latest_version
  }
  scaling_config {
    min_size     = 1
    desired_size = 2
    max_size     = 4
  }
}
"""


def write(top, roots, groups):
    for root in range(roots):
        folder = top / f"cluster-{root}"
        folder.mkdir(parents=True)
        shutil.copy(EXAMPLE, folder)
        for group in range(groups):
            (folder / f"group-{group}.tf").write_text(GROUP.replace("nodes_N", f"nodes_{group}"))
    return str(top)


def cpu_seconds():
    """Of this process and of those that it has waited for."""
    return sum(os.times()[:4])


def best(work, runs=3):
    times = []
    for _ in range(runs):
        started = cpu_seconds()
        work()
        times.append(cpu_seconds() - started)
    return min(times)


def command(*words):
    def run():
        offline = os.environ | {"CKV_SKIP_PACKAGE_UPDATE_CHECK": "true"}
        assert subprocess.run(words, capture_output=True, env=offline).returncode in (0, 1)

    return run


def beside_diagnose(top):
    thirty = best(command(*NODEFAIL, "preflight", *write_small_configs(top)), runs=5)
    one = best(command(*NODEFAIL, "diagnose", KNOWN_ERROR), runs=5)
    print(
        f"thirty small configs, start to exit: {thirty:.2f} s against {one:.2f} s for `diagnose`, "
        f"{thirty / one:.1f} times as long (target: 4)",
        flush=True,
    )


def main():
    """NODEFAIL_BENCH_FOLDERS adds folders of your own, with colons between them."""
    catalogue, checkov = open_catalogue(), shutil.which("checkov")
    own = filter(None, os.environ.get("NODEFAIL_BENCH_FOLDERS", "").split(":"))
    with tempfile.TemporaryDirectory() as temporary:
        beside_diagnose(Path(temporary, "small"))
        sizes = [(1, 3), (10, 3), (100, 3), (1, 30), (1, 300)]
        folders = {size: write(Path(temporary, str(size)), *size) for size in sizes}
        named = {
            f"{r} roots of {g + 1} files": folders[r, g] for r, g in [(1, 3), (10, 3), (1, 30)]
        }
        for name, folder in (named | {each: each for each in own}).items():
            ours = best(command(*NODEFAIL, "preflight", folder))
            said = f"preflight, {name}: {ours:.2f} s"
            if checkov:
                theirs = best(command(checkov, "-d", folder, "--skip-download", "--quiet"))
                said += f"; checkov {theirs:.1f} s, {theirs / ours:.1f} times as long (target: 10)"
            print(said if checkov else f"{said}; checkov is not on the path", flush=True)
        for what, *pair in [("roots", (10, 3), (100, 3)), ("files in a root", (1, 30), (1, 300))]:
            few, many = (best(lambda s=size: preflight(folders[s], catalogue)) for size in pair)
            print(
                f"ten times the {what}, without the start: {many:.2f} s against {few:.2f} s, "
                f"{many / few:.1f} times as long (target: 10)"
            )


if __name__ == "__main__":
    main()
