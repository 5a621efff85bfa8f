import pytest

from bot.diagnosis.live.naming import asks, name_asked_for, names_among, nodes_in, phrases
from checks.model.target import Target

EXAMPLES = phrases()["examples"]


@pytest.mark.parametrize(("text", "name"), EXAMPLES["asks"].items())
def test_a_sentence_asks_for_a_cluster(text, name, catalogue):
    assert name_asked_for(text, catalogue.has_phrase) == name


@pytest.mark.parametrize(
    ("kind", "text"), [(kind, text) for kind in ("again", "everything") for text in EXAMPLES[kind]]
)
def test_a_sentence_asks_for_the_same_cluster_or_for_all(kind, text):
    assert asks(kind, text)


@pytest.mark.parametrize("text", EXAMPLES["nothing"])
def test_other_talk_of_checking_asks_for_nothing(text, catalogue):
    assert not name_asked_for(text, catalogue.has_phrase)
    assert not asks("again", text) and not asks("everything", text)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Cart-Prod's nodes are gone.", ["cart-prod"]),
        ("tag kubernetes.io/cluster/cart-prod is missing", ["cart-prod"]),
        ("cart-prod-db refuses connections", []),
        ("nodes are NotReady in prod", ["prod"]),
        ("the test cluster has no nodes", ["test"]),
        ("cluster=test\nseverity=page", ["test"]),
        ("I ran a test before it went to prod", []),
        ("it runs in test mode", []),
        ("the default storage class is gone", []),
        ("something ate the nodes of zanzibar overnight", ["zanzibar"]),
    ],
)
def test_a_listed_name_is_a_word_of_its_own_and_an_ordinary_one_needs_its_place(
    text, names, catalogue
):
    listed = ["cart-prod", "prod", "test", "default", "zanzibar"]
    assert names_among(listed, text, catalogue.has_phrase) == names


def test_a_nodes_name_gives_its_address_and_its_region():
    text = "ip-10-1-2-3.ec2.internal and i-0a1b2c3d.eu-west-1.compute.internal miss 10.0.0.2"
    assert nodes_in(text) == [
        Target(address="10.1.2.3", region="us-east-1"),
        Target(instance="i-0a1b2c3d", region="eu-west-1"),
    ]
