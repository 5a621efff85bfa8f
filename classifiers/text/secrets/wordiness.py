"""Tells `AmazonEKSWorkerNodePolicy` from a random string, which entropy does not."""

import re
from functools import lru_cache

# For each letter, those that follow it in the 300 commonest pairs of the rules' own words.
_FOLLOWERS = """a:bcdfgiklmnprstuvwyz b:aeilorsu c:acdehikloprstuy d:abdeilmnoprsuy
    e:abcdefgiklmnpqrstuvwxy f:aefilorstuy g:aeghilnorsu h:aceiortuy i:abcdefglmnoprstvxz j:eo
    k:eisu l:adefilopstuvy m:abeimopsu n:acdefgiklmnoprstuvy o:abcdfgiklmnoprstuvwxy
    p:adehiloprstu q:u r:acdegiklmnoprstuvwy s:acefhiklmnoprstuwy t:acehiloprstuwy
    u:abcdegilmnoprst v:aeio w:aehinors x:ceipt y:ceimnops z:eo"""
_PAIRS = frozenset((row[0], letter) for row in _FOLLOWERS.split() for letter in row[2:])
# The field's abbreviations, long numbers and the CDK's suffix count neither way.
_NEUTRAL = re.compile(
    r"AWS|EKS|E[Cc]2|VPC|CNI|KMS|SSM|IAM|[Kk]8[Ss]|25519|\d{8,}|(?<=[a-z])[0-9A-F]{8}$"
)
_JUDGED_CHARS = 200
# Of the pairs in a name about 8 in 10 are common, and of those in random base64 under 2.
_WORDS_FROM = 0.56
_ONE_WORD_FROM = 0.72  # in one case there are no humps, and random letters pair more often


def is_words(token: str) -> bool:
    """Whether a token is made of words, however they are joined."""
    return _is_words(token[:_JUDGED_CHARS])


@lru_cache(maxsize=10_000)
def _is_words(token: str) -> bool:
    letters = _NEUTRAL.sub("", token.lower() if token.isupper() else token)
    common = sum(map(_PAIRS.__contains__, zip(letters.lower(), letters[1:], strict=False)))
    return common >= (_ONE_WORD_FROM if letters.islower() else _WORDS_FROM) * (len(letters) - 1)
