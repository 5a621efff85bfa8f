"""A thread without a face. Its state is stored as JSON between turns, as the history stores it."""

import html

from pydantic import TypeAdapter

from bot.conversation.converse import converse
from bot.conversation.events import Click, Message
from bot.conversation.thread import Thread
from bot.slack.outbound import render
from bot.slack.outbound.markup import words_of
from classifiers.text.redact import for_storing

STORED = TypeAdapter(Thread)


class Talk:
    def __init__(self, catalogue, *opening):
        self.catalogue, self.events, self.thread = catalogue, [], None
        for text in opening:
            self.say(text)

    def add(self, event):
        self.events.append(event)
        thread, self.reply = converse(self.thread, self.events, self.catalogue)
        self.thread = STORED.validate_json(STORED.dump_json(thread))
        self.blocks = render.reply(self.reply, "d1").blocks
        return html.unescape(words_of(self.blocks))

    def message(self, text, **fields):
        masked = for_storing(text)
        return Message(str(len(self.events)), masked.text, secrets=masked.secrets, **fields)

    def say(self, text, **fields):
        return self.add(self.message(text, **fields))

    def overhear(self, text):
        self.events.append(self.message(text, is_mention=False))

    def click(self, move, rule=""):
        return self.add(Click(str(len(self.events)), move, rule))

    @property
    def lead(self):
        return next((finding.rule for finding in self.reply.report.answers), None)

    @property
    def causes(self):
        return [cause.rule for cause in self.reply.report.answers[0].possible_causes]
