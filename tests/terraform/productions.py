"""The grammar of random 0.11 expressions, by kind of value.

A hole is <kind> for any expression, <ref kind> for a variable, local or module output,
<literal kind> for constant HCL, or <pool> for one of the words in POOLS.

Inside an interpolation there are three true types: int, float and bool. Every other kind can be
stored, and its scalars are strings to 0.11:

  text      any string             list     strings, at least one
  digits    a whole number         ids      whole numbers, at least one
  decimal   a fraction             any_list strings, perhaps none
  bit       1 or 0, often a bool   map      strings under the keys a and b
  flag      anything true or false sizes    whole numbers under the keys a and b
  groups    lists under a and b    rows     maps, at least one
  bits      bits under a and b     record   a scalar, a list and a map under a, b and c
"""

Table = dict[str, list[str]]


def lines(text: str) -> list[str]:
    return [line.strip() for line in text.replace(" ;; ", "\n").strip().splitlines()]


POOLS: Table = {
    "n": ["0", "0", "1", "1", "1", "2", "2", "3", "4", "5", "7", "10", "12", "80", "255"],
    "small": ["0", "1", "2", "3"],
    "positive": ["1", "2", "2", "3", "4", "7"],
    "fraction": ["0.5", "1.5", "2.25", "1.0", "2.0", "0.25", "7.5", "1.50"],
    "halving": ["2.0", "4.0", "0.5"],
    "truth": ["true", "false"],
    "key": ["a", "b"],
    "any_key": ["a", "b", "c"],
    "word": [
        *["a", "b", "web", "db", "prod", "Prod", "", "", "a,b", "eu-west-1", "two words", " x "],
        *["1", "0", "true", "false", "a/b.txt", "<&>", r"say \"hi\"", r"x\n", r"a\\b", "50%"],
    ],
    "filler": ["", "-", "-", "x", " ", "/", "$$", "$${x}", "%{x}", "%", r"\"", r"\t", ": "],
}

# Words that no rewrite may be able to keep, so that the tool must report them. They are rare.
AWKWARD_POOLS: Table = {
    "n": ["010", "1000000", "123456789"],
    "fraction": ["0.1", "0.07", "1048576.0", "0.00001"],
    "halving": ["3.0", "10.0"],
    "word": ["caf\u00e9", "\u65e5\u672c", "True", "007"],
}

# Kinds that stand for a choice of others.
UNIONS: Table = {
    "whole": ["int", "int", "digits"],
    "number": ["int", "digits", "float"],
    "condition": ["bool", "bool", "flag"],
    "string": ["text", "text", "text", "digits", "flag", "decimal"],
    "scalar": ["text", "text", "digits", "flag", "bit", "int", "float", "bool"],
    "strings": ["list", "list", "any_list", "ids"],
    "items": ["list", "ids"],
    "mapping": ["map", "sizes", "bits"],
}

LEAVES: Table = {
    "int": ["<n>", "<n>", "<n>", "-<positive>"],
    "float": ["<fraction>"],
    "bool": ["<truth>"],
    "text": ['"<word>"'],
    "digits": ['"<n>"'],
    "decimal": ['"<fraction>"'],
    "bit": ['"1"', '"0"'],
    "flag": ['"<truth>"', '"1"', '"0"'],
    "list": ['list("<word>", "<word>")'],
    "any_list": ["list()", 'list("<word>")'],
    "ids": ['list("<n>", "<n>")'],
    "map": ['map("a", "<word>", "b", "<word>")'],
    "sizes": ['map("a", "<n>", "b", <n>)'],
    "groups": ['map("a", list("<word>"), "b", list("<word>", "<word>"))'],
    "rows": ['list(map("a", "<word>", "b", "<word>"))'],
    "record": ["<ref record>"],
    "bits": ["<ref bits>"],
}

# Operators are written with spaces around them, which is how their precedence is found.
EXPRESSIONS: Table = {
    "int": lines("""
        <whole> + <whole> ;; <whole> - <whole> ;; <whole> * <whole> ;; <bit> + <whole>
        <whole> / <positive> ;; <whole> / <whole> ;; <whole> % <positive> ;; <bit> * <whole>
        1 - <bit> ;; -<ref digits> ;; -(<whole>) ;; <condition> ? <int> : <int>
        <condition> ? <digits> : <int> ;; <condition> ? <int> : <float> ;; <condition> ? 1 : 0
        length(<strings>) ;; length(<string>) ;; length(<mapping>) ;; length(<rows>)
        ceil(<number>) ;; floor(<number>) ;; floor(<decimal>) ;; signum(<whole>)
        index(concat(<strings>, list("1")), "1") ;; index(concat(<ids>, list("2")), 2)
    """),
    "float": lines("""
        <float> + <number> ;; <number> - <float> ;; <float> * <number> ;; <number> / <halving>
        <decimal> * <fraction> ;; <condition> ? <float> : <number> ;; abs(<number>)
        min(<number>, <number>) ;; max(<number>, <decimal>, <n>) ;; max(<whole>, <whole>) / 2
        pow(<positive>, <small>) ;; pow(<ref bit>, 2) ;; log(<positive>, 2) * 0
    """),
    "bool": lines("""
        <whole> == <whole> ;; <whole> != <whole> ;; <string> == <string> ;; <string> != <scalar>
        <text> == "" ;; <flag> == <truth> ;; <bool> == <flag> ;; <flag> == "<truth>"
        <ref bit> != 0 ;; lookup(<bits>, "<any_key>", 0) == 1 ;; <ref bits>["<key>"] == "0"
        <bit> == 1 ;; <int> == <bit> ;; <number> == <number> ;; <bool> != <bool>
        <number> < <number> ;; <whole> > <whole> ;; <whole> <= <whole> ;; <number> >= <n>
        <condition> && <condition> ;; <condition> || <condition> ;; !<ref flag> ;; !(<condition>)
        <condition> ? <bool> : <bool> ;; <condition> ? <flag> : <bool>
        contains(<strings>, <string>) ;; contains(<ids>, <whole>)
    """),
    "text": lines(r"""
        "${<scalar>}-${<scalar>}" ;; "v${<scalar>}" ;; "${<scalar>}" ;; <ref list>[0]
        <condition> ? <string> : <string> ;; <condition> ? <text> : ""
        <ref map>["<key>"] ;; lookup(<map>, "<key>") ;; lookup(<map>, "<any_key>", <scalar>)
        lookup(<ref rows>[0], "<any_key>", "<word>") ;; element(<list>, <whole>)
        element(concat(<any_list>, list("")), 0) ;; element(<list>, <small>)
        join(",", <strings>) ;; join("<word>", <strings>, <strings>)
        coalesce(<string>, <string>) ;; coalesce(<text>, <scalar>, "none")
        format("%s-%s", <string>, <string>) ;; format("%d/%03d", <int>, <int>)
        format("%v", <scalar>) ;; format("%.2f", <float>) ;; format("%5s|%-4s|", <text>, <digits>)
        format("%t", <bool>) ;; format("%x", <int>) ;; format("%q", <string>)
        upper(<scalar>) ;; lower(<string>) ;; title(<text>) ;; trimspace(<text>) ;; chomp(<text>)
        replace(<scalar>, "1", <scalar>) ;; replace(<string>, "/([a-z])[a-z]/", "$1")
        substr("abcd${<scalar>}", <small>, -1) ;; substr("abcdef${<scalar>}", <small>, <small>)
        substr("a${<text>}", 0, <bit>) ;; indent(<small>, "a\n${<scalar>}")
        basename("a/b${<scalar>}") ;; dirname("a/b${<scalar>}") ;; urlencode(<scalar>)
        base64encode(<scalar>) ;; base64decode(base64encode(<text>)) ;; base64gzip(<text>)
        md5(<scalar>) ;; sha1(<string>) ;; sha256(<string>) ;; sha512(<text>)
        base64sha256(<text>) ;; base64sha512(<text>)
        timeadd("2019-05-22T00:00:00Z", "${<whole>}h")
        jsonencode(<string>) ;; jsonencode(<strings>) ;; jsonencode(<mapping>)
        jsonencode(<record>) ;; jsonencode(<record>)
        jsonencode(map("a", <scalar>, "b", <scalar>))
        jsonencode(<groups>) ;; jsonencode(<rows>) ;; cidrnetmask("10.0.0.0/${8 + (<bit>)}")
        cidrsubnet("10.0.0.0/8", 16, <whole>) ;; cidrhost("10.0.0.0/8", <whole>)
    """),
    "digits": lines("""
        "${<int>}" ;; <condition> ? <digits> : <digits> ;; <ref ids>[0] ;; <ref sizes>["<key>"]
        element(<ids>, <small>) ;; lookup(<sizes>, "<any_key>", <n>) ;; lookup(<sizes>, "<key>")
        coalesce("", <digits>) ;; format("%d", <int>)
    """),
    "decimal": ['"${<float>}"', "<condition> ? <decimal> : <decimal>"],
    "bit": lines("""
        "${(<condition>) ? 1 : 0}" ;; <condition> ? <bit> : <bit> ;; <ref bits>["<key>"]
        lookup(<bits>, "<key>") ;; lookup(<bits>, "<any_key>", <bit>) ;; coalesce("", <bit>)
        element(values(<bits>), <small>)
    """),
    "bits": ["merge(<bits>, <bits>)", 'merge(<bits>, map("b", <bit>))', "<ref bits>"],
    "record": ['merge(<record>, map("a", <scalar>))', 'merge(<record>, map("b", <strings>))'],
    "flag": lines("""
        "${<bool>}" ;; <condition> ? <flag> : <flag> ;; lower(<flag>) ;; coalesce("", <flag>)
        lookup(<map>, "c", <truth>) ;; lookup(map("a", <condition>), "a")
    """),
    "list": lines("""
        list(<string>, <string>) ;; list(<text>) ;; split(",", <scalar>)
        concat(<list>, <strings>)
        concat(<any_list>, <items>) ;; distinct(<items>) ;; sort(<items>) ;; keys(<mapping>)
        values(<map>) ;; slice(<items>, 0, 1) ;; coalescelist(<any_list>, <list>)
        formatlist("%s-%s", <items>, <string>) ;; flatten(list(<list>, <list>))
        flatten(chunklist(<items>, <positive>)) ;; <ref groups>["<key>"]
    """),
    "any_list": lines("""
        compact(<strings>) ;; slice(<items>, 0, <bit>) ;; concat(<any_list>, <any_list>)
        coalescelist(<any_list>, <any_list>) ;; distinct(<any_list>) ;; keys(transpose(<groups>))
        matchkeys(values(<map>), list("a", "b"), <strings>) ;; compact(split(",", <text>))
    """),
    "ids": lines("""
        list(<digits>, <digits>) ;; concat(<ids>, <ids>) ;; sort(<ids>) ;; distinct(<ids>)
        values(<sizes>) ;; split(",", "${<int>},${<whole>}")
    """),
    "map": lines("""
        map("a", <scalar>, "b", <scalar>) ;; merge(<map>, <mapping>) ;; merge(<map>, map())
        merge(<map>, map("k${<scalar>}", <string>)) ;; <ref rows>[0]
        zipmap(list("a", "b"), list(<string>, <string>))
    """),
    "sizes": ['map("a", <whole>, "b", <whole>)', 'merge(<sizes>, map("b", <whole>))'],
    "groups": ['map("a", <list>, "b", <items>)', 'merge(<groups>, map("b", <list>))'],
    "rows": ["list(<map>, <map>)", "concat(<rows>, <rows>)", "slice(<rows>, 0, 1)"],
}

# Constant HCL, as in a default or a variable file.
LITERALS: Table = {
    "text": ['"<word>"', '"<word>"', '"<word><filler><word>"'],
    "digits": ["<n>", "<n>", '"<n>"', '"<n>"', "-<positive>"],
    "decimal": ["<fraction>", '"<fraction>"'],
    "bit": ["<truth>", "<truth>", "<truth>", "1", "0", '"1"', '"0"'],
    "flag": ["<literal bit>", '"<truth>"'],
    "list": lines("""
        [<literal text>] ;; [<literal text>, <literal text>, <literal text>]
        [<literal text>, <literal digits>, <literal flag>]
    """),
    "any_list": ["[]", "[]", "<literal list>"],
    "ids": ["[<n>, <n>]", '["<n>"]', "[<literal digits>, <literal digits>, <literal bit>]"],
    "map": lines("""
        { a = <literal text>, b = <literal text> } ;; { "a" = <literal flag>, b = <literal text> }
    """),
    "sizes": ["{ a = <n>, b = <n> }", "{ a = <literal digits>, b = <literal digits> }"],
    "groups": ["{ a = <literal list>, b = <literal list> }"],
    "rows": ["[<literal map>]", "[<literal map>, <literal map>]"],
    "bits": ["{ a = <literal bit>, b = <literal bit> }"],
    "record": lines("""
        { a = <literal digits>, b = <literal list>, c = <literal sizes> }
        { a = <literal flag>, b = <literal ids>, c = <literal map> }
    """),
}

# A default, and values for a variable file that the upgrade never sees. A bare bool is among them
# only where the default shows that the variable is meant for one.
UNSEEN: dict[str, tuple[list[str], list[str]]] = {
    "text": (['"<word>"'], ['"<word>"', "<n>"]),
    "digits": (["<n>", '"<n>"'], ["<n>", '"<n>"']),
    "bit": (["<truth>"], ["<truth>", "<truth>", '"1"', '"0"']),
    "flag": (["<truth>"], ["<truth>", '"<truth>"', '"1"', '"0"']),
    "list": (['["<word>"]'], ['["<word>", <n>]', "[<n>]"]),
    "any_list": (["[]"], ['["<word>", "<word>"]', "[<n>, <n>]"]),
    "ids": (["[<n>]", '["<n>"]'], ["[<n>, <n>]", '["<n>", <n>]']),
    "sizes": (["{ a = <n>, b = <n> }"], ["{ a = <n> }", '{ a = "<n>", b = <n> }']),
    "bits": (["{ a = <truth>, b = <truth> }"], ["{ a = <truth> }", '{ a = "1", b = <truth> }']),
    "rows": (['[{ a = "<word>", b = "<word>" }]'], ['[{ a = <n>, b = "<word>" }]']),
}

# HCL around interpolations, as in a local, a module argument or an output. Any kind can also be
# one whole interpolation.
VALUES: Table = {
    "text": [
        '"${<scalar>}<filler>${<scalar>}"',
        '"<filler>${<scalar>}<filler>"',
        "<<EOT\n${<scalar>}\nEOT",
        "<<-EOT\n    a <filler>\n      ${<scalar>}\n    EOT",
    ],
    "digits": ['"${<int>}"'],
    "decimal": ['"${<float>}"'],
    "flag": ['"${<bool>}"'],
    "list": lines("""
        ["${<list>}"] ;; ["${<scalar>}", "${<strings>}"] ;; ["${<any_list>}", "${<items>}"]
        ["${<scalar>}", "${<scalar>}"] ;; ["${<strings>}", <literal text>, "${<strings>}"]
    """),
    "any_list": ['["${<any_list>}"]', '["${<any_list>}", "${<any_list>}"]'],
    "ids": ['["${<ids>}"]', '["${<int>}", "${<ids>}"]', '[<n>, "${<whole>}"]'],
    "map": ['{ a = "${<scalar>}", b = "${<scalar>}" }', '{ a = <literal flag>, b = "${<text>}" }'],
    "sizes": ['{ a = "${<whole>}", b = <n> }'],
    "groups": ['{ a = "${<list>}", b = ["${<list>}"] }', '{ a = ["${<text>}"], b = "${<list>}" }'],
    "rows": ['["${<rows>}"]', '["${<map>}", "${<map>}"]'],
    "bits": ['{ a = "${<bit>}", b = <literal bit> }'],
    "record": ['{ a = "${<scalar>}", b = ["${<strings>}"], c = "${<mapping>}" }'],
}

# The kinds of a whole case, and what 0.11 calls the type of those that are not strings.
RESULTS = (
    ["text"] * 5 + ["digits", "flag"] * 4 + ["list"] * 2 + sorted(LITERALS.keys() - {"record"})
)
DECLARED_TYPES = {
    **dict.fromkeys(("list", "any_list", "ids", "rows"), "list"),
    **dict.fromkeys(("map", "sizes", "groups", "bits", "record"), "map"),
}
