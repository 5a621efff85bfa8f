# How a remark points at something without naming it. Entries are matched as stems, in a row.
the_last_advice:
  phrases:
    [tried that, tried it, tried this, did that, did it, did this, done that, ran that, ran it,
     applied that, applied it, applied the fix, tried the fix, that fix, your fix, the suggested,
     what you said, your suggestion, as you said, not that, not it, not this, that is not,
     thats not, that didnt, that isnt, it isnt that, didnt help, didnt work, wrong cause, that is fine, thats fine,
     checked that, checked it, that looks fine, that looks ok]
  examples: ["tried that, still failing", "nah that's not it", "did what you said and no luck"]
only_the_outcome:  # a remark with no other words, but for the failure's own, is about the last advice
  phrases:
    [still, same, again, exactly, error, problem, issue, result, thing, fail, failure, broken, down,
     stuck, happening, there, "no", not, nope, nah, nothing, luck, joy, dice, change, difference, effect,
     help, work, fix, fixed, tried, done, applied, reran, retried, ok, okay, hm, hmm, ugh, sorry, yet,
     unfortunately, sadly, already, wrong, cause, guess, fine, good, looks, checked, seeing, getting]
  examples: ["nope, no luck", "still the same error"]
stock_question:  # a question with no other words asks for a whole part of a rule
  phrases:
    [whats, hows, check, confirm, verify, tell, know, find, see, look, command, cmd, cli, one liner,
     exact, exactly, fix, run, give, show, need, get, make, change, safe, risk, risky, dangerous, prod,
     production, ok, okay, now, right, happen, cause, reason, explain, think, please, pls, plz, version,
     equivalent, about, same, there, here, should, way, again, stop, prevent, avoid, workaround, quick,
     tonight, terraform, tf, eksctl, pulumi, cdk, cloudformation, use, out, up, thanks, really, sure]
  examples: ["what's the exact command?", "is it safe? this is prod"]
the_last_message:
  phrases:
    [that was, that is, thats, this was, this is, those are, those were, that one, that log, that error,
     that paste, wrong thread, wrong cluster, wrong account, wrong paste, ignore that, disregard]
  examples: ["oops, that was from staging", "sorry, wrong thread"]
what_to_use:  # "which one?" then asks for the fix, and not for what is at fault
  phrases: [should, do i need, do we need, do i use, do we use, do i want, instead, the right, correct]
  examples: ["which one should it be?"]
an_outcome:
  phrases: [still, now, same, again, no change, no luck, no difference, nothing, keeps, back, yet, result]
  examples: ["still no nodes", "now it says Unauthorized"]
reassurance:  # without one of these, an unsure denial only describes the set-up
  phrases:
    ["no", not, isnt, arent, dont, doesnt, didnt, cant, wasnt, werent, hasnt, havent, never, none, nothing,
     neither, nobody, fine, ok, okay, good, correct, right, healthy, normal, clean, same, identical, work,
     match, exist, there, attached, open, allow, plenty, free, enough, room, headroom, only, under,
     checked, verified, confirmed, already, up, running, ready, available, enabled, valid, automatically]
  examples: ["the NAT is fine", "the policy is attached"]
all_listed:
  phrases:
    [all three, all 3, none of those, none of these, none of them, none of that, all of those,
     all of these, all of that, all of the above, those are all, checked all]
  examples: ["checked all three", "it's none of these"]
first:
  phrases: [first one, 1st, number one, number 1, option 1, cause 1, top one, not 1,
    1 is, 1 and, 1 or, tried 1, check 1, for 1]
  examples: ["not the first one"]
second:
  phrases: [second one, 2nd, number two, number 2, option 2, cause 2, not 2, 2 is, 2 and,
    2 or, or 2, and 2, tried 2, check 2, for 2]
  examples: ["how do I check the second one?"]
third:
  phrases: [third one, not the third, 3rd, number three, number 3, option 3, cause 3, last one, not 3,
    3 is, or 3, and 3, tried 3, check 3, for 3]
  examples: ["number 3 is fine"]
another_failure:
  phrases:
    [but now, and now, now they, now the, now it, now we, now pods, now nodes, also, another problem,
     another issue, new problem, new issue, different problem, different issue, separate, unrelated,
     next problem, actually, instead, on top of that]
  examples: ["they joined but now they are NotReady", "separate issue: the drain hangs"]
our_tool:
  phrases:
    [we use, we are using, were using, we are on, were on, i use, im using, i am using, managed by,
     managed with, managed in, built with, created with, all in, its in, it is in, this is]
  examples: ["we use eksctl", "it's all in terraform"]
