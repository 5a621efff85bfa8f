import json

import pytest

from checks.model.gap import Gap
from checks.model.settings import Place
from checks.sources.config.files import Files
from checks.sources.config.terraform.file_functions import Reader
from checks.sources.config.terraform.hcl.budget import Budget
from checks.sources.config.terraform.hcl.evaluate import Scope
from checks.sources.config.terraform.hcl.parse import parse, parse_expression
from checks.sources.config.terraform.hcl.values import Invalid

# Each value is what `terraform console` 1.11 gives.
KNOWN = r"""
1 + 2 * 3 - 4 / 8  ⇒  6.5
-7 % 3  ⇒  -1
"2" + 1  ⇒  3
!(1 < 2) || 2 >= 2 && true  ⇒  true
1 == "1"  ⇒  false
[1, "a"] == [1, "a"]  ⇒  true
true ? "a" : "b"  ⇒  "a"
true ? 1 : "b"  ⇒  "1"
false ? [] : ["a"]  ⇒  ["a"]
"a${1 + 1}b$${c}%%{d}"  ⇒  "a2b${c}%{d}"
"${true}"  ⇒  true
"tab\t\"\u00e9\\"  ⇒  "tab\t\"é\\"
"%{ if 1 > 2 }a%{ else }b%{ endif }"  ⇒  "b"
"%{ for k, v in {b = 2, a = 1} }${k}=${v},%{ endfor }"  ⇒  "a=1,b=2,"
"a ${~ "b" ~} c"  ⇒  "abc"
{a = 1, "b c" = 2, ("d") = 3, e: null}  ⇒  {"a": 1, "b c": 2, "d": 3, "e": null}
{a = [{b = 1}]}.a.0.b  ⇒  1
[{a = 1}, {a = 2}][*].a  ⇒  [1, 2]
[{a = [1, 2]}, {a = [3]}][*].a[0]  ⇒  [1, 3]
[{a = [1, 2]}, {a = [3]}].*.a[0]  ⇒  [1, 2]
{a = 1}[*].a  ⇒  [1]
null[*]  ⇒  []
[for i, v in ["a", "b", "c"] : "${i}${v}" if v != "b"]  ⇒  ["0a", "2c"]
{for v in ["ab", "ac", "b"] : substr(v, 0, 1) => v...}  ⇒  {"a": ["ab", "ac"], "b": ["b"]}
[for k, v in toset(["b", "a", "b"]) : k]  ⇒  ["a", "b"]
try({a = 1}.b, [][0], "c")  ⇒  "c"
can(regex("^x", "y"))  ⇒  false
try(null, 1)  ⇒  null
max([1, 5, 2]...)  ⇒  5
[abs(-2), ceil(1.2), floor(-1.2), min(3, 1), pow(2, 10), signum(-4), log(8, 2)]
    ⇒  [2, 2, -2, 1, 1024, -1, 3]
[parseint("ff", 16), sum([1, 2.5]), tonumber("07")]  ⇒  [255, 3.5, 7]
tostring(1.30)  ⇒  "1.3"
tostring(1.0)  ⇒  "1"
tobool("true")  ⇒  true
cidrsubnet("10.0.0.0/16", 4, 3)  ⇒  "10.0.48.0/20"
cidrsubnet("10.0.7.9/16", 8, 255)  ⇒  "10.0.255.0/24"
cidrsubnet("fd00::/56", 8, 2)  ⇒  "fd00:0:0:2::/64"
cidrsubnets("10.0.0.0/16", 4, 8, 4)  ⇒  ["10.0.0.0/20", "10.0.16.0/24", "10.0.32.0/20"]
[cidrhost("172.20.0.0/16", 10), cidrhost("10.0.0.0/24", -2), cidrnetmask("10.0.0.0/12")]
    ⇒  ["172.20.0.10", "10.0.0.254", "255.240.0.0"]
can(cidrsubnet("10.0.0.0/16", 2, 4))  ⇒  false
[alltrue([]), anytrue([false, "true"]), contains(["1"], 1)]  ⇒  [true, true, false]
chunklist([1, 2, 3], 2)  ⇒  [[1, 2], [3]]
coalesce(null, "", "a")  ⇒  "a"
coalesce(1, "a")  ⇒  "1"
coalescelist([], ["a"])  ⇒  ["a"]
compact(["a", "", null])  ⇒  ["a"]
compact([1, ""])  ⇒  ["1"]
concat(["a"], [], ["b"])  ⇒  ["a", "b"]
distinct(["b", "a", "b"])  ⇒  ["b", "a"]
element(["a", "b"], 3)  ⇒  "b"
flatten([["a"], [["b"]], "c", {d = ["e"]}])  ⇒  ["a", "b", "c", {"d": ["e"]}]
index(["a", "b"], "b")  ⇒  1
[length("héé"), length({a = 1}), length([])]  ⇒  [3, 1, 0]
[one([]), one(["a"])]  ⇒  [null, "a"]
[range(3), range(5, 2), range(0, 1, 0.5)]  ⇒  [[0, 1, 2], [5, 4, 3], [0, 0.5]]
reverse([1, 2])  ⇒  [2, 1]
setintersection(["a", "b"], ["b", "c"])  ⇒  ["b"]
setproduct(["a", "b"], [1])  ⇒  [["a", 1], ["b", 1]]
setsubtract(["a", "b"], ["a"])  ⇒  ["b"]
setunion(["b"], ["a", "b"])  ⇒  ["a", "b"]
slice(["a", "b", "c"], 1, 3)  ⇒  ["b", "c"]
sort(["b", "10", "9"])  ⇒  ["10", "9", "b"]
sort([10, 9])  ⇒  ["10", "9"]
toset([10, 9, 10])  ⇒  [9, 10]
tolist([1, "a"])  ⇒  ["1", "a"]
toset([1, "1"])  ⇒  ["1"]
tomap({a = 1, b = "x"})  ⇒  {"a": "1", "b": "x"}
[keys({b = 1, a = 2}), values({b = 1, a = 2})]  ⇒  [["a", "b"], [2, 1]]
[lookup({a = 1}, "b", 2), lookup({a = null}, "a", 2)]  ⇒  [2, null]
merge({a = {b = 1}}, null, {a = {c = 2}})  ⇒  {"a": {"c": 2}}
transpose({a = ["x", "y"], b = ["x"]})  ⇒  {"x": ["a", "b"], "y": ["a"]}
zipmap(["a", "b"], [1, 2])  ⇒  {"a": 1, "b": 2}
[basename("a/b.txt"), dirname("a/b.txt"), dirname("b")]  ⇒  ["b.txt", "a", "."]
[chomp("a\n\n"), trimspace(" a\n"), trim("?a!", "!?")]  ⇒  ["a", "a", "a"]
[trimprefix("aab", "a"), trimsuffix("abb", "b")]  ⇒  ["ab", "ab"]
[startswith("ab", "a"), endswith("ab", "a"), strcontains("ab", "b")]  ⇒  [true, false, true]
[lower("Ab"), upper("Ab"), title("ab cd-ef g_h"), strrev("ab")]
    ⇒  ["ab", "AB", "Ab Cd-Ef G_h", "ba"]
format("%s-%03d-%.1f-%q-%v-%t-%%", "a", 7, 1.26, "b", ["c"], true)
    ⇒  "a-007-1.3-\"b\"-[\"c\"]-true-%"
format("%s", 1)  ⇒  "1"
format("%v", true)  ⇒  "true"
formatlist("%s=%s", ["a", "b"], "c")  ⇒  ["a=c", "b=c"]
indent(2, "a\nb\n")  ⇒  "a\n  b\n  "
join(",", ["a", 1], [true])  ⇒  "a,1,true"
[split(",", "a,,b"), split(",", "")]  ⇒  [["a", "", "b"], [""]]
[regex("[0-9]+", "a12"), regex("(a)(b)?", "a"), regex("(?P<n>b)", "ab")]
    ⇒  ["12", ["a", null], {"n": "b"}]
regexall("[a-z]", "a1b")  ⇒  ["a", "b"]
[replace("a.b", ".", "-"), replace("a12", "/([0-9])/", "<$1>")]  ⇒  ["a-b", "a<1><2>"]
[substr("hello", 1, 3), substr("hello", -3, -1), substr("hi", 5, 1)]  ⇒  ["ell", "llo", ""]
[base64encode("é"), base64decode("w6k="), urlencode("a b/~")]  ⇒  ["w6k=", "é", "a+b%2F~"]
[md5("a"), substr(sha256("a"), 0, 8), substr(sha1("a"), 0, 8)]
    ⇒  ["0cc175b9c0f1b6a831c399e269772661", "ca978112", "86f7e437"]
jsonencode({b = [1, null, 1.5], a = "<é>"})  ⇒  "{\"a\":\"\\u003cé\\u003e\",\"b\":[1,null,1.5]}"
jsondecode("{\"a\": [1, 2.0, null]}")  ⇒  {"a": [1, 2, null]}
yamlencode({a = [1, {b = true}], c = {}, d = "x\ny\n", e = null})
    ⇒  "\"a\":\n- 1\n- \"b\": true\n\"c\": {}\n\"d\": |\n  x\n  y\n\"e\": null\n"
yamldecode("a: [1, yes, '2', ~]")  ⇒  {"a": [1, true, "2", null]}
yamldecode("a: 1.5")  ⇒  {"a": 1.5}
csvdecode("a,b\n1,2")  ⇒  [{"a": "1", "b": "2"}]
nonsensitive("a")  ⇒  "a"
"""
# `later` stands for any name that is not known before the apply, and null for an unknown result.
PARTLY_KNOWN = r"""
later  ⇒  null
later ? "a" : "b"  ⇒  null
later ? "a" : "a"  ⇒  "a"
later && false  ⇒  false
later || false  ⇒  null
"a-${later}"  ⇒  "a-⟦?⟧"
length([later, 1])  ⇒  2
length(concat(later, [1]))  ⇒  null
merge(later, {a = 1}).a  ⇒  1
merge({a = 1}, later).a  ⇒  null
lookup(later, "a", 1)  ⇒  null
try(later.a, 1)  ⇒  null
can(later.a)  ⇒  null
contains(["a", later], "a")  ⇒  true
contains(["a", later], "b")  ⇒  null
startswith("ab${later}", "a")  ⇒  true
"a${later}" == "b"  ⇒  false
timestamp()  ⇒  null
length(range(1000000))  ⇒  null
pow(10, 400)  ⇒  null
length(setproduct(range(1000), range(1000), range(1000)))  ⇒  null
"""


def cases(table):
    rows = table.strip().replace("\n    ⇒", "  ⇒").splitlines()
    return [row.split("  ⇒  ") for row in rows]


def value_of(expression):
    return Scope(Reader(Files({}), ".", Budget())).value(expression)


def evaluate(text):
    return value_of(parse_expression(text, Place("main.tf", 1)))


@pytest.mark.parametrize(("text", "wanted"), cases(KNOWN))
def test_an_expression_has_the_value_that_terraform_gives_it(text, wanted):
    assert json.dumps(evaluate(text), sort_keys=True, ensure_ascii=False) == wanted


@pytest.mark.parametrize(("text", "wanted"), cases(PARTLY_KNOWN))
def test_an_unknown_spoils_no_more_than_it_must(text, wanted):
    found = evaluate(text)
    assert isinstance(found, Gap) if wanted == "null" else found == json.loads(wanted)


@pytest.mark.parametrize(
    "text", ["{a = 1}.b", "[1][1]", '"a" + 1', "one([1, 2])", 'regex("(", "")', "try([][0])"]
)
def test_what_terraform_refuses_is_invalid(text):
    with pytest.raises(Invalid):
        evaluate(text)


@pytest.mark.parametrize(
    ("heredoc", "wanted"),
    [
        ("<<E\n  a\\n\n  ${1}\nE", "  a\\n\n  1\n"),
        ("<<-E\n    a\n\n      b\n  E", "a\n\n  b\n"),
        ("<<E\n%{ for n in [1, 2] ~}\n${n}\n%{ endfor ~}\n$${HOME}\nE", "1\n2\n${HOME}\n"),
    ],
)
def test_a_heredoc_keeps_its_lines(heredoc, wanted):
    parsed = parse(f"a = {heredoc}\n", "main.tf")
    assert (value_of(parsed.body.attributes["a"].expression), parsed.problem) == (wanted, "")


def test_a_key_may_start_with_an_underscore():
    assert evaluate("{_a = 1}") == {"_a": 1}


def test_a_quoted_field_of_a_csv_may_have_several_lines():
    assert evaluate(r'csvdecode("a\n\"1\n2\"")') == [{"a": "1\n2"}]
