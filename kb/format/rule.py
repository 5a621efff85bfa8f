"""The rule format. docs/rules.md describes it for rule writers."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

from kb.format.conditions import check_condition
from kb.format.signature import parse_mention, parse_signature

Kind = Literal["cause", "symptom", "template"]
FixKey = Literal[
    "default",
    "terraform",
    "eksctl",
    "pulumi",
    "capa",
    "karpenter",
    "cloudformation",
    "cdk",
    "crossplane",
    "kops",
    "awscli",
    "kubectl",
    "helm",
]

# The parts of an answer, which a variant can replace.
SENTENCES = ("cause", "prevent", "risk", "safety", "meanwhile", "confirm", "proof")
BY_TOOL = ("fix", "command", "before_apply")

# The context of a rule that was checked when it was compiled. Parsing its signatures can wait.
COMPILED = "compiled"


def _signature(source: str, info: ValidationInfo) -> str:
    if info.context != COMPILED:
        parse_signature(source)
    return source


def _mention(source: str, info: ValidationInfo) -> str:
    if info.context != COMPILED:
        parse_mention(source)
    return source


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _by_tool(value: Any) -> Any:
    return {"default": value} if isinstance(value, str) else value


def _condition(value: Any) -> Any:
    if isinstance(value, float):
        raise ValueError(f"quote {value}: YAML reads 1.30 as 1.3")
    return str(value).lower() if isinstance(value, int) else value


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
RuleId = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=80)]
RuleIds = Annotated[tuple[RuleId, ...], BeforeValidator(_listed)]
SignatureText = Annotated[str, AfterValidator(_signature)]
Signatures = Annotated[tuple[SignatureText, ...], BeforeValidator(_listed)]
Mention = Annotated[str, AfterValidator(_mention)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_listed)]
ByTool = Annotated[dict[FixKey, Text], BeforeValidator(_by_tool)]
ByToolOrEmpty = Annotated[dict[FixKey, str], BeforeValidator(_by_tool)]
Condition = Annotated[str | None, BeforeValidator(_condition), AfterValidator(check_condition)]
Conditions = dict[str, Annotated[tuple[Condition, ...], BeforeValidator(_listed)]]


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)


class Link(_Strict):
    title: Text
    url: Annotated[str, StringConstraints(pattern=r"^https?://[^\s<>|]+$", max_length=500)]


class AwsPattern(_Strict):
    code: Texts = ("*",)
    operation: Texts = ("*",)
    service: Texts = ("*",)


class Clause(_Strict):
    text: SignatureText | None = None
    aws: AwsPattern | None = None
    mentions: tuple[Mention, ...] = ()
    near: Signatures = ()
    also: Signatures = ()
    unless: Signatures = ()
    when: Conditions = {}
    with_: RuleIds = Field(default=(), alias="with")
    confidence: Literal["high", "medium"] | None = None
    note: str = ""

    @model_validator(mode="before")
    @classmethod
    def _string_is_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _has_something_to_match(self) -> Self:
        if sum(map(bool, (self.text, self.aws, self.mentions))) > 1:
            raise ValueError("give only one of text, aws and mentions")
        if not (self.has_message or self.mentions or self.when or self.also):
            raise ValueError("needs text, aws, mentions, also or when")
        if self.near and not self.has_message:
            raise ValueError("near needs text or aws to be near to")
        return self

    @property
    def has_message(self) -> bool:
        return bool(self.text or self.aws)

    @property
    def is_sure(self) -> bool:
        default = "high" if self.has_message else "medium"
        return (self.confidence or default) == "high" and not self.mentions


class Edge(_Strict):
    """One line of a symptom's differential."""

    rule: RuleId
    how_to_tell: Text
    confirm: str = ""  # where the cause's own command does not suit this symptom
    likelier_when: Conditions = {}
    likelier_with: Signatures = ()
    unlikely_when: Conditions = {}
    unlikely_with: Signatures = ()


class Variant(_Strict):
    """What a rule says in place of its usual advice where the facts fit. "" takes a part away."""

    when: Annotated[Conditions, Field(min_length=1)]
    cause: Text | None = None
    fix: ByToolOrEmpty = {}
    command: ByToolOrEmpty = {}
    before_apply: ByToolOrEmpty = {}
    prevent: str | None = None
    risk: str | None = None
    safety: str | None = None
    meanwhile: str | None = None
    confirm: str | None = None
    proof: str | None = None
    if_unknown: str = ""  # follows the usual fix while the facts leave this variant open

    @field_validator("fix")
    @classmethod
    def _leaves_a_fix(cls, value: dict[FixKey, str]) -> dict[FixKey, str]:
        if not value.get("default", "kept").strip():
            raise ValueError("the default cannot be taken away")
        return value


class Question(_Strict):
    """Something else that people ask about a failure, or about the things in it."""

    asked: Annotated[Texts, Field(min_length=1)]
    answer: Text


class Examples(_Strict):
    match: Texts = ()
    described_as: Texts = ()
    no_match: Texts = ()


class Rule(_Strict):
    id: RuleId
    aliases: RuleIds = ()
    kind: Kind = "cause"
    status: Literal["active", "draft", "disabled"] = "active"
    priority: Literal["normal", "low"] = "normal"
    title: Annotated[Text, StringConstraints(max_length=150)]
    author: str = ""
    taught: bool = False  # typed in Slack, and reviewed by nobody
    from_team_file: bool = False  # set by the loader
    match: Annotated[tuple[Clause, ...], BeforeValidator(_listed)] = ()  # none if a judge raises it
    beside: Annotated[tuple[Mention, ...], BeforeValidator(_listed)] = ()
    unless: Signatures = ()
    only_for: Conditions = {}  # a known fact that does not fit vetoes the rule
    overcome_by: Signatures = ()
    outranks: RuleIds = ()
    cause: Text
    fix: ByTool
    command: ByTool = {}
    before_apply: ByTool = {}  # in place of `fix`, for a config that has yet to fail
    prevent: str = ""
    risk: str = ""
    safety: str = ""
    meanwhile: str = ""
    confirm: str = ""
    proof: str = ""  # which output of `confirm` proves the cause
    variants: tuple[Variant, ...] = ()
    known_as: Texts = ()
    questions: tuple[Question, ...] = ()
    causes: tuple[Edge, ...] = ()
    links: tuple[Link, ...] = ()
    examples: Examples = Examples()

    @field_validator("fix")
    @classmethod
    def _fix_has_default(cls, value: dict[FixKey, str]) -> dict[FixKey, str]:
        if "default" not in value:
            raise ValueError("needs a default")
        return value

    @model_validator(mode="after")
    def _only_symptoms_have_causes(self) -> Self:
        if (self.kind == "symptom") != bool(self.causes):
            raise ValueError("causes: a symptom needs them, and only a symptom has them")
        return self

    @property
    def is_a_teams(self) -> bool:
        """No judge speaks for it, so it reads every line of an output."""
        return self.taught or self.from_team_file

    def advice(self) -> Iterator[tuple[str, str]]:
        """Every text that an answer can hold, with its field."""
        for part in (self, *self.variants):
            prefix = "" if part is self else "variants."
            yield from ((prefix + name, getattr(part, name) or "") for name in SENTENCES)
            for name in BY_TOOL:
                yield from ((prefix + name, text) for text in getattr(part, name).values())
        yield from (("variants.if_unknown", variant.if_unknown) for variant in self.variants)
        yield from (("match.note", clause.note) for clause in self.match)
        yield from (("questions.answer", question.answer) for question in self.questions)
        yield from (("causes.how_to_tell", edge.how_to_tell) for edge in self.causes)
        yield from (("causes.confirm", edge.confirm) for edge in self.causes)

    def texts(self) -> list[str]:
        return [text for _, text in self.advice() if text]

    def signatures(self) -> Iterator[str]:
        """The signatures whose presence counts for the rule."""
        for clause in self.match:
            yield from filter(None, (clause.text, *clause.near, *clause.also))
