# Replies to a numbered list of causes.
denies: [not 1, not 2, not 3, "not #2", not 1 or 2, its not 3, 1 is fine, 2 is fine, 1 and 3 are fine, "2 is ok, checked",
  not number 1, not the first one, not the third, none of those, none of these, all three are fine, checked all three]
tried: ["tried 1, no luck", "did the first one, still failing", "tried all three, same thing"]
check: ["how do I check 2?", "how to check the first one", "how do I confirm number 3"]
command: ["fix for 2?", "how do I fix the first one", "command for number 3"]
