"""`nodefail check --kubernetes` on 1,000 nodes and 30,000 pods: the real process and API server.

AWS is moto, whose replies are replayed so that its own slowness does not count.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx

from tests.checks.kubernetes import api_objects as api
from tests.loopback.aws import World
from tests.loopback.aws_server import Moto
from tests.loopback.aws_shapes import ACCOUNT, REGION
from tests.loopback.bot import ROOT
from tests.loopback.kubernetes import PROGRAMS, ApiServer

NODES, PODS_EACH = 1000, 30
AGENTS = ("aws-node", "kube-proxy", "ebs-csi-node", "eks-pod-identity-agent")
DOWN, DRAINING, WAITING = 200, 20, 3000
FULL = "0/1000 nodes are available: 200 node(s) had untolerated taint {node.kubernetes.io/not-ready: }, 800 Insufficient cpu."  # noqa: E501


def lifelike(made):
    """A real pod or node is about 10 kB, most of it managed fields, environment and images."""
    fields = {f"f:field-{n}": {"f:name": {}, "f:value": {}} for n in range(110)}
    managed = {"manager": "kubelet", "operation": "Update", "fieldsType": "FieldsV1"}
    made["metadata"]["managedFields"] = [managed | {"fieldsV1": fields}]
    for container in made["spec"].get("containers", ()):
        container["env"] = [{"name": f"SETTING_{n}", "value": "x" * 100} for n in range(30)]
    if made["kind"] == "Node":
        images = [f"registry.example/app-{n}@sha256:{n:064}" for n in range(40)]
        made["status"]["images"] = [{"names": [name], "sizeBytes": 1} for name in images]
    return made


def node(number, instance, *conditions, **spec):
    spec["providerID"] = f"aws:///{REGION}a/{instance}"
    return lifelike(api.node(number, *conditions, version="v1.31.9", spec=spec, pods="110"))


def application(number, place, **more):
    return lifelike(api.pod(f"team-{place}/app-{number % 50}-{number}", **more))


def healthy(instances, role):
    yield api.aws_auth(role)
    yield from (api.daemon_set(f"kube-system/{name}", NODES) for name in AGENTS)
    for number, instance in enumerate(instances, 1):
        yield node(number, instance)
        yield from (lifelike(api.pod(f"kube-system/{name}-{number}", number)) for name in AGENTS)
        for place in range(PODS_EACH - len(AGENTS)):
            yield (pod := application(number, place, on=number))
            if place < 5:
                yield api.event(pod, "Unhealthy" if place else "Pulled", "probe failed", 30)


def outage(instances):
    no_cni = api.condition("Ready", "False", "KubeletNotReady", api.NO_CNI)
    for number, instance in enumerate(instances[:DOWN], 1):
        yield node(number, instance, no_cni)
        yield lifelike(api.pod(f"kube-system/aws-node-{number}", number, "CrashLoopBackOff", 9))
    for number, instance in enumerate(instances[DOWN : DOWN + DRAINING], DOWN + 1):
        yield node(number, instance, unschedulable=True)
    for number in range(WAITING):  # in place of pods that ran, so that there are still 30,000
        yield (pod := application(number % NODES + 1, number // NODES, why=FULL))
        yield api.event(pod, "FailedScheduling", FULL, 1)


class Replay(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with self.server.lock:
            if (
                key := (self.path, body[:20] if b"StartTime" in body else body)
            ) not in self.server.replies:
                url, headers = self.server.moto + self.path, dict(self.headers)
                reply = httpx.request(self.command, url, content=body, headers=headers, timeout=600)
                self.server.replies[key] = reply
        reply = self.server.replies[key]
        self.send_response(reply.status_code)
        self.send_header("x-amzn-ErrorType", reply.headers.get("x-amzn-ErrorType", ""))
        self.end_headers()
        self.wfile.write(reply.content)

    do_POST = do_GET

    def log_message(self, *_):
        pass


def replaying(moto):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Replay)
    server.moto, server.replies, server.lock = moto.url, {}, threading.Lock()
    server.handle_error = lambda *_: None  # the run that fills it gives up on slow replies
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def check(name, aws):
    """The report, the seconds and the most megabytes."""
    keys = dict.fromkeys(("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"), "testing")
    env = os.environ | keys | {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{aws.server_port}"}
    env |= {"AWS_EC2_METADATA_DISABLED": "true", "AWS_MAX_ATTEMPTS": "1"}
    command = [sys.executable, "-m", "bot", "check", name, "--region", REGION, "--kubernetes"]
    # A child starts with its parent's peak of memory, so a small process stands between.
    between = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:]); print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"  # noqa: E501
    started = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", between, *command, "--json"], cwd=ROOT, env=env, stdout=-1, text=True
    )
    *report, kilobytes = done.stdout.splitlines()
    return (
        json.loads(report[0]) if report else {},
        time.perf_counter() - started,
        int(kilobytes) / 1024,
    )


def measure(label, name, aws, server):
    known = -1
    while known < (known := len(aws.replies)):
        check(name, aws)
        with aws.lock:
            pass
    before = len(server.audited())
    runs = [check(name, aws) for _ in range(3)]
    requests = (len(server.audited()) - before) // len(runs)
    report, seconds, _ = sorted(runs, key=lambda run: run[1])[1]
    print(
        f"{label}: {seconds:.1f} s (limit 20), {max(run[2] for run in runs):.0f} MB (limit 400), "
        f"{requests} requests to Kubernetes; found {[f['rule'] for f in report['findings']]}"
    )
    for result in report["checks"]:
        if result["check"] in ("kubernetes", "instances-joined"):
            print(f"  {result['status']}: {result['detail']}")


def main():
    from moto.backends import get_backend

    if not all(map(shutil.which, PROGRAMS)):
        print(f"skipped: it needs {', '.join(PROGRAMS)} on the PATH")
        return
    moto = Moto()
    with (
        tempfile.TemporaryDirectory() as folder,
        ApiServer(Path(folder), "--watch-cache=true") as server,
    ):
        world = World(moto, catalogue=None)
        where = {"SubnetId": world.make_subnet("10.0.32.0/19"), "ImageId": world.make_image()}
        instances = [each for _ in range(10) for each in world.instances(NODES // 10, **where)]
        for instance in get_backend("ec2")[ACCOUNT][REGION].all_instances():
            instance.add_tags(
                dict.fromkeys(("eks:cluster-name", "aws:eks:cluster-name"), world.name)
            )
            addresses = ({"PrivateIpAddress": f"100.64.0.{n}"} for n in range(PODS_EACH))
            instance.nics[0].private_ip_addresses += [
                each | {"Primary": False} for each in addresses
            ]
        cluster = get_backend("eks")[ACCOUNT][REGION].clusters[world.name]
        cluster.endpoint, cluster.certificate_authority = server.as_eks(world.name).values()
        aws = replaying(moto)
        server.load(healthy(instances, world.role))
        measure(f"{NODES:,} nodes, {NODES * PODS_EACH:,} pods", world.name, aws, server)
        server.load(outage(instances))
        label = f"{DOWN} of them down, {DRAINING} draining, {WAITING:,} pods waiting"
        measure(label, world.name, aws, server)
    moto.stop()
