# An act that is costly to mistake needs a word of one of these classes, unless the classifier is sure.
needs:
  fixed: [solved, at_once, relief, cheer]
  suspects: [guess, culprit]
  why: [explain]
  check: [inspect]
  command: [remedy, tool, how_to]
  safe: [risk]
  meanwhile: [stopgap]
  prevent: [recurrence]
  others: [alternative]
  status: [overview]
  which: [choosing]
  before: []
  recheck: []
  help: []
# A word of one of these classes rules the act out, however sure the classifier is.
vetoes:
  fixed: [persists]
# What the classifier is given instead, since it sees neither digits nor emoji.
read_as:
  '(?<![\w./])0(?:/| of )(?=[1-9])': 'none of the '
  '(?i)\b([1-9]\d*)/\1(?= (?:ready|joined|up)\b)': all
  '[✅✔🎉🚀🙌🥳💚🟢]': ' :tada: '
# Regular expressions for words that only look like a cue or a veto, and count as neither.
lookalikes:
  # A comparison: "the ones that work".
  - '(?:ones?|those|nodes|groups?|pools?|clusters?|pods|the \w+) (?:that|which) work(?:s|ed)?'
  # Persistence that is negated,
  - '(?:no longer|no more|\w*n[o''’]t|never) (?:\w+ ){0,3}?(?:persists?|remains?|continues?|same (?:error|problem|issue))'
  - '\w*n[o''’]t (?:\w+ ){1,3}(?=anymore|any (?:more|longer)(?! than))\w+'
  # or past,
  - '(?:was|were|had) still'
  - 'still (?:had|held|used|named|listed|pointed|referenced|trusted|carried)'
  # or of something good.
  - '(?:still|remains?|continues?) (?:all )?(?:fine|good|ok|healthy|ready|green|stable|up|in service|normally)'
  - 'did the same (?:on|for|to|with)'
  - 'even (?:the|a|on)'
