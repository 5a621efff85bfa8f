"""Live checks of 20 node groups with 100 ms added to every call: concurrent against one by one."""

import copy
import time

from botocore.awsrequest import AWSResponse

from checks.judge import judge
from checks.model.target import Cluster, Target
from checks.sources.aws.connection import CALLS_AT_ONCE
from checks.sources.live import collect
from tests.loopback.aws import World
from tests.loopback.aws_server import Moto
from tests.loopback.aws_shapes import ACCOUNT, REGION

NODE_GROUPS = 20
LATENCY = 0.1


class Recording:
    """Replays moto's replies, so that the time measured is the added latency and our own work."""

    def __init__(self, world):
        self.world, self.replies, self.calls, self.latency = world, {}, [], 0.0

    def before(self, context):
        self.calls.append(context["call"])
        time.sleep(self.latency)
        if (reply := self.replies.get(self._key(context))) is None:
            return self.world.before(context)
        return AWSResponse("", 400 if "Error" in reply else 200, {}, None), copy.deepcopy(reply)

    def built(self, service, operation):
        self.replies.clear()

    def after(self, context, parsed):
        self.world.after(context, parsed)

    def answered(self, context, status, reply):
        self.replies[self._key(context)] = copy.deepcopy(reply)

    @staticmethod
    def _key(context):
        return repr((context["call"], context["request"] | {"StartTime": None}))


def main():
    moto = Moto()
    try:
        world = World(moto, catalogue=None)
        for number in range(1, NODE_GROUPS):
            template = {"id": world.make_template(), "version": "1"}
            world.add_nodegroup(f"group-{number}", launchTemplate=template)
        moto.world = recording = Recording(world)
        cluster = Cluster(world.name, REGION, ACCOUNT)

        def run(at_once):
            recording.calls.clear()
            started = time.perf_counter()
            snapshot = collect(moto.connection, cluster, Target(world.name), 600, at_once=at_once)
            return judge(snapshot), time.perf_counter() - started

        unrecorded, _ = run(CALLS_AT_ONCE)
        recording.latency = LATENCY
        (expected, one_by_one), (results, together) = run(1), run(CALLS_AT_ONCE)
    finally:
        moto.stop()
    assert results == expected == unrecorded
    print(
        f"live checks, {NODE_GROUPS} node groups, {len(recording.calls)} calls of "
        f"{LATENCY * 1000:.0f} ms: {together:.1f} s against {one_by_one:.1f} s one by one, "
        f"{one_by_one / together:.1f} times faster (target: 5)"
    )
