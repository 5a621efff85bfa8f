"""A log is read in the order of time."""

import json

import pytest

from bot.diagnosis.diagnose import diagnose
from bot.inputs.documents import Input
from tests.rulebook import answers, ids, rulebook


@pytest.fixture(scope="module")
def book():
    return rulebook("""
- {id: unmapped, title: Not mapped, match: [Unable to register node ... Unauthorized]}
- id: no-cni
  kind: symptom
  match: [cni plugin not initialized]
  causes: [{rule: no-widget, how_to_tell: Look.}]
- {id: no-certificate, match: [no serving certificate available]}
- {id: no-capacity, match: [insufficient capacity]}
- {id: never-registered, match: [terminating due to registration ttl]}
- {id: no-image, match: [failed to pull image]}
- {id: no-widget, match: [the widget store is unreachable, failed to load widget]}
- {id: no-gadget, match: [the gadget quota is exceeded]}
- {id: no-container, match: [ContainerStatus from runtime service failed]}
- {id: too-many, match: [{when: {desired_size: ">{max_size}"}}]}
""")


def klog(second, message, level="I"):
    return f"{level}0304 10:{second // 60:02}:{second % 60:02}.000001       1 a.go:1] {message}"


def errors(message, *seconds):
    return [klog(second, message, "E") for second in seconds]


def work(start, end):
    return [klog(second, "Syncing rules") for second in range(start, end, 10)]


def journal(program, lines, host="ip-10-0-1-5"):
    return [f"Mar 04 {line[6:14]} {host} {program}[7]: {line}" for line in lines]


def claim(second, message, name):
    time = f"2026-03-04T10:{second // 60:02}:{second % 60:02}Z"
    return json.dumps({"level": "INFO", "time": time, "msg": message, "NodeClaim": {"name": name}})


def log(*parts):
    return "\n".join(line for part in parts for line in ([part] if isinstance(part, str) else part))


UNAUTHORIZED = "Unable to register node with API server: Unauthorized"
REGISTERED = "Successfully registered node"
READY = "Fast updating node status as it just became ready"
NO_CNI = "cni plugin not initialized"
WIDGET = "error: the widget store is unreachable"
GADGET = "error: the gadget quota is exceeded"


def test_a_milestone_ends_a_failure_and_the_report_says_where(book):
    report = diagnose(log(errors(UNAUTHORIZED, 0, 7), klog(9, REGISTERED)), book)
    assert (report.findings, report.unexplained) == ((), ())
    assert [(r.title, r.evidence[0].line) for r in report.recovered] == [("Not mapped", 3)]


def test_a_milestone_ends_the_stages_before_it_but_not_those_after_it(book):
    failures = [*errors(UNAUTHORIZED, 0), *errors(NO_CNI, 1)]
    assert ids(log(failures, klog(2, READY)), book) == []
    assert ids(log(failures, klog(2, REGISTERED)), book) == ["no-cni"]


def test_a_failure_that_stays_true_on_a_ready_node_stands(book):
    text = log(errors("no serving certificate available", 0), klog(2, READY))
    assert ids(text, book) == ["no-certificate"]


def test_a_later_stage_only_waits_for_an_earlier_one_that_fails(book):
    assert ids(log(errors(UNAUTHORIZED, 0), errors(NO_CNI, 1)), book) == ["unmapped"]


def test_a_failure_that_returns_after_its_milestone_is_quoted_where_it_returned(book):
    text = log(errors(NO_CNI, 0), klog(5, READY), work(10, 100), errors(NO_CNI, 100))
    assert answers(text, book)[0].evidence[0].line == 12


def test_another_hosts_milestone_says_nothing(book):
    failing = journal("kubelet", errors(UNAUTHORIZED, 0))
    other = journal("kubelet", [klog(5, REGISTERED)], host="ip-10-0-9-9")
    assert ids(log(failing, other), book) == ["unmapped"]


@pytest.mark.parametrize(
    ("pod", "expected"),
    [("api-5d9c7b-x2lqp", []), ("api-5d9c7b-b7n4w", []), ("cart-6f8d4c-k9z2m", ["no-image"])],
)
def test_only_the_same_pod_or_its_replacement_recovers(book, pod, expected):
    failure = errors('failed to pull image pod="shop/api-5d9c7b-x2lqp"', 0)
    started = klog(5, f'"Observed pod startup duration" pod="shop/{pod}"')
    assert ids(log(failure, started), book) == expected


def test_a_sibling_that_was_there_before_is_no_replacement(book):
    text = log(
        claim(0, "launched nodeclaim", "web-bbbbb"),
        claim(1, "insufficient capacity", "web-aaaaa"),
        claim(30, "registered nodeclaim", "web-bbbbb"),
    )
    assert ids(text, book) == ["no-capacity"]
    assert ids(log(text, claim(40, "launched nodeclaim", "web-ccccc")), book) == []


def test_a_pool_that_keeps_failing_stands_while_another_launches(book):
    rounds = [
        line
        for n in range(4)
        for line in (
            claim(180 * n, "insufficient capacity", f"gpu-aaaa{n}"),
            claim(180 * n + 20, "launched nodeclaim", f"web-bbbb{n}"),
        )
    ]
    assert ids(log(rounds), book) == ["no-capacity"]


def test_silence_is_no_proof_where_the_milestone_is_always_printed(book):
    launches = [claim(60 * n, "launched nodeclaim", f"web-bbbb{n}") for n in range(1, 9)]
    text = log(claim(0, "terminating due to registration ttl", "web-aaaaa"), launches)
    assert ids(text, book) == ["never-registered"]


def test_retries_that_stop_while_any_program_works_on_are_over(book):
    assert ids(log(errors(WIDGET, 0, 2, 6), work(10, 60)), book) == []


def test_a_failure_whose_next_turn_has_not_come_stands(book):
    rounds = [line for s in (0, 200, 400) for line in (*errors(WIDGET, s), *work(s + 1, s + 190))]
    assert ids(log(rounds), book) == ["no-widget"]


def test_a_second_try_in_the_same_words_is_a_recovery(book):
    assert ids(log(errors("failed to load widget", 0), klog(1, "loaded widget")), book) == []
    assert ids(log(errors("failed to load widget", 0), klog(1, "loaded gadget")), book) != []


def test_any_success_of_the_object_that_failed_is_a_recovery(book):
    failure = errors(f'{WIDGET} Machine="web-aaaaa"', 0)
    assert ids(log(failure, klog(1, 'is now available Machine="web-aaaaa"')), book) == []
    assert ids(log(failure, klog(1, 'is now available Machine="gpu-bbbbb"')), book) != []


def test_warnings_of_a_retry_that_come_minutes_apart_each_passed(book):
    warnings = [
        [klog(s, f"{WIDGET}, will retry", "W"), *work(s + 1, s + 190)] for s in (0, 200, 400)
    ]
    assert ids(log(*warnings), book) == []


def test_a_few_lines_of_the_same_moment_prove_nothing(book):
    assert ids(log(errors(WIDGET, 0), [klog(0, "Syncing rules")] * 4), book) == ["no-widget"]


def test_what_still_fails_leads_what_stopped(book):
    text = log(errors(WIDGET, 0, 2, 4), errors(GADGET, *range(6, 60, 5)))
    assert ids(text, book)[0] == "no-gadget"


def test_what_ordinary_work_left_behind_is_no_answer(book):
    text = log(errors(WIDGET, 0, 2), work(10, 300), errors(NO_CNI, 300, 305, 310))
    assert ids(text, book) == ["no-cni"]


def test_a_cause_printed_once_leads_its_symptom(book):
    text = log(errors(WIDGET, 0), work(10, 300), errors(NO_CNI, 300, 305, 310))
    assert ids(text, book)[0] == "no-widget"


def test_a_crash_stands_while_only_other_programs_go_on(book):
    crash = journal("widgetd", [klog(0, WIDGET, "F")])
    assert ids(log(crash, journal("sshd", work(10, 600))), book) == ["no-widget"]
    assert ids(log(crash, journal("widgetd", work(10, 600))), book) == []


def test_a_log_that_is_printed_newest_first_is_read_from_the_bottom(book):
    healthy = [*errors(UNAUTHORIZED, 0, 7), klog(14, REGISTERED)]
    failing = [klog(0, REGISTERED), *errors(UNAUTHORIZED, 7, 14)]
    assert ids(log(healthy[::-1]), book) == []
    assert ids(log(failing[::-1]), book) == ["unmapped"]


def test_an_older_log_pasted_below_is_no_recovery(book):
    text = log(errors(UNAUTHORIZED, 600, 607), "$ cat old.log", klog(0, REGISTERED), work(1, 200))
    assert ids(text, book) == ["unmapped"]


def test_another_message_of_the_thread_is_no_recovery(book):
    inputs = [Input("", log(errors(UNAUTHORIZED, 0)), True), Input("", klog(9, REGISTERED))]
    assert [finding.rule for finding in diagnose(inputs, book).answers] == ["unmapped"]


def test_someone_who_says_that_it_still_fails_keeps_the_answer(book):
    text = log(errors(WIDGET, 0, 2), work(10, 60))
    assert ids(log(text, "and it is still failing for us"), book) == ["no-widget"]
    assert ids(log(text, "does this look fine to you?"), book) == []


def test_routine_noise_is_answered_only_when_pasted_alone(book):
    noise = errors('"ContainerStatus from runtime service failed" err="NotFound"', 100)
    steps = [klog(n, f"Syncing {word}") for n, word in enumerate("abcdefghi")]
    assert ids(log(steps, noise), book) == []
    assert ids(log(noise), book) == ["no-container"]


def test_an_unknown_error_is_unexplained_only_while_it_stands(book):
    unknown = errors("the sprocket was refused", 0, 2)
    assert diagnose(log(unknown, work(10, 60)), book).unexplained == ()
    assert len(diagnose(log(unknown), book).unexplained) == 1


def test_a_plan_is_no_proof_that_a_config_works(book):
    config = "desired_size = 5\nmax_size = 2"
    assert ids(log(config, "Plan: 1 to add, 0 to change, 0 to destroy."), book) == ["too-many"]
    assert ids(log(config, "Apply complete! Resources: 1 added."), book) == []


def test_a_terraform_error_ends_with_its_own_resource_or_the_apply_but_not_a_destroy(book):
    error = "Error: the widget store is unreachable\n\n  with aws_eks_addon.a,"
    assert ids(log(error, "aws_eks_addon.a: Creation complete after 2s"), book) == []
    assert ids(log(error, "Apply complete! Resources: 1 added."), book) == []
    assert ids(log(error, "aws_eks_addon.b: Creation complete after 2s"), book) == ["no-widget"]
    assert ids(log(error, "Destroy complete! Resources: 9 destroyed."), book) == ["no-widget"]


def test_the_error_of_the_last_run_leads(book):
    text = log(f"E{WIDGET[1:]}", "aws_eks_addon.a: Creating...", f"E{GADGET[1:]}")
    assert ids(text, book)[0] == "no-gadget"


def test_what_a_run_printed_on_its_way_ends_with_its_success(book):
    run = ["Initializing...", "", "", "use this backend unless the backend changes", WIDGET[7:]]
    assert ids(log(run, "Apply complete! Resources: 1 added."), book) == []
    assert ids(log(run, "Apply complete!", "but our nodes never came up"), book) == ["no-widget"]


def test_times_of_different_clocks_are_not_compared(book):
    failure = journal("kubelet", errors(UNAUTHORIZED, 0))
    assert ids(log(failure, f"[   31.5] kubelet[7]: {REGISTERED}"), book) == []


def test_a_rollback_is_no_recovery(book):
    events = [
        "2026-03-04 10:00:00 Nodes UPDATE_FAILED the gadget quota is exceeded",
        "2026-03-04 10:01:00 Nodes UPDATE_COMPLETE",
        "2026-03-04 10:02:00 web UPDATE_ROLLBACK_COMPLETE",
    ]
    assert ids(log(events[::-1]), book) == ["no-gadget"]
    assert ids(log(events[1::-1]), book) == []


@pytest.mark.parametrize(
    "header",
    [
        "Wed 2026-03-04 {} UTC ip-10-0-1-5 kubelet[7]: ",
        "2026-03-04T{}.1+00:00 i-0a1b/messages Mar 04 10:00:00 ip-10-0-1-5 kubelet[7]: ",
        "/var/log/messages:12:Mar 04 {} ip-10-0-1-5 kubelet[7]: ",
        "    Mar 04 {} ip-10-0-1-5 kubelet[7]: ",
    ],
)
def test_a_crash_is_over_after_a_restart_whatever_stands_before_the_lines(header, book):
    lines = [*errors(f"command failed: {WIDGET}", 0), klog(5, "Kubelet version"), *work(10, 200)]
    headed = [header.format(line[6:14]) + line[40:] for line in lines]
    assert (ids(log(headed[:1]), book), ids(log(headed), book)) == (["no-widget"], [])


def test_an_error_of_several_lines_is_over_in_a_containers_log_file_too(book):
    lines = [
        *errors("sync failed err=<", 0),
        "\tthe widget store is unreachable",
        " >",
        *work(10, 200),
    ]
    assert ids(log(f"2026-03-04T10:00:00.1Z stderr F {line}" for line in lines), book) == []


def test_a_few_good_lines_do_not_end_a_failure_that_comes_and_goes(book):
    failing = errors(WIDGET, 0, 9, 11, 20, 31, 33, 35, 37)
    served = [klog(second, "lookup completed") for second in (39, 41, 43)]
    assert ids(log(failing, served), book) == ["no-widget"]


def test_a_crash_that_a_restart_got_past_yields_to_the_trouble_that_came_next(book):
    crash = [*errors(f"command failed: {WIDGET}", 0), klog(5, "Kubelet version")]
    later = sorted(
        [*work(10, 200), *errors(GADGET, *range(12, 210, 15))], key=lambda line: line[1:]
    )
    assert ids(log(crash, later), book) == ["no-gadget"]


def test_a_log_that_ends_on_the_next_attempt_still_fails(book):
    attempt = "Resizing the widget store"
    lines = [klog(0, attempt), *errors(WIDGET, 1), *work(10, 300)]
    assert ids(log(lines), book) == []
    assert ids(log(lines, klog(300, attempt)), book) == ["no-widget"]


def test_some_chatter_does_not_stand_in_for_a_milestone(book):
    assert ids(log(errors(UNAUTHORIZED, 0), work(5, 45)), book) == ["unmapped"]


@pytest.mark.parametrize(
    "around", ["our nodes never come up\n{}", "{}\nand no node has come up yet"]
)
def test_silence_is_no_all_clear_against_a_complaint_but_a_milestone_is(around, book):
    assert ids(around.format(log(errors(WIDGET, 0), work(10, 300))), book) == ["no-widget"]
    report = diagnose(around.format(log(errors(UNAUTHORIZED, 0), klog(9, REGISTERED))), book)
    assert (report.answers, report.unknown_headline) == ((), "This log does not show the cause")
