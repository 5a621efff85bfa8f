import pytest

from bot.diagnosis.live.target import read_check_request
from checks.model.target import Target


@pytest.mark.parametrize(
    ("text", "target", "is_certain"),
    [
        ("`shop-prod`?", Target("shop-prod"), False),
        ("<http://a.k8s.local|a.k8s.local>", Target("a.k8s.local"), False),
        ("Please check the cluster shop-prod", Target("shop-prod"), True),
        (
            "check shop —nodepool=spot --account lab",
            Target("shop", nodepool="spot", alias="lab"),
            True,
        ),
        ("aws:///eu-west-1a/i-0a1b2c3d", Target(instance="i-0a1b2c3d", region="eu-west-1"), True),
        ("check again", None, True),
    ],
)
def test_a_short_message_asks_for_a_check(text, target, is_certain):
    wish = read_check_request(text)
    assert (wish.target, wish.is_certain, wish.problem) == (target, is_certain, "")


@pytest.mark.parametrize("text", ["", "check why nodes fail", "kubelet --node-ip x", "shop\nprod"])
def test_other_text_is_a_paste(text):
    assert read_check_request(text) is None


def test_a_wrong_option_is_explained():
    assert "--nodegroup" in read_check_request("check shop --group web").problem
