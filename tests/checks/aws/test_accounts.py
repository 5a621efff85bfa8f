import pytest

from checks.model.target import Target, parse_target
from checks.sources.aws.accounts import load_accounts
from kb.errors import NodefailError

ROLE = "arn:aws:iam::111122223333:role/nodefail"


def test_an_account_is_seen_only_in_its_channels(tmp_path):
    file = tmp_path / "accounts.yaml"
    file.write_text(
        f"accounts:\n  prod: {{role: '{ROLE}', regions: [eu-west-1], channels: [C01]}}\n  lab: {{}}"
    )
    prod, lab = load_accounts(file)
    assert (prod.alias, prod.role, prod.regions) == ("prod", ROLE, ("eu-west-1",))
    assert [prod.is_visible_in("C01"), prod.is_visible_in("C02"), lab.is_visible_in("C01")] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "needs `accounts:`"),
        ("accounts: [", r"line \d: not valid YAML"),
        ("prod: {}\nlab: {}\nprod: {channels: ['*']}", "line 3: .*prod is given twice"),
        ("prod:\n  channels: [C01]\n  channels: ['*']", "line 3: .*channels is given twice"),
        ("prod: {}\n---\nlab: {}", "holds several YAML documents"),
        ("prod: 3", "prod: needs role"),
        ("prod: {role: admin}", "prod.role: must be a role's ARN"),
        ("prod: {channels: ['#infra']}", "prod.channels: takes channel ids"),
        ("prod: {regions: eu-west-1}", "prod.regions: must be a list"),
        ("prod: {chanels: []}", "prod.chanels"),
    ],
)
def test_a_broken_file_is_named_with_its_field(tmp_path, text, complaint):
    (file := tmp_path / "accounts.yaml").write_text(text)
    with pytest.raises(NodefailError, match=f"accounts.yaml: {complaint}"):
        load_accounts(file)


@pytest.mark.parametrize(
    ("word", "target"),
    [
        ("`shop-prod`", Target("shop-prod")),
        ("shop.k8s.example.com", Target("shop.k8s.example.com")),
        (
            "arn:aws:eks:eu-west-1:111122223333:cluster/shop",
            Target("shop", region="eu-west-1", account_id="111122223333"),
        ),
        (
            "aws:///eu-west-1a/i-0a1b2c3d4e5f60718",
            Target(instance="i-0a1b2c3d4e5f60718", region="eu-west-1"),
        ),
        ("two words", None),
        ("shop-*", None),
        ("", None),
    ],
)
def test_a_lone_word_is_read_as_a_target(word, target):
    assert parse_target(word) == target
