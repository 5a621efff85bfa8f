"""An account's role, assumed on moto."""

from datetime import UTC, datetime, timedelta

import boto3
import pytest

from checks.sources.aws.accounts import Account
from checks.sources.aws.connection import Connection
from tests.loopback.aws_shapes import REGION

OTHER = "444455556666"
LAB = Account(role=f"arn:aws:iam::{OTHER}:role/nodefail", external_id="shop")


@pytest.fixture
def source(moto, monkeypatch):
    """The session whose own credentials assume the role."""
    monkeypatch.setenv("AWS_ENDPOINT_URL", moto.url)
    return boto3.Session()


@pytest.fixture
def assumed(source):
    requests = []
    event = "provide-client-params.sts.AssumeRole"
    source.events.register(event, lambda params, **_: requests.append(dict(params)))
    return requests


def test_the_role_is_assumed_by_the_first_call_and_once_for_all_clients(source, assumed):
    connection = Connection(LAB, source)
    clients = [connection.client("sts", region) for region in (REGION, "us-east-1")]
    assert assumed == []
    assert [client.get_caller_identity()["Account"] for client in clients] == [OTHER, OTHER]
    assert assumed == [{"RoleArn": LAB.role, "RoleSessionName": "nodefail", "ExternalId": "shop"}]


def test_the_role_is_assumed_again_before_it_expires(source, assumed):
    def shorten_the_first(parsed, **_):
        if len(assumed) == 1:
            parsed["Credentials"]["Expiration"] = datetime.now(UTC) + timedelta(minutes=5)

    source.events.register("after-call.sts.AssumeRole", shorten_the_first)
    sts = Connection(LAB, source).client("sts", REGION)
    assert [sts.get_caller_identity()["Account"] for _ in range(3)] == [OTHER] * 3
    assert len(assumed) == 2
