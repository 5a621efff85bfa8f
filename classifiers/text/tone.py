"""What a text sounds like: a person or a program, trouble or success."""

import re

from classifiers.text.paste import Paste
from classifiers.text.patterns import linear, searchable

MAX_REMARKS = 3
MAX_CONFIG_CHARS = 50_000

TROUBLE = (
    r"\berrors?\b|\berr=|\bfail|_failed|fatal|panic|exception\b|\[✖\]|^[EF]\d{4} |\bunable to"
    r"|\bcannot\b|\bcan't|could ?n.t|denied|forbidden|unauthori[sz]ed|not authori[sz]ed|timed out"
    r"|invalid|not ?found|exceeded|refused|not ?ready|not supported|unsupported|does ?n.t exist"
)
_HARMLESS = re.compile(
    r"(?i)\b(?:0|no|without) (?:errors?|fail\w*)|fail(?:ed|ures)?[=:] ?(?:0|false)\b"
    r"|failure_?(?:threshold|policy|domain)|errors?\"?[=:] ?(?:0|null|nil|<nil>|\"\"|\[\])"
    r"|(?:on|ignore)[-_]\w{0,20}(?:error|fail)"
)
_NOT = r"n't\b|\b(?:ca|wo|do|does|did|is|are|was|has|have)nt\b"
# How people say that something is wrong when they paste no error.
_COMPLAINT = re.compile(
    rf"(?i){_NOT}|\b(?:not|no|never|nothing|none|stuck|hang\w*|hung|pending|crash\w*|die[sd]?|dying"
    r"|broke\w*|keeps?|forever|times? out|timeout|reject\w*|refus\w*|complain\w*|stops?|stopped"
    r"|still|only|missing|wrong|ignor\w*|evict\w*|terminat\w*|killed|loop\w*|blocked|why"
    r"|insuf\w*|misconfig\w+|unexpected\w*|stays?|sits?|without|degraded|unhealthy|too|down|gone|lost|but)\b"
)
_REASSURANCE = re.compile(
    r"(?i)\b(?:no|zero|not any|without|any(?:thing)?|nothing(?: is|'s)?|something) (?:\w+ )?"
    r"(?:wrong|broken|missing|failing|issues?|problems?|errors?|incidents?|alerts?|complaints?)"
    r"|\bno (?:action|rush|hurry)|\bnot urgent"
)
# How a thing is set up, which people also say with "no" and "not".
_BY_DESIGN = re.compile(
    r"(?i)\b(?:on purpose|by design|intentional|deliberate)(?:(?!\bbut\b)[^.;\n]){0,120}"
    r"|\b(?:do|does|did)(?:n'?t| not) (?:use|need|want|run)\b"
    r"|\bis(?:n'?t| not) (?:on|needed|used)\b"
    r"|\b(?:no|without(?: an?)?) (?:nat|internet|public|autoscal|inline|irsa|proxy|job|vpc end)\w*"
    r"|\bonly (?:the |our )?\w+ (?:is|are|lives?|sits?) in (?:the )?(?:public|private)"
    r"|\b(?:private|internal|read|ipv[46]|api)[ -]only\b"
    r"|\bonly(?: these| this| those)?[ .]{0,3}(?:\n|$)|\bso (?:that )?pods can(?:'?t|not)\b"
    r"|\bpending (?:change|review|approval|pr\b)|\bonly (?:use|touch|need|want|for\b)"
    r"|\b(?:no|zero) \w+ (?:expected|needed|wanted)|\bscal\w+ (?:from|to) zero"
)
_DRAGS_ON = re.compile(
    r"(?i)\b(?:for|after|takes?|took) (?:over |about |half )?(?:an?|\d+) ?(?:h\b|m\b|min|hour)"
    r"|\bslow|\bshort\b"
    r"|\btim(?:e|ing)[ds]? ?out|\bunreachable|\bflap|\bvanish|\bdisappear|\brestart"
)
# Trouble that is told by what happens, or in slang, with no "not" and no error.
_GOES_BADLY = re.compile(
    r"(?i)\b(?:dead|doa|mia|awol|nada|zilch|absent|unready|unschedulable|unresponsive|aint|badly"
    r"|spins|duds?|black ?hole[ds]?|intermittent\w*|cut off|eai_again|nxdomain|servfail|etimedout"
    r"|unhappy|sad|angry|hates?|bombs?|bombed|borked|busted|hosed|wedged|toast|flak[ey]\w*|bails?"
    r"|weird\w*|ugh|wtf|yet \w+|nowhere|elsewhere|misconfig\w+|maxed|starv\w+|exhaust\w+|stall\w*"
    r"|spinning|churn\w*|thrash\w*|acting up|gives? up|tops? out|blew up|(?:we are|we're) capped"
    r"|(?:gets?|got|getting|being) (?:replaced|reaped|nuked|shot|recreated|skipped)|dropped out"
    r"|(?:fell|falls?|falling) (?:off|out|over)|(?:ran|runs?|running) out|went away|where did"
    r"|and that'?s it|40[13]s?|50[234]s?|x509|oom\w*|timeouts|(?:0|zero) (?:ready|nodes|instances"
    r"|workers)|0/\d+)\b|BackOff|ErrImage|ContainerCreating|(?:Disk|Memory)Pressure"
    # These are trouble only when it is nodes or pods that do them.
    r"|\b(?:nodes?|workers?|instances?|boxes|pods?|jobs?|images?|disks?|kubelet|launches)"
    r"(?: \w+){0,2} (?:empty|wait\w*|sitting|queu(?:e?ing|ed)|pil(?:ing|e) up|(?:re)?cycl(?:ing|ed)"
    r"|bounc\w+|exit(?:s|ed|ing)|reboot(?:s|ing)|dropp(?:ed|ing)|fill(?:s|ed|ing)?|full"
    r"|(?:lives?|lasts?)(?: \w+){1,2} min\w*)\b"
    r"|\blow on\b|\buntolerated|\bbarely\b|\b(?:zero|0) (?:joins?|regist)|\b(?:are|is|went) red\b"
    r"|\b(?:losing|killing|eating) (?:\w+ )?(?:nodes|workers|instances|pods)"
)
_ALL_CLEAR = re.compile(r"(?i)\b(?:all|everything(?: is)?) (?:good|working|works|fine|healthy)\b")
_EXCEPT = re.compile(r"(?i)\b(?:but|until|till|except|yet|then|was|were|before|though|not)\b")
_SUCCESS = re.compile(
    r"(?i)(?<!not )(?<!n't )\b(?:(?:apply|destroy|creation|update)[ _]complete|success\w*|is ready"
    r"|plan: \d|(?-i:NodeReady|ACTIVE|Ready +True)|thanks|that (?:did|fixed) it)"
    r"|\[✔\]|\b(\d)/\1 +Running"
)
_PERSISTS = re.compile(
    r"(?i)\b(?:still|keeps?|again)\b(?: \S+){0,4}? (?:fail|no\b|not|never|stuck|brok|pending|down"
    r"|crash|happen|the same|error|\w+n't|[cw][ao]nt)|\bsame (?:error|problem|thing|issue)"
    r"|\bno luck|(?:n't|not) (?:help|fix)|\b(?:fail|happen|broke)\w* (?:\w+ )?again"
    r"|\bbut\b.{0,60}(?:never|stuck)"
)
_STORY = re.compile(r"(?m)(?:\A(?:.*\n){0,2}|^# )[a-z']+(?: [a-z',]+){5}")
_REMARK = re.compile(r"(?m)(?:^|\s)(?:#|//) (.*)")
_CODE_LINE = re.compile(r"""\s*(?:- )?["']?[\w./-]+["']?(?: += |: *\S*$)|\s*(?:- )?\S+$""")
_PLAIN_LINE = re.compile(r"(?!(?i:error|warning))[A-Za-z][\w.,;'-]*(?: [^\s=:]+){3}")
_PLAIN_WORD = re.compile(r"[(\"'`]?[A-Za-z0-9][a-z0-9'./_-]*[)\"'`]?[,.:;?!]?|[A-Z0-9]{2,6}s?[,.]?")
_MACHINE_MADE = re.compile(
    r"(?ims)^\W{0,4}(?:error|warning|fatal)\b|\d\d:\d\d:\d\d|\w: \S.{0,80}\w: |\S {3,40}\S"
    r"|an error occurred \(|(?-i:[a-z][A-Z][a-z]{1,20}: |\bPlease [a-z])|\Ayou|\. your? "
)
_PRINTED = re.compile(r"\w\[\d+\]: |\w::\w|\bE(?:rror|RROR): |: error |Did you mean |^\d{3}|^\W*\[")
_WORDED_BY_A_PROGRAM = re.compile(
    r"(?i)\A\W*(?:(?:failed|unable) to|could not|error)\b|\w: \S"
    r"|\\\w|\(s\)|(?-i:\b(?:ERROR|WARN(?:ING)?|FATAL|INFO)\b)"
)
# Messages are written in plain words too, but they tell no story.
_OWN_VOICE = re.compile(
    rf"(?i){_NOT}|\?|\b(?:i|we|our|my|me|but|since|after|now|then|just|keeps?|never|stuck|fine"
    r"|still|every|until|though|so|fails|says|stays?|sits?|hangs?|any\w*|nothing|why|how|goes)\b"
)


def is_prose(text: str) -> bool:
    """People write plain words, and programs write names, numbers and punctuation."""
    tokens = text.split()
    is_plain = sum(map(bool, map(_PLAIN_WORD.fullmatch, tokens))) >= 0.8 * len(tokens)
    has_voice = bool(_OWN_VOICE.search(text)) or (text[:1].islower() and ": " not in text)
    return is_plain and has_voice and not _MACHINE_MADE.search(text)


def looks_machine_made(text: str) -> bool:
    return bool(_MACHINE_MADE.search(text) or _PRINTED.search(text))


def is_a_programs_line(text: str) -> bool:
    """Also one that is short and in plain words, unless someone speaks in it."""
    sounds_so = looks_machine_made(text) or _WORDED_BY_A_PROGRAM.search(text)
    return bool(sounds_so) and not _OWN_VOICE.search(text)


def is_config_line(line: str) -> bool:
    return bool(_CODE_LINE.match(line))


def remarks(text: str) -> str:
    """What people say beside a piece of config: its comments, and a line before or after it."""
    lines = [line for line in text.split("\n") if line.strip()]
    is_config = len(lines) > 2 and 2 * sum(map(bool, map(_CODE_LINE.match, lines))) >= len(lines)
    ends = [lines[0], lines[-1]] if is_config else []
    return "\n".join([*_REMARK.findall(text), *filter(_PLAIN_LINE.match, ends)])


def is_documented_config(paste: Paste) -> bool:
    """A file with many comments and no other sign of trouble: they explain it, not a failure."""
    text = paste.text
    if len(text) > MAX_CONFIG_CHARS or len(_REMARK.findall(text)) <= MAX_REMARKS:
        return False
    rest = [line for line in _REMARK.sub("", text).split("\n") if line.strip()]
    return not any(complains(line) for line in rest if not _CODE_LINE.match(line))


def shows_trouble(text: str) -> bool:
    has_words = linear(TROUBLE).search
    return bool(has_words(searchable(text)) and has_words(searchable(_HARMLESS.sub("", text))))


def shows_success(text: str) -> bool:
    return bool(_SUCCESS.search(text))


def tells_a_story(text: str) -> bool:
    """Whether a paste opens with someone's own words, or has them in an early comment."""
    return bool(_STORY.search(text[:2000]))


def says_it_persists(text: str) -> bool:
    return bool(_PERSISTS.search(text))


def reports_trouble(text: str) -> bool:
    """Whether someone says that something is wrong, as against asking, or saying that it is not."""
    rest = _BY_DESIGN.sub("", _REASSURANCE.sub("", text))
    if _ALL_CLEAR.search(text) and not _EXCEPT.search(text):
        return shows_trouble(rest)
    return complains(rest) or bool(_DRAGS_ON.search(rest) or _GOES_BADLY.search(rest))


def complains(text: str) -> bool:
    return shows_trouble(text) or bool(_COMPLAINT.search(text))
