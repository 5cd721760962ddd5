use proptest::prelude::*;

use super::{XML, YARN, boxed, node, reader, steps};

#[test]
fn check_places_each_mistake_of_an_xml_dialogue() {
    let content = r#"<dialogue start="Gat">
<node name="Gate"><set var="$keys" value="1"/>
<line txet="Hi" if="$keys >"/>
<line text="{keys} {$kyes} {dise(6)} {dice()} {1 2} {$x"/>
<set var="keys" value="True"/>
<options><option text="Go" next="Gates"/><line/></options>
<line if='visited("Gaet") or visited("Elsewhere")'>Hello</line>
<command text="wait a bit"/>
</node>
<node name="Gate"/>
</dialogue>"#;
    let problems: Vec<_> =
        reader(XML, content, &[]).check().iter().map(|found| found.replace(XML, "")).collect();
    assert_eq!(
        problems,
        [
            r#":1 unknown-node: the dialogue has no node "Gat"; did you mean "Gate"?"#,
            r#":3 unknown-attribute: <line> has no attribute "txet"; did you mean "text"?"#,
            r#":3 bad-value: cannot read "$keys >": it ends where a value should be"#,
            r#":4 bad-value: cannot read "keys": "keys" is not a value; a variable starts with $, and text has quotes"#,
            r#":4 bad-value: cannot read "dise(6)": there is no function "dise"; did you mean "dice"?"#,
            r#":4 bad-value: cannot read "dice()": dice takes 1 value, not 0"#,
            r#":4 bad-value: cannot read "1 2": an operator is missing before "2""#,
            ":4 bad-value: a { is never closed, so it is shown as it is written",
            ":4 unknown-name: the dialogue never sets $kyes; did you mean $keys?",
            r#":5 bad-value: "keys" is not a variable's name"#,
            r#":5 bad-value: cannot read "True": True must be written true"#,
            r#":6 unknown-node: the dialogue has no node "Gates"; did you mean "Gate"?"#,
            ":6 unknown-element: <line> means nothing here",
            ":7 bad-value: text between the tags is ignored",
            r#":7 unknown-node: the dialogue has no node "Gaet"; did you mean "Gate"?"#,
            ":8 bad-value: wait takes seconds, so this goes to onCommand instead",
            r#":10 duplicate: there is already a node named "Gate"; this one is ignored"#,
        ]
    );
}

#[test]
fn what_cannot_be_read_is_skipped_or_shown_as_written() {
    let content = steps(
        r#"<set var="$a" value="1"/><set var="$a" value="2 +"/><line text="No" if="("/>
        <line text="{$a} {oops} {$a"/><jump next="Nowhere"/><line text="No"/>"#,
    );
    assert_eq!(reader(XML, &content, &[]).start().step(5).printed(), ["1 {oops} {$a", "end"]);
}

#[test]
fn check_places_each_mistake_of_a_yarn_file() {
    let content = "Stray words
title: Start
---
<<endif>>
<<jump Strat>>
<<set $a>>
<<call foo()>>
We are #1 today
Hi <<wave>>
<<shake
<<declare $rich = $a > 1>>
<<declare $rich = 1>>
<<set $rich to Pet.Cat>>
{has_sword()}
<<if true>>
<<else if false>>
title: Next
===
---
===
title: Last";
    let problems: Vec<_> =
        reader(YARN, content, &[]).check().iter().map(|found| found.replace(YARN, "")).collect();
    assert_eq!(
        problems,
        [
            ":1 invalid-file: this is outside any node, so it is ignored",
            ":4 invalid-file: this <<endif>> ends no <<if>>",
            r#":5 unknown-node: the dialogue has no node "Strat"; did you mean "Start"?"#,
            ":6 invalid-file: $a is given no value",
            ":7 bad-value: <<call>> is not supported, so it is ignored",
            r#":8 bad-value: "today" cannot follow a line, so it is ignored"#,
            r#":9 bad-value: "wave" cannot follow a line, so it is ignored"#,
            ":10 invalid-file: this << has no >> on its line, so it is ignored",
            ":12 duplicate: $rich is already declared; this is ignored",
            r#":13 unknown-name: "Pet.Cat" is not the case of one enum"#,
            ":13 bad-value: $rich is declared with a formula, so setting it does nothing",
            r#":14 bad-value: cannot read "has_sword()": there is no function "has_sword""#,
            ":15 invalid-file: this <<if>> has no <<endif>>",
            ":16 invalid-file: <<else>> takes no condition",
            ":17 invalid-file: a node starts inside another",
            ":19 invalid-file: this node has no title, so it is ignored",
            ":21 invalid-file: this node has no --- after its headers, so it is ignored",
        ]
    );
}

#[test]
fn formulas_that_never_end_are_reported() {
    let doubling: String = (0..60).map(|n| format!("<<declare $v{n} = $v{0} + $v{0}>>\n", n + 1)).collect();
    for body in ["<<declare $v0 = $b + 1>>\n<<declare $b = $v0 + 1>>", &doubling] {
        let project = reader(YARN, &node("A", &format!("{body}\n<<set $x to $v0>>\nNever")), &[]);
        assert_eq!(
            project.check(),
            ["talk.yarn:3 limit: this takes too much work, or needs its own value to be worked out"]
        );
        assert_eq!(project.start().step(2).printed(), ["end"]);
    }
}

#[test]
fn an_unknown_start_finishes_with_a_warning_and_an_unreadable_file_never_starts() {
    let mut run = boxed(XML, &steps(""), r#"startNode="Z""#, "").start();
    assert_eq!(run.step(2).printed(), ["end"]);
    assert_eq!(run.problems(), [r#"Main.scene.xml:2 unknown-node: the dialogue has no node "Z""#]);

    let mut run = boxed(XML, "<scene/>", "", "").start();
    assert_eq!(run.step(2).printed(), [""; 0]);
    assert_eq!(
        run.problems(),
        ["talk.dialogue.xml:1 wrong-root: the root element must be <dialogue>, not <scene>"]
    );
}

#[test]
fn a_script_s_mistakes_are_named() {
    let code = "function S:ready() local box = self.node box:start()
        for _, wrong in { { box.choose, box, 2 }, { dialogue.setVariable, 'a b', 1 }, { dialogue.setVariable, 'a', {} } } do
            print((select(2, pcall(table.unpack(wrong))):gsub('.*: ', ''))) end end";
    assert_eq!(
        boxed(YARN, &node("A", "-> One"), "", code).run(1).printed()[..3],
        [
            "1 are on offer, counted from 1",
            r#""a b" is not a variable's name"#,
            "a must be a number, text or a boolean, not a list"
        ]
    );
}

proptest! {
    #![proptest_config(crate::support::seeded(200))]

    #[test]
    fn no_jumble_of_yarn_breaks_the_engine(parts in prop::collection::vec(prop::sample::select(JUMBLE), 0..60)) {
        let mut run = reader(YARN, &node("A", &parts.concat()), &[1; 9]).start();
        run.step(9);
        prop_assert!(run.problems().iter().all(|problem| problem.starts_with(YARN)));
    }
}

const JUMBLE: &[&str] = &[
    "\n",
    "\n",
    "\n  ",
    "\n-> ",
    "\n  -> ",
    "\n=> ",
    "\n<<if 1>>",
    "\n<<else>>",
    "\n<<elseif 0>>",
    "\n<<endif>>",
    "\n<<once>>",
    "\n<<endonce>>",
    "\n<<detour A>>",
    "\n<<set $é ",
    "\n<<case ",
    "<<",
    ">>",
    "{",
    "}",
    "[",
    "]",
    "[/",
    "/]",
    "é",
    "\"",
    "\\",
    ":",
    "#",
    "//",
    "=",
    "$",
    "(",
    " ",
    "1",
    ".",
];
