"""Kubeconfigs as people have them, and the EKS token."""

import base64
import json
import os
import signal
import socket
import time
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import boto3
import pytest
import yaml

from checks.model.aws.eks import ControlPlane
from checks.model.gap import UNLISTED
from checks.model.kubernetes import Kubernetes, Node, Objects
from checks.model.target import Cluster
from checks.sources.aws.accounts import own_account
from checks.sources.aws.connection import Connection
from checks.sources.kubernetes.live.eks import token
from checks.sources.kubernetes.live.kubeconfig import Context
from checks.sources.kubernetes.live.reading import Reading
from checks.sources.kubernetes.live.trial import try_each
from checks.sources.kubernetes.live.ways import through
from checks.sources.own_cluster import if_own
from kb.errors import NodefailError
from tests.loopback.authenticator import PREFIX, is_signed_for
from tests.loopback.bot import free_port
from tests.loopback.relay import Relay

EXEC = "client.authentication.k8s.io/v1"
pytestmark = pytest.mark.filterwarnings("error::FutureWarning")


def changed(server, folder, cluster=None, user=None, encoding="utf-8"):
    config = json.loads(Path(server.kubeconfig()).read_text())
    config["clusters"][0]["cluster"] |= cluster or {}
    config["users"][0]["user"] = user or config["users"][0]["user"]
    (file := folder / "config").write_text(yaml.safe_dump(config), encoding, newline="\r\n")
    return str(file)


def refusal(file, seconds=120):
    reading = Reading(Context(file).connect, time.monotonic() + seconds, try_each)
    return " ".join(gap.reason for gap in reading.objects().unread)


def plugin(script, command="sh"):
    return {"exec": {"apiVersion": EXEC, "command": command, "args": ["-c", script], "env": None}}


def printing(**status):
    said = json.dumps({"apiVersion": EXEC, "kind": "ExecCredential", "status": status})
    return f"printf %s '{said}'"


def inline(file):
    return base64.b64encode(file.read_bytes()).decode()


def test_each_kind_of_kubeconfig_lets_us_in(server, tmp_path, recwarn):
    certificate, key = server.client_pair
    (tmp_path / "token").write_text("nodefail\n")
    (tmp_path / "sh").symlink_to("/bin/sh")
    pair = {"clientCertificateData": certificate.read_text(), "clientKeyData": key.read_text()}
    ways = [
        {"user": {"client-certificate-data": inline(certificate), "client-key-data": inline(key)}},
        {
            "user": {
                "client-certificate": os.path.relpath(certificate, tmp_path),
                "client-key": str(key),
            }
        },
        {"user": {"tokenFile": "token"}},
        {
            "user": plugin(
                f"echo noise >&2; echo ran >> {tmp_path}/runs; {printing(token='nodefail', expirationTimestamp='2020-01-01T00:00:00Z')}"
            )
        },
        {"user": plugin(printing(**pair), "./sh")},
        {"cluster": {"insecure-skip-tls-verify": True, "tls-server-name": "other"}},
        {"cluster": {"server": server.url + "/"}},
        {"encoding": "utf-8-sig"},
    ]
    for way in ways:
        assert refusal(changed(server, tmp_path, **way)) == "", way
    assert (tmp_path / "runs").read_text() == "ran\n"
    assert not [each for each in recwarn if "Unverified" in str(each.message)]


@pytest.mark.parametrize(
    ("cluster", "user", "why"),
    [
        ({}, plugin("", "no-such-aws"), "the context gave no credentials"),
        ({}, plugin("echo hunter22 >&2; exit 1"), "the context gave no credentials"),
        ({}, plugin("echo hunter22"), "the context gave no credentials"),
        ({}, {"token": "hunter22\nx"}, "not as expected"),
        ({}, {"token": "hunter22", "client-key": "lost"}, "File does not exist"),
        ({}, {"client-certificate-data": "QQ==", "client-key-data": "QQ=="}, "TLS with"),
        ({"certificate-authority-data": "DATA+OMITTED"}, None, "TLS with"),
        ({"server": "127.0.0.1"}, None, "lacks its https://"),
        ({"server": "https://127.0.0.1:{free}"}, None, "127.0.0.1 did not answer"),
        ({"tls-server-name": "other"}, None, "TLS with 127.0.0.1 failed"),
        ({"proxy-url": "http://me:hunter22@127.0.0.1:{free}"}, None, "the proxy did not connect"),
    ],
)
def test_a_context_that_does_not_serve_gets_its_cause(server, tmp_path, cluster, user, why):
    cluster = {name: value.format(free=free_port()) for name, value in cluster.items()}
    said = refusal(changed(server, tmp_path, cluster, user))
    assert (why in said, "hunter22" in said) == (True, False), said


def test_a_plugin_or_a_server_that_hangs_is_given_up(server, tmp_path):
    hanging = plugin(f"echo $$ > {tmp_path}/pid; exec sleep 60")
    assert "no credentials came in time" in refusal(changed(server, tmp_path, user=hanging), 1)
    os.kill(int((tmp_path / "pid").read_text()), signal.SIGKILL)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        url = f"https://127.0.0.1:{mute.getsockname()[1]}"
        assert "did not answer" in refusal(changed(server, tmp_path, {"server": url}), 1)


def test_no_token_is_sent_in_the_clear(server, tmp_path):
    with Relay(server) as relay:
        assert refusal(changed(server, tmp_path, {"server": relay.url})) == ""
        assert not any("Authorization" in headers for _, headers in relay.requests)


def test_of_several_files_the_first_to_say_decides(tmp_path, monkeypatch):
    for name in ("a", "b"):
        contexts = [{"name": each, "context": {"cluster": name}} for each in ("a", "b")]
        clusters = [{"name": name, "cluster": {"server": "127.0.0.1"}}]
        config = {"current-context": name, "contexts": contexts, "clusters": clusters}
        (tmp_path / name).write_text(json.dumps(config))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("KUBECONFIG", f"{os.devnull}::~/none:~/a:~/b")
    assert (Context().name, Context(name="b").cluster) == ("a", "a")
    with pytest.raises(NodefailError, match=r"has no context c$"):
        through("", "c")(0)


@pytest.mark.parametrize(
    ("content", "context", "why"),
    [
        (None, "", "no such kubeconfig"),
        (b"", "", "it is empty"),
        (b"kind: Config", "", "no current context; it has none"),
        (b"just words", "", "is not a kubeconfig$"),
        (b"users:\n- token: hunter22: x\n", "", "not valid YAML at line 2$"),
        ("kind: Config".encode("utf-16"), "", "is not UTF-8; save it as that"),
        (b"contexts: [{name: lab}]", "prod", "no context prod; it has lab"),
        (b"contexts: [{name: lab, context: {cluster: x}}]", "lab", "with name x$"),
    ],
)
def test_a_bad_kubeconfig_gets_its_cause(tmp_path, content, context, why):
    if content is not None:
        (tmp_path / "config").write_bytes(content)
    with pytest.raises(NodefailError, match=why):
        Context(str(tmp_path / "config"), context)


@pytest.mark.parametrize(
    ("region", "endpoints", "host", "signed_in"),
    [
        ("eu-west-1", "regional", "sts.eu-west-1.amazonaws.com", "eu-west-1"),
        ("eu-west-1", "legacy", "sts.amazonaws.com", "us-east-1"),
        ("cn-north-1", "regional", "sts.cn-north-1.amazonaws.com.cn", "cn-north-1"),
        ("us-gov-west-1", "regional", "sts.us-gov-west-1.amazonaws.com", "us-gov-west-1"),
    ],
)
def test_a_token_is_signed_for_the_sts_that_it_names(
    monkeypatch, region, endpoints, host, signed_in
):
    """Signing calls nobody."""
    monkeypatch.delenv("AWS_ENDPOINT_URL", raising=False)
    monkeypatch.setenv("AWS_STS_REGIONAL_ENDPOINTS", endpoints)
    connection = Connection(own_account(), boto3.Session("testing", "testing", "a/session+token"))
    for name in ("shop", "lab"):
        made = token(connection, Cluster(name, region, ""))
        assert is_signed_for(made, name)
    url = urlsplit(base64.urlsafe_b64decode(made.removeprefix(PREFIX) + "==").decode())
    assert (url.netloc, parse_qs(url.query)["X-Amz-Credential"][0].split("/")[2]) == (
        host,
        signed_in,
    )


@pytest.mark.parametrize(
    ("url", "instances", "why"),
    [
        ("https://ab.gr7.eu-west-1.eks.amazonaws.com:443", (), ""),
        ("https://cd.gr7.us-east-1.eks.amazonaws.com", (), "leads to another cluster"),
        ("https://teleport.example", (), "no node of the context is an instance of shop"),
        ("https://teleport.example", UNLISTED, "nothing shows that the context is of shop"),
    ],
)
def test_objects_count_only_if_they_are_known_to_be_the_clusters_own(url, instances, why):
    eks = ControlPlane(endpoint="https://AB.gr7.eu-west-1.eks.amazonaws.com")
    objects = Kubernetes(nodes=Objects((Node(name="a", instance="i-0123456789abcdef0"),)))
    kept = if_own(objects, url, Cluster("shop", "eu-west-1", ""), eks, instances)
    assert why in kept.unread[0].reason and not kept.nodes if why else kept == objects
