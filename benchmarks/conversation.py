"""Each kind of turn, and a long thread against a short one."""

import json
import subprocess
import sys
from functools import partial
from itertools import cycle, islice

from benchmarks.inputs.logs import ci_log
from benchmarks.measuring import seconds
from bot.conversation.converse import converse
from bot.conversation.events import Message
from bot.home import open_catalogue

OPENING = "the new workers never show up in shop-prod"
TURNS = {
    "a denial": "the NAT is fine",
    "an output": "```\nNAME          STATUS     ROLES    AGE   VERSION\n"
    "ip-10-0-1-2   Ready      <none>   4d    v1.33.1\n```",
    "a stock question": "how do I check?",
    "an open question": "do I have to recreate the node group afterwards?",
    "an aside": "we had something like this on the old cluster last year",
}


def main() -> None:
    catalogue = open_catalogue()

    def talk(texts: list[str]) -> None:
        thread, events = None, []
        for number, text in enumerate(texts):
            events.append(Message(str(number), text))
            thread, _ = converse(thread, events, catalogue)

    def next_turn(opening: str, text: str) -> float:
        events = [Message("0", opening), Message("1", text)]
        return seconds(
            partial(converse, converse(None, events[:1], catalogue)[0], events, catalogue)
        )

    print(f"an opening: {1000 * seconds(partial(talk, [OPENING])):.0f} ms")
    for name, text in TURNS.items():
        print(f"{name}: {1000 * next_turn(OPENING, text):.0f} ms")
    print(f"a question after a 1 MB log: {1000 * next_turn(ci_log(1_000_000), 'why?'):.0f} ms")
    short, long = (
        seconds(partial(talk, [OPENING, *islice(cycle(TURNS.values()), turns)]), runs=3)
        for turns in (20, 200)
    )
    print(f"ten times the turns: {long / short:.1f}x as long")
    command, line = [sys.executable, "-m", "bot", "chat", "--json"], json.dumps({"text": OPENING})
    run = partial(subprocess.run, command, input=line.encode(), check=True, capture_output=True)
    print(f"nodefail chat, start to first reply: {seconds(run):.2f} s")
