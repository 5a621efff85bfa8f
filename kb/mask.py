"""What stands where a secret was."""

import re

MASK = "[redacted]"
ANY_MASK = re.compile(r"\[redacted\]|<redacted[^<>\n]{0,40}>", re.I)  # people mask by hand, too
# Also what people type over an id or a name before they paste it.
HIDDEN = re.compile(rf"{ANY_MASK.pattern}|redacted|<[\w -]+>|x{{4,}}|\*{{3,}}|\.{{3}}|…", re.I)
