import pytest

from bot.digest.unknown_errors import without_values


@pytest.mark.parametrize(
    ("samples", "shown"),
    [
        (
            ["gatehouse[17]: checksum drifted on shard 4, giving up"],
            "gatehouse: checksum drifted on shard …, giving up",
        ),
        (
            ["Error: login failed for user swordfish on db.acme.internal"],
            "Error: login failed for user … on …",
        ),
        (
            ["Error: no entry 'Jane Q Doe' in \"ledger one\" (acme-billing)"],
            "Error: no entry … in …",
        ),
        (
            ["Error: cannot reach Initech with pin=4711, code: marlin"],
            "Error: cannot reach … with …, code: …",
        ),
        (
            ['level=error msg="failed to sync kube-proxy" owner=ana'],
            "… failed to sync kube-proxy …",
        ),
        (
            [
                "WardenRefusedException: the pool blue is shut",
                "WardenRefusedException: the pool red is shut",
            ],
            "WardenRefusedException: the pool … is shut",
        ),
    ],
)
def test_an_unknown_error_is_shown_without_its_values(samples, shown, catalogue):
    assert without_values(samples, catalogue.has_phrase) == shown
