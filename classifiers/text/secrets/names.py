"""What a name says about its value."""

import re
from dataclasses import dataclass
from functools import lru_cache

# Every name that `secrecy` accepts holds one of these.
HINTS = "pass|pw|secret|secure|token|cred|auth|key|cookie|sig|psk|activation|_pat"

_WORD = re.compile(r"[A-Z]{2,}(?![a-z])|[A-Z]?[a-z]+|[A-Z]")
_PASSWORD = re.compile(r".*(?:password|passwd|passphrase|passcode|storepass)s?|(?:db)?pass|pwd?")
_OWN_KEYS = "api|access|secret|private|master|license|licence|signing|encryption|auth|account|app"
_SECRETS = {
    "token": re.compile(r".*token|pat"),
    "secret": re.compile(r".*secret|securestring|activationcode|psk|cookie|authorization"),
    "key": re.compile(rf"[a-z]*(?:{_OWN_KEYS})key"),
}
_OWN_KEY = re.compile(
    rf"{_OWN_KEYS}|client|application|shared|routing|integration|service|admin|write|session|unseal"
)
_VAGUE = frozenset({"auth", "creds", "credential", "credentials", "secrets", "signature", "sig"})
_VAGUE_ALONE = ("secret", "authorization", "pass", "passwd")
# After the telling word, these change nothing; the next make it a fact about the secret.
_FORMS = frozenset("data value string b base encoded plain plaintext text raw hash wo".split())  # noqa: SIM905
_ABOUT = frozenset(
    """name names arn id ids uid file path dir ref url uri endpoint type mode method provider policy
    version length count ttl expiry expiration expires at time date source store selector stdin
    prefix suffix namespace class algorithm exception error fingerprint checksum
    sock cert""".split()  # noqa: SIM905
)
# Before it: the name of a Kubernetes Secret, or a token that opens nothing.
_NOT_SECRET = {
    "secret": {"existing", "pull", "tls", "cert", "ca", "from", "credentials", "target", "get"},
    "token": {"next", "continuation", "page", "request", "idempotency", "starting", "public"},
    "key": {"public", "existing"},
}


@dataclass(frozen=True)
class Secrecy:
    kind: str
    is_certain: bool  # `client_secret` holds a secret, while `secret` may only name one


@lru_cache(maxsize=10_000)
def secrecy(name: str) -> Secrecy | None:
    if name in ("PWD", "OLDPWD", "PASS", "NOPASSWD"):
        return None
    words = _words(name)
    has_form = False
    while len(words) > 1 and words[-1] in _FORMS:
        words, has_form = words[:-1], True
    for place in reversed(range(len(words))):
        before, word, after = words[:place], words[place], words[place + 1 :]
        if not (kind := _kind(word, before[-1] if before else "")):
            continue
        if _ABOUT.intersection(after) or _NOT_SECRET.get(kind, set()).intersection(before):
            return None
        is_bare = word in _VAGUE_ALONE and not before and not has_form
        is_vague = is_bare or word in _VAGUE or words[-2:] == ["client", "token"]
        is_variable = name.isupper() and len(after) == 1  # DB_PASSWORD_STAGING
        return Secrecy(kind, not is_vague and (not after or is_variable))
    return Secrecy("key", False) if name.isupper() and name.endswith("_KEY") else None


def _words(name: str) -> list[str]:
    spaced = " ".join(_WORD.findall(name)).lower()
    return re.sub(r"(secure) (string)|(activation) (code)", r"\1\2\3\4", spaced).split()


def _kind(word: str, previous: str) -> str:
    if _PASSWORD.fullmatch(word):
        return "password"
    if word == "key":
        return "key" if _OWN_KEY.fullmatch(previous) else ""
    kinds = (kind for kind, pattern in _SECRETS.items() if pattern.fullmatch(word))
    return next(kinds, "secret" if word in _VAGUE else "")
