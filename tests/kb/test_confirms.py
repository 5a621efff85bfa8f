"""A built-in `confirm` changes nothing, says what proves the cause, and is there when needed."""

from functools import partial

import pytest

from tests.kb.advice import problems
from tests.kb.advice.confirms import changing_confirms, missing_proofs, unconfirmed_causes
from tests.kb.advice.effects import changes
from tests.kb.advice.shell import commands
from tests.rulebook import rulebook


def causes_without_a_confirm(rules):
    return problems(partial(unconfirmed_causes, rules_by_id={r.id: r for r in rules}), rules)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("kubectl -n get label node a b=c", True),
        ("kubectl get pods -o name | xargs kubectl delete", True),
        ("kubectl rollout restart ds/a", True),
        ("kubectl apply -f a --dry-run=none", True),
        ("aws --region a eks update-addon", True),
        ("aws ec2 modify-volume --no-dry-run", True),
        ("terraform init && terraform apply", True),
        ("helm upgrade a b", True),
        ("eksctl create cluster -f a", True),
        ("kops update cluster --yes", True),
        ("sudo systemctl restart kubelet", True),
        ("kubectl apply -f a --dry-run=server", False),
        ("kubectl auth can-i delete pods", False),
        ("kubectl rollout status ds/a", False),
        ("kubectl set env ds/a --list", False),
        ("aws ec2 run-instances --dry-run", False),
        ("aws eks describe-update --name a", False),
        ("journalctl -u kubelet | grep -E 'panic|reboot|oom'", False),
        ("terraform plan", False),
        ("kops update cluster", False),
    ],
)
def test_a_command_that_changes_something_is_found(code, expected):
    assert any(map(changes, commands(code))) == expected


def test_a_confirm_needs_a_proof_and_a_listed_cause_a_confirm():
    rules = rulebook("""
    - {id: proved, confirm: uptime, proof: The load is high.}
    - {id: unproved, confirm: uptime}
    - {id: bare}
    - {id: helped}
    - id: slow
      kind: symptom
      confirm: uptime
      causes:
        - {rule: proved, how_to_tell: Look.}
        - {rule: bare, how_to_tell: Look.}
        - {rule: helped, how_to_tell: Look., confirm: uptime}
    """).rules()
    assert problems(missing_proofs, rules) == "unproved: confirm needs a proof"
    assert causes_without_a_confirm(rules) == (
        "slow: lists bare, and neither that rule nor the entry has a confirm"
    )


@pytest.mark.parametrize("check", [changing_confirms, missing_proofs])
def test_built_in_rules_have_no(check, catalogue):
    assert not (found := problems(check, catalogue.rules())), found


def test_every_cause_in_a_differential_can_be_confirmed(catalogue):
    assert not (found := causes_without_a_confirm(catalogue.rules())), found


def test_a_confirm_that_only_nitro_takes_says_so(catalogue):
    rules = (r for r in catalogue.rules() if not r.id.startswith("automode-"))  # all on Nitro
    assert [r.id for r in rules if "--latest" in r.confirm and "Xen" not in r.proof] == []
