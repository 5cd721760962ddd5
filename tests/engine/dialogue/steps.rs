//! The steps of `.dialogue.xml`, and what conversations remember.

use serde_json::{Value as Json, json};

use super::{XML, YARN, boxed, node, reader, steps, transcript};
use crate::support::playfield;

const SHOP: &str = r#"<dialogue formatVersion="14" start="Shop">
  <node name="Buy" x="0" y="0">
    <set var="$gold" value="$gold - 2"/>
    <command text="give pie {visited_count(&quot;Buy&quot;)}"/>
    <jump next="Shop"/>
  </node>
  <node name="Shop">
    <set var="$gold" value="4" if="not visited(&quot;Buy&quot;)"/>
    <line speaker="Baker {1 + 1}" text="You have {$gold}."/>
    <options>
      <option text="Buy for {2}" next="Buy" if="$gold &gt;= 2"/>
      <option text="Leave" next=""/>
    </options>
    <line text="Never said."/>
  </node>
</dialogue>"#;

#[test]
fn a_conversation_branches_on_its_variables_and_an_option_without_a_node_ends_it() {
    assert_eq!(
        transcript(XML, SHOP, &[1, 1, 1]),
        "Baker 2> You have 4. / [Buy for 2|Leave] / <give pie 1> / Baker 2> You have 2. / [Buy for 2|Leave] / \
         <give pie 2> / Baker 2> You have 0. / [Leave] / end"
    );
}

#[test]
fn steps_whose_conditions_fail_are_skipped_and_stop_ends_it() {
    let content = steps(
        r#"<options><option text="No" if="false"/></options><stop if="0"/>
        <line text="{visited_count(&quot;A&quot;)}" if=" "/><stop/><line text="Never"/>"#,
    );
    assert_eq!(transcript(XML, &content, &[]), "1 / end");
}

#[test]
fn scripts_read_and_write_variables_and_visits() {
    let code = "function S:ready() dialogue.setVariable('name', 'Ada') dialogue.setVisits('A', 4) end
        function S:onFinished() print(dialogue.variable('$rich'), dialogue.variable('x'), dialogue.visits('A')) end
        function S:update() self.node:continue() end";
    let content = steps(r#"<line text="{$name}"/><set var="$rich" value="1 &lt; 2"/>"#);
    assert_eq!(boxed(XML, &content, "", code).run(3).printed(), ["Ada", "true nil 5"]);
}

#[test]
fn a_state_brings_back_variables_visits_and_what_was_seen_once() {
    let content = node(
        "A",
        "<<declare $n = 10>>\n<<set $n += 1>>\n<<n {$n} {visited_count(\"A\")}>>\n<<once>>\n<<hello>>\n<<endonce>>",
    );
    let code = "function S:onFinished() end function S:ready()
        local function talk() self.node:start() wait(0.1) end
        talk() local saved = dialogue.state() talk()
        dialogue.restore(nil) talk()
        dialogue.restore(saved) talk()
        print(pcall(dialogue.restore, { visits = { A = 'x' } })) print(dialogue.variable('n')) end";
    assert_eq!(
        boxed(YARN, &content, "", code).run(40).printed(),
        [
            "<n 11 0>",
            "<hello>",
            "<n 12 1>",
            "<n 11 0>",
            "<hello>",
            "<n 12 1>",
            r#"false scripts/S.luau:6: "x" is no part of a dialogue's state"#,
            "12"
        ]
    );
}

#[test]
fn a_global_puts_the_state_in_a_save() {
    let global = "function S:save() self.talk = dialogue.state() game.save('one') end
        function S:loaded() dialogue.restore(self.talk) end";
    let code = "function S:onFinished() globals.Story:save() dialogue.restore(nil) globals.Story.talk = nil
        game.load('one') wait(0.1) print(dialogue.variable('gold'), dialogue.visits('A')) end";
    let project = boxed(XML, &steps(r#"<set var="$gold" value="7"/>"#), "", code);
    let run = project.settings("", r#"<global script="Story"/>"#).script("Story", global).run(20);
    assert_eq!(run.printed(), ["7 1"]);
}

#[test]
fn a_loop_that_shows_nothing_ends_with_an_error() {
    for body in ["", r#"<command text="spin"/>"#, r#"<set var="$s" value="&quot;ab&quot; + $s + $s"/>"#] {
        let mut run = boxed(XML, &steps(&format!(r#"{body}<jump next="A"/>"#)), "", "").start();
        assert_eq!(run.step(10).printed().last().unwrap(), "end");
        let problems = run.problems();
        assert!(
            problems.len() == 1 && problems[0].starts_with("talk.dialogue.xml:2 limit: "),
            "{problems:?}"
        );
    }
    let mut run = reader(YARN, &node("A", "<<detour A>>"), &[]).start();
    assert_eq!(
        run.step(1).problems(),
        ["talk.yarn:3 limit: 1000 detours are inside one another, so the conversation ends"]
    );
}

#[test]
fn inspect_gives_both_forms_in_one_shape() {
    let project = reader(XML, &steps(r#"<line speaker="Ada" text="Hi" if="$a"/>"#), &[]);
    let folder = project.file(YARN, "title: A\n---\nAda: Hi <<if $a>>\n===").on_disk();
    for (file, line) in [(XML, 2), (YARN, 3)] {
        let shown: Json = serde_json::from_str(&playfield(&folder, &["inspect", file]).stdout).unwrap();
        let step = json!({ "step": "line", "line": line, "text": "Hi", "speaker": "Ada", "if": ["$a"] });
        assert_eq!(shown["start"], "A");
        assert_eq!(shown["nodes"], json!([{ "name": "A", "line": 1, "steps": [step] }]));
    }
}
