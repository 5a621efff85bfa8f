"""Live checks in `nodefail chat`: the real process and moto."""

import pytest

from tests.bot.cli.test_chat import chat
from tests.loopback.aws import World
from tests.loopback.aws_shapes import REGION
from tests.loopback.pastes import JOIN


@pytest.fixture
def broken(moto, catalogue, monkeypatch):
    monkeypatch.setenv("AWS_ENDPOINT_URL", moto.url)
    monkeypatch.setenv("AWS_DEFAULT_REGION", REGION)
    monkeypatch.setenv("AWS_MAX_ATTEMPTS", "1")
    world = World(moto, catalogue)
    world.route()
    return world


def test_a_named_cluster_is_checked_only_while_live_checks_are_on(broken, monkeypatch):
    texts = (f"{JOIN} in {broken.name}", "is that safe?", "check again", "check ledger-prod")
    _, (first, _, again, _), _ = chat(*({"text": text} for text in texts))
    assert not first["checks"] and "live checks are off" in again["reply"]

    monkeypatch.setenv("NODEFAIL_LIVE_CHECKS", "true")
    status, (first, safe, again, missing), _ = chat(*({"text": text} for text in texts))
    leads = {each["findings"][0]["rule"] for each in (first, safe, again)}
    assert (status, leads) == (0, {"nodes-have-no-route-out"})
    assert broken.subnet in first["reply"] and "Checked" not in safe["reply"]
    assert "Still failing" in again["reply"] and "no cluster ledger-prod" in missing["reply"]
