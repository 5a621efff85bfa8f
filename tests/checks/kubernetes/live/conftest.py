import pytest

from tests.checks.kubernetes.live.cases import check


@pytest.fixture
def judged(server, catalogue):
    def report(objects):
        server.holds(objects)
        return check(server, catalogue)

    return report
