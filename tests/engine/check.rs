//! Mistakes and damaged files, as `check` reports them.

use playfield::prelude::*;
use playfield::world::MAX_COMPONENT_NESTING;

use crate::support::*;

#[test]
fn every_problem_is_reported_in_one_run_with_its_line_and_fix() {
    let project = Project::new(
        r#"<node kind="Sprit" textur="not held against it"/>
<node kind="Sprite" textur="red.png" x="1,5" layer="9" blendMode="add"/>
<node kind="Sprite" texture="Red.PNG"/>
<node kind="Sprite" texture="art/green.png"><scrpt/></node>
<node kind="AnimatedSprite" texture="red.png" autoplay="wlak"><animation name="walk"/></node>
<node kind="Menu"><item action="scene:Mian"/><item action="qiut"/></node>
<node name="A"><script name="Hreo"/></node>
<node name="B"><script name="Hero"/><listener event="onExit" handler="onDeath"/><listener event="onExt" handler="onDead"/></node>
<node kind="Component" component="../outside.component.xml"/>"#,
    )
    .settings(r#"startScene="Mane""#, r#"<action name="jump"><key key="Spacebar"/></action>"#)
    .script("Hero", "function S:onDead()\n-- input.pressed('in a comment')\ninput.axis('jump', 'jmup') game.switchScene('Man') scene.spawn('x' .. 'y')\nend")
    .script("Unused", "\nlocal x = = 1");
    let expected = [
        r#"project.xml:1 unknown-scene: the project has no scene "Mane""#,
        r#"project.xml:3 bad-value: key must be a known name, not "Spacebar"; ignoring it"#,
        r#"Main.scene.xml:2 unknown-kind: there is no node kind "Sprit"; did you mean "Sprite"?"#,
        r#"Main.scene.xml:3 unknown-attribute: Sprite has no attribute "textur"; did you mean "texture"?"#,
        r#"Main.scene.xml:3 bad-value: x must be a number, not "1,5"; using the default, 0"#,
        "Main.scene.xml:3 bad-value: layer must be at most 7, not 9; using 7",
        r#"Main.scene.xml:3 bad-value: blendMode must be one of Blend, Add, Multiply, Modulate, None, not "add"; using the default, Blend; did you mean "Add"?"#,
        r#"Main.scene.xml:4 missing-file: "Red.PNG" differs in letter case from the file "red.png""#,
        r#"Main.scene.xml:5 missing-file: there is no file "art/green.png"; did you mean "green.png"?"#,
        r#"Main.scene.xml:5 unknown-element: <scrpt> means nothing here; did you mean "script"?"#,
        r#"Main.scene.xml:6 unknown-animation: there is no animation "wlak"; did you mean "walk"?"#,
        r#"Main.scene.xml:7 unknown-scene: the project has no scene "Mian"; did you mean "Main"?"#,
        r#"Main.scene.xml:7 unknown-action: there is no action "qiut"; did you mean "quit"?"#,
        r#"Main.scene.xml:8 missing-script: there is no script "Hreo"; did you mean "Hero"?"#,
        r#"Main.scene.xml:9 unknown-handler: no script of "B" has a handler "onDeath"; did you mean "onDead"?"#,
        r#"Main.scene.xml:9 unknown-event: Node2D sends no event "onExt"; did you mean "onExit"?"#,
        r#"Main.scene.xml:10 missing-file: "../outside.component.xml" is outside the project's folder"#,
        r#"Hero.luau:3 unknown-action: the project has no input action "jmup"; did you mean "jump"?"#,
        r#"Hero.luau:3 unknown-scene: the project has no scene "Man"; did you mean "Main"?"#,
        "Unused.luau:2 script-error: Expected identifier when parsing expression, got '='",
    ];
    assert_eq!(project.check(), expected);
}

#[test]
fn names_that_a_script_spells_out_are_checked_without_running_it() {
    let code = "function S:Update()\ninput.keyDown('space')\nscene.create 'Lable'\nself.node:addScript(`Nope`)\nprint(globals.Stat)\nself.node:play('rnu') self.tune:play('overture')\nend";
    let project =
        Project::new(r#"<node kind="AnimatedSprite"><animation name="run"/><script name="S"/></node>"#)
            .settings("", r#"<global script="State"/>"#)
            .script("S", code)
            .script("State", "")
            .script("old/State", "");
    let expected = [
        r#"S.luau:1 unknown-handler: the engine never calls Update; did you mean "update"?"#,
        r#"S.luau:2 bad-value: there is no key "space"; did you mean "Space"?"#,
        r#"S.luau:3 unknown-kind: there is no node kind "Lable"; did you mean "Label"?"#,
        r#"S.luau:4 missing-script: there is no script "Nope""#,
        r#"S.luau:5 unknown-name: the project has no global "Stat"; did you mean "State"?"#,
        r#"S.luau:6 unknown-animation: no sprite or Animator has an animation "rnu"; did you mean "run"?"#,
        "State.luau:1 duplicate: the script State is scripts/State.luau, so this file is never used for it",
    ];
    assert_eq!(project.check(), expected);
}

fn check_scene(text: impl AsRef<[u8]>) -> Vec<String> {
    Project::new("").file("scenes/Main.scene.xml", text).check()
}

#[test]
fn a_file_that_cannot_be_used_says_why() {
    let cases = [
        ("", "1 invalid-xml: the file is empty"),
        ("<scene>\n<node>\n</scene>", "3 invalid-xml: found </scene>, but <node> from line 2 is still open"),
        ("<scene>\n<node name=\"a", "2 invalid-xml: the file ends early, in the middle of a tag"),
        (
            "<scene>\n<node x=1/></scene>",
            "2 invalid-xml: invalid XML in a tag: a value must be in straight quotes",
        ),
        ("<scene>\n<node name=\"R&D\"/></scene>", "2 invalid-xml: this & starts no known reference"),
        (
            "<scene>\n<<<<<<< HEAD\n<node/>\n=======\n>>>>>>> b\n</scene>",
            "2 invalid-xml: the file has merge conflict markers",
        ),
        ("<component/>", "1 wrong-root: the root element must be <scene>, not <component>"),
        (
            "<scene formatVersion=\"15\"/>",
            "1 unsupported-version: formatVersion 15 is newer than this Playfield reads (1 to 14)",
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(check_scene(text), [format!("Main.scene.xml:{expected}")]);
    }
}

#[test]
fn a_very_deep_tree_is_refused_and_a_deep_one_plays() {
    let nested = |depth| "<node x=\"1\">".repeat(depth) + "<node name=\"Leaf\"/>" + &"</node>".repeat(depth);
    assert_eq!(
        Project::new(&nested(200_000)).check(),
        ["Main.scene.xml:2 limit: elements nest deeper than the limit of 2048"]
    );
    assert_eq!(Project::new(&nested(2000)).run(1).position("Leaf"), vec2(2000.0, 0.0));
}

fn instance(name: impl std::fmt::Display) -> String {
    format!(r#"<node kind="Component" component="{name}.component.xml"/>"#)
}

#[test]
fn a_component_that_holds_itself_is_refused_and_the_rest_plays() {
    let project = Project::new(&(instance("a") + r#"<node name="Rest"/>"#))
        .component("a", &format!("<node>{}</node>", instance("b").repeat(9)))
        .component("b", &format!("<node>{}</node>", instance("a").repeat(9)));
    assert_eq!(
        project.check(),
        [
            "b.component.xml:2 limit: a component holds itself: a.component.xml -> b.component.xml -> a.component.xml"
        ]
    );
    assert_eq!(project.start().step(1).paths(), ["Component", "Rest"]);
}

/// Components that each hold `copies` of the next.
fn chain(length: usize, copies: usize) -> Project {
    let link = |project: Project, at: usize| {
        project.component(&at.to_string(), &format!("<node>{}</node>", instance(at + 1).repeat(copies)))
    };
    (1..length).fold(Project::new(&instance(1)).component(&length.to_string(), "<node/>"), link)
}

#[test]
fn components_nest_to_the_limit_and_no_further() {
    assert_eq!(chain(MAX_COMPONENT_NESTING, 1).run(1).paths().len(), MAX_COMPONENT_NESTING);
    for length in [MAX_COMPONENT_NESTING + 1, 40] {
        let problems = chain(length, 1).start().problems();
        assert!(
            problems.len() == 1 && problems[0].contains("limit: components nest deeper than the limit of 16"),
            "{problems:?}"
        );
    }
}

#[test]
fn small_components_that_multiply_past_the_node_limit_are_refused_before_any_is_built() {
    let report = Game::new(chain(12, 50).location(), Options::default()).err().unwrap();
    assert_eq!(report.problems()[0].message(), "there would be more than the limit of 1500000 nodes");
}

#[test]
fn a_component_is_not_blamed_for_paths_that_leave_it() {
    let listener = r#"<node><listener event="onExit" target="../Hero" handler="mourn"/></node>"#;
    assert_eq!(Project::new("").component("pet", listener).check(), [""; 0]);
    assert_eq!(Project::new(&instance("pet")).component("pet", listener).check().len(), 1);
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    let text = "<?xml version=\"1.0\"?>\r\n<scene formatVersion=\"14\">\r\n<node kind=\"Sprite\" name=\"Épée\" x=\" 4 \" texture=\"art\\é.png\"/>\r\n</scene>";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let latin = text.chars().map(|c| c as u8).collect();
    for bytes in [
        text.into(),
        format!("\u{feff}{text}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        latin,
    ] {
        let mut run = Project::new("")
            .file("scenes/Main.scene.xml", bytes)
            .file("art/é.png", png(8, 8, |_, _| RED))
            .run(1);
        assert_eq!((run.position("Épée").x, run.pixel(7, 0)), (4.0, RED));
    }
}

#[test]
fn a_damaged_data_file_names_its_line() {
    let check = |text: &str| {
        Project::new("").script("Weapon", "S.props = { damage = 1 }").file("a.data.json", text).check()
    };
    assert_eq!(
        check("{\"type\": \"Weapon\",\n}"),
        ["a.data.json:2 invalid-file: invalid JSON: trailing comma"]
    );
    assert_eq!(check("{}"), [r#"a.data.json:1 invalid-file: a data file needs a "type""#]);
    assert_eq!(
        check("{\"type\": \"Weapon\",\n\"formatVersion\": 2}"),
        ["a.data.json:2 unsupported-version: formatVersion 2 is newer than this Playfield reads (1)"]
    );
    assert_eq!(
        check("{\"type\": \"Weapon\", \"values\": {\n\"damge\": 1}}"),
        [r#"a.data.json:2 unknown-attribute: Weapon has no prop "damge"; did you mean "damage"?"#]
    );
}

#[test]
fn a_script_that_returns_no_table_is_told_so() {
    let project = Project::new(r#"<node><script name="S"/></node>"#)
        .file("scripts/S.luau", "local S = {}\nfunction S:ready() end\n");
    assert_eq!(
        project.check(),
        ["S.luau:2 script-error: a script must end by returning its table, and this one returns nil"]
    );
}
