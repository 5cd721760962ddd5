use playfield::document::Document;
use playfield::prelude::*;

use super::{assert_problems, scripted};
use crate::support::Project;

/// A machine that goes from `a` to `b` on a condition, which is on line 4.
fn asking(condition: &str) -> Project {
    let nodes = format!(
        r#"<node kind="StateMachine" name="M"><param name="hp" value="3"/><param name="max" value="5"/><param name="on" type="Bool" value="true"/><param name="off" type="Bool"/>
        <state name="a"/><state name="b"/><transition from="a" to="b" when="{condition}"/></node>"#
    );
    scripted(
        &nodes,
        "function S:yes() return 1 end function S:no() return nil end function S:never() error() end",
    )
}

#[test]
fn conditions_hold_as_written() {
    let holding = [
        "",
        "hp",
        "!off",
        "not off",
        "hp==3",
        "hp != 2",
        "hp < 4",
        "hp&lt;=3",
        "hp > -1.5",
        "hp >= 3",
        "on == true",
        "off == false",
        "hp < max",
        "2 < hp",
        "on and hp",
        "on && !off",
        "on &amp;&amp; hp",
        "off or on",
        "off||on",
        "on or off and off",
        "not (on and off)",
        "!!on",
        "not hp > 3",
        "yes()",
        "not no()",
        "on or never()",
        "true",
    ];
    let failing = [
        "off",
        "!on",
        "hp < 3",
        "hp == 3.0001",
        "on and off",
        "(on or off) and off",
        "no()",
        "off and never()",
    ];
    for (conditions, state) in [(&holding[..], "b"), (&failing[..], "a")] {
        for condition in conditions {
            assert_eq!(asking(condition).run(2).get("M", "state"), state, "{condition}");
        }
    }
}

#[test]
fn a_bad_condition_is_reported_and_never_holds() {
    let deep = "(".repeat(100_000);
    let cases = [
        ("hp = 3", "write =="),
        ("on AND hp", "write and, or"),
        ("hp >", "it ends where a parameter or a number should be"),
        ("(on", "it ends where a ) should be"),
        ("on hp", r#"found "hp" where and, or, or the end should be"#),
        ("yes(1)", r#"found "1" where a ) should be"#),
        ("!mxa", r#"unknown-name: the StateMachine has no parameter "mxa"; did you mean "max"?"#),
        (
            "yse()",
            r#"unknown-handler: no script on the StateMachine or above it has a function "yse"; did you mean "yes"?"#,
        ),
        (&deep, "deeper than the limit of 64"),
    ];
    for (condition, wanted) in cases {
        let project = asking(condition);
        assert_problems(&project.check(), &[wanted]);
        assert!(project.check()[0].starts_with("Main.scene.xml:4 "));
        assert_eq!(project.start().step(3).get("M", "state"), "a", "{condition}");
    }
}

#[test]
fn a_raw_sign_is_accepted_only_in_a_condition() {
    let parse = |text: &str| Document::parse("a.xml", text);
    let document = parse("<t when='a<1 && b\t< 2' guard = \"c <d\" canExit='e<1'/>").unwrap();
    let values = ["when", "guard", "canExit"].map(|name| document.root().get(name).unwrap());
    assert_eq!(values, ["a<1 && b < 2", "c <d", "e<1"]);
    for text in ["<t to='a<1'/>", "<t to='a&&b'/>", "<s><t when='a/>\n<t when='b'/></s>", "<t when='a<1'>"] {
        assert!(parse(text).is_err(), "{text}");
    }
}

#[test]
fn a_script_that_fails_when_asked_is_reported_once() {
    assert_problems(&asking("never()").start().step(9).problems(), &["script-error"]);
}

/// Sees the player after a while.
#[derive(Props)]
struct Guard;

impl Script for Guard {
    fn declare(script: &mut ScriptDeclaration<Self>) {
        script.question("sees", |_, context| context.world.steps >= 5);
    }
}

#[test]
fn a_rust_script_answers() {
    let mut options = Options::default();
    options.registry.script::<Guard>();
    let nodes = r#"<node kind="StateMachine" name="M"><script name="Guard"/>
      <state name="a"/><state name="b"/><transition to="b" when="sees()"/></node>"#;
    let mut run = Project::new(nodes).start_with(options);
    assert_eq!([run.step(5).get("M", "state"), run.step(1).get("M", "state")], ["a", "b"]);
    assert_eq!(run.problems(), [""; 0]);
}
