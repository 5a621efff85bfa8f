"""A pod's requests add up as the scheduler adds them."""

import pytest

from checks.sources.kubernetes.fields import Clock, Fields
from checks.sources.kubernetes.mapper.requests import requests_of


def asks(**requests):
    return {"resources": {"requests": requests}}


SIDECAR = asks(cpu="500m") | {"restartPolicy": "Always"}


@pytest.mark.parametrize(
    ("spec", "total"),
    [
        ({"containers": [asks(cpu="1"), asks(cpu="250m")]}, {"cpu": "1250m"}),
        ({"containers": [asks(memory="1.5Gi"), asks(memory="512Mi")]}, {"memory": "2Gi"}),
        ({"initContainers": [asks(cpu="4", memory="1G")]}, {"cpu": "4", "memory": "1G"}),
        ({"initContainers": [asks(cpu="100m")]}, {"cpu": "1"}),
        ({"initContainers": [SIDECAR]}, {"cpu": "1500m"}),
        ({"initContainers": [SIDECAR, asks(cpu="2")]}, {"cpu": "2500m"}),
        ({"initContainers": [asks(cpu="2"), SIDECAR]}, {"cpu": "2"}),
        ({"overhead": {"cpu": "250m"}, **asks(cpu="3")}, {"cpu": "3250m"}),
        ({"containers": [asks(cpu="lots"), None]}, {}),
    ],
)
def test_the_requests_of_a_pod(spec, total):
    assert requests_of(Fields({"containers": [asks(cpu="1")]} | spec, Clock(), True)) == total
