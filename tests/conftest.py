import os
import tempfile
from pathlib import Path

import pytest

from kb.catalogue import load_catalogue

# Nothing that a test starts may find real credentials or leave loopback.
for name in [
    n
    for n in os.environ
    if n.startswith(("AWS_", "SLACK_", "NODEFAIL_", "GITHUB_TOKEN", "GH_TOKEN"))
]:
    if not name.startswith("NODEFAIL_TEST_"):
        del os.environ[name]
os.environ.update(
    AWS_EC2_METADATA_DISABLED="true",
    AWS_ACCESS_KEY_ID="testing",
    AWS_SECRET_ACCESS_KEY="testing",
    AWS_DEFAULT_REGION="eu-west-1",
    AWS_ENDPOINT_URL="http://127.0.0.1:9",
    AWS_CONFIG_FILE=os.devnull,
    AWS_SHARED_CREDENTIALS_FILE=os.devnull,
    KUBECONFIG=os.devnull,
    NODEFAIL_TODAY="2027-01-04",
    NODEFAIL_SLACK_API_URL="http://127.0.0.1:9/api/",
)

# Compiled catalogues are named by their content, so all tests and runs can share them.
CATALOGUE_CACHE = Path(__file__).parent.parent / ".pytest_cache" / "catalogue"


@pytest.fixture(scope="session")
def catalogue():
    return load_catalogue(CATALOGUE_CACHE)


@pytest.fixture(scope="session")
def moto():
    from tests.loopback.aws_server import Moto  # boto3 and moto are slow to import

    server = Moto()
    yield server
    server.stop()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Kubernetes's API server."""
    from tests.loopback.kubernetes import ApiServer

    with ApiServer(tmp_path_factory.mktemp("kubernetes")) as running:
        yield running
        assert {each["verb"] for each in running.audited()} <= {"get", "list"}, "a check wrote"


@pytest.fixture(autouse=True)
def home(monkeypatch, catalogue):
    """An empty NODEFAIL_HOME, but for the compiled catalogue."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "catalogue").symlink_to(CATALOGUE_CACHE)
        monkeypatch.setenv("NODEFAIL_HOME", folder)
        yield Path(folder)
