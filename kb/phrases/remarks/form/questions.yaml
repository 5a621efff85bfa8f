# The form of a question. A shape is a regular expression in which {name} is any word of that class.
# It is matched at the start of a clause, in lower case and without apostrophes.
shapes:
  # What may come first, and changes nothing.
  lead_in: ['{filler}']
  # A clause that is part of the question after it.
  condition: ['{subordinator}']
  # What turns the statement before it into a question.
  tag: ['right|correct|yes|no|yeah', '(?:{be}|{modal}|{auxiliary}|{negative}|does) (?:{person}|{pointer})']
  # Certainly a question, even in the middle of a clause.
  run_on:
    - '(?:how|why|where|when) (?:{modal}|do|does|did|is|are) (?:{person}|{pointer})'
    - 'what (?:{modal}|do|does) (?:{person}|{pointer})'
    - '(?:{modal}|do|did) (?:i|we|you)\b'
    - '(?:will|would|could|wont) it \w'
    - 'is (?:it|there) (?!{predicate})\w'
    - 'what (?:else|now|next|should)\b'
    - 'any {wanted}'
  # A question, if a clause opens with it.
  opening:
    - '{wh}(?! {statement_after_wh}|(?<=what) the \w+ \w+s\b)'
    - '(?:when|where) (?:{modal}|{be}|do|does|did|to|else|exactly|in \w+ (?:do|is))'
    - 'which (?!{relative}|{person}|{modal}|{be}|\w+ed\b)\w'
    - 'which {be} the (?:one|ones|right|correct|best)\b'
    - '[a-z]\S* or [a-z]\S*$'
    - '{be} (?!{predicate}|\w+ed\b)\S+ \S'
    - '(?:{modal}|does) (?!{verb}|{adverb})\S+ \S'
    - 'do (?!{verb}|{adverb}|it\b|that\b|this\b)\S+ \S+ \S'
    - '{auxiliary} {person}'
    - '{negative} (?:i|we|it|that|this|they|there) \w'
    - '(?:doesnt|shouldnt|wouldnt|wont|cant) {determiner}'
    - 'did (?:the|my|our)(?: \w+){1,3} {verb}[^,]*$'
    - '{imperative} (?:{determiner}|all|which|what|if|whether|how|current|every)\b(?!.* {finite})'
    - '(?:\S+ ){1,3}(?:vs|versus)\.? \S+(?: \S+){0,2}$'
    - '{subordinator} .* (?:{modal}|wont) (?:{pointer}|{determiner})'
    - 'if .* (?:do|does) (?:they|those|the \w+ \w+ \w+)'
    - '{preposition} (?:what|which|where|how) (?!{person})\w'
    - '{request}'
    - '(?:anything (?:else|extra|more|to)|any other)\b(?!.* {finite})'
    - '{superlative}(?: \w+){1,3} (?:that|for|to)\b(?!.* {finite})'
    - '\w+ (?:command|cmd|syntax)$'
    - 'cant \w+ (?:just|let|simply)\b'
    - '(?:(?:any|other|another|a|\w+est|right|proper|\w+er|recommended) )?way (?:to|a?round)\b'
    - '(?:exact )?{artifact} (?:for|to(?! reproduce)|version(?! v?\d)|equivalent)\b(?!.* {finite})'
    - '(?:\S+ ){0,3}{artifact}(?: \S+){0,4} {please}\W*$'
words:
  filler: [so, ok, okay, k, and, but, also, then, or, hm, hmm, um, umm, uh, oh, ah, well, right, anyway,
    anyways, btw, wait, now, yeah, "yes", sure, fine, cool, great, thanks, hey, hi, bot, nodefail, please,
    pls, actually, alright, sorry, quick question, dumb question, question, out of interest, just]
  subordinator: [if, after, once, when, before, assuming, given, while, until, unless, in case, suppose,
    say, for, in, "on", with, without, to]
  wh: [what, whats, whatre, wat, wats, wut, how, hows, howd, why, whys, who, whos, whose, wheres, whered, whatd, whyd, whens,
    wtf is, wtf does]
  statement_after_wh: [i, we, ive, weve, im, a, an, odd, weird, strange, funny, annoying, interesting,
    worse, more is, happened was, happens is, changed was, changed is, changed this, changed today, fixed it was, worked was,
    did it was, knew, knows]
  relative: [was, were, has, have, had, means, makes, seems, looks, sounds, somebody, someone, nobody,
    it, the, of course, isnt, doesnt, didnt, never, also, still, then, explains, rules, says, came, took, gave, left, broke, went, got]
  be: [is, are, am]
  modal: [can, could, will, would, should, shall, must, may, might]
  auxiliary: [do, did, has, have, had, was, were]
  negative: [isnt, arent, wont, cant, dont, doesnt, didnt, shouldnt, wouldnt, couldnt]
  person: [i, we, you, u, they, anyone, anybody]
  pointer: [it, that, this, these, those, they, there]
  determiner: [the, a, an, my, our]
  preposition: [from, in, "on", for, to, with, at, by]
  # After these, the subject was only left out: "is fine", "can reach it", "will try".
  predicate: [not, "no", fine, ok, okay, good, still, now, also, just, in, "on", up, down, at, all good,
    stuck, pending, ready, back, gone, empty, full, set, open, healthy, correct, being, getting, failing,
    missing, showing, what, why, how, too, and, but, only]
  adverb: [not, also, still, just, only, never, now, already, definitely, probably, even, always, really,
    rather, well, barely, happily, indeed, totally, actually, finally, nothing, "no", as]
  verb: [be, have, do, go, get, see, try, use, run, reach, confirm, check, curl, ssh, ssm, ping, pull, push,
    resolve, dig, exec, connect, hit, talk, telnet, nc, log, login, list, read, assume, access, create,
    launch, start, take, look, let, report, update, keep, come, need, want, like, love, appreciate, work,
    mention, say, tell, post, paste, send, share, ask, add, give, make, open, file, raise, write, wait,
    test, retry, reproduce, repro, rule, fix, apply, roll, revert, watch, monitor, follow, circle, pick,
    close, bump, know, think, guess, help, show, schedule, join, seem, sort, leave, grab, find, expect,
    change, finish, restart, move, succeed, fail, prefer, bet, explain, the same, the job, the trick]
  finite: [is, are, was, were, has, have, had, fails, failed, says, said, shows, returns, gives, works,
    worked, hangs, looks, didnt, doesnt, isnt, wont, cant, cannot, unable, refused, times out, timed out,
    below, attached]
  request: [spell out, write out, list me, paste me, give me, gimme the, show me, tell me, remind me, walk me, point me, explain, eli5, define, ok to,
    okay to, safe to, possible to, worth it to, difference between, meaning of, anyone know, anybody know,
    any chance, any reason, any need, any risk, any harm, any point, any downside, any downsides,
    i need to know, id like to know, curious how, curious why, curious if, wondering how, wondering what]
  imperative: [list, show, find, confirm, verify, describe, compare]
  superlative: [smallest, least, minimum, minimal, cheapest, simplest, easiest, quickest, fastest, safest, best]
  wanted: [idea, ideas, thoughts, clue, clues, suggestions, tips, advice, pointers, workaround, guesses]
  artifact: [cli, command, commands, cmd, syntax, snippet, one liner, oneliner, steps, example, yaml, json,
    hcl, flag, link, docs, terraform, tf, eksctl, kubectl, cdk, cloudformation, pulumi, helm]
  please: [please, pls, plz, then]
