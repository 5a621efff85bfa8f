from contextlib import closing

from bot.history.database import open_database
from bot.history.team_rules import Origin, TeamRules
from bot.settings import Settings
from bot.teaching.knowledge import Knowledge
from bot.teaching.lessons import Lesson, make_rule


def test_only_a_question_that_a_new_rule_bears_on_waits_and_a_broken_file_stops_nothing(
    monkeypatch, tmp_path, caplog
):
    monkeypatch.setenv("NODEFAIL_RULES_DIR", str(tmp_path))
    with closing(open_database(Settings())) as database:
        knowledge = Knowledge(TeamRules(database))
        before = knowledge.edition
        TeamRules(database).save(
            make_rule(Lesson("the warden is asleep", "Night.", "Wait."), "ana", []), Origin("U1")
        )
        assert knowledge.is_current_for("something else")
        assert not knowledge.is_current_for("Error: The warden\nis asleep!")

        (tmp_path / "team.yaml").write_text("id: half-a-rule")
        knowledge.catch_up()
        knowledge.catch_up()
    assert knowledge.edition is before
    (complaint,) = caplog.messages
    assert "team.yaml" in complaint
