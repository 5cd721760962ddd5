//! What is reported, and what stands in.

use super::*;

#[test]
fn check_places_each_mistake_in_a_control() {
    for (node, expected) in [
        (
            r#"kind="Button" action="scene:Mian""#,
            r#"unknown-scene: the project has no scene "Mian"; did you mean "Main"?"#,
        ),
        (r#"kind="Button" anchor="Centre""#, "bad-value: anchor must be"),
        (r#"kind="Button" fontSize="9""#, "unknown-attribute"),
        (r#"kind="Button" text="@nothing""#, "unknown-key"),
        (r#"kind="Button" font="gone.ttf""#, "missing-file"),
        (r#"kind="Panel" theme="gone.theme.xml""#, "missing-file"),
        (r#"kind="Panel" texture="gone.png""#, "missing-file"),
        (r#"kind="Slider" min="2""#, "bad-value: max (1) must not be less than min (2)"),
        (r#"kind="ProgressBar" max="-1""#, "bad-value: max (-1) must not be less than min (0)"),
        (
            r#"kind="RichText" text="[color=red]a""#,
            r#"bad-value: a tag needs a colour like #ff8000, not "red""#,
        ),
        (r#"kind="RichText" text="[size=0]a""#, r#"bad-value: a tag needs a size from 1 to 4096, not "0""#),
    ] {
        let project = controls(&format!("<node {node}/>"));
        let problems = project.check();
        assert!(
            problems.len() == 1 && problems[0].starts_with(&format!("Main.scene.xml:2 {expected}")),
            "{problems:?}"
        );
        assert_eq!(project.start().step(3).problems().len(), 1, "{node}");
    }
}

#[test]
fn check_places_each_mistake_in_a_menus_row() {
    let nodes = "<node kind=\"Menu\">\n<item kind=\"Select\"/>\n<item kind=\"Slider\" max=\"-1\"/></node>";
    assert_eq!(
        controls(nodes).check(),
        [
            "Main.scene.xml:3 bad-value: a Select row has nothing to choose from",
            "Main.scene.xml:4 bad-value: max (-1) must not be less than min (0)"
        ]
    );
}

#[test]
fn a_theme_that_cannot_be_used_is_passed_over_and_a_bad_value_costs_only_itself() {
    for (theme, expected, size) in [
        ("<theme", "own.theme.xml:1 invalid-xml", "40, 30"),
        ("<scene/>", "own.theme.xml:1 wrong-root", "40, 30"),
        (r#"<theme formatVersion="99"/>"#, "own.theme.xml:1 unsupported-version", "40, 30"),
        ("<theme textSize=\"5\"\npadding=\"wide\"/>", "own.theme.xml:2 bad-value", "20, 25"),
        ("<theme textSize=\"5\"\npading=\"1\"/>", "own.theme.xml:2 unknown-attribute", "20, 25"),
        ("<theme textSize=\"5\"\nfont=\"gone.ttf\"/>", "own.theme.xml:2 missing-file", "20, 25"),
    ] {
        let project =
            controls(r#"<node kind="Button" name="A" theme="own.theme.xml"/>"#).file("own.theme.xml", theme);
        let problems = project.check();
        assert!(problems.len() == 1 && problems[0].starts_with(expected), "{problems:?}");
        assert_eq!(project.start().step(1).get("A", "size"), size, "{theme}");
    }
}

#[test]
fn a_projects_broken_theme_is_reported_once_and_the_default_stands_in() {
    let mut run = controls(r#"<node kind="Button" name="A"/>"#).file("blocks.theme.xml", "<theme").start();
    assert_eq!((run.step(5).problems().len(), run.get("A", "size")), (1, "80, 40".into()));
}

#[test]
fn code_that_asks_for_the_impossible_is_told_why() {
    for (code, expected) in [
        ("scene.find('P').focused = true", "a Panel cannot take the focus"),
        ("scene.find('M').focus = 0", "row 0 cannot take the focus"),
        ("scene.find('M'):setValue(0, 1)", "row 0 holds no value"),
        ("scene.find('M'):setValue(1, 1)", "row 1 holds true or false"),
        ("scene.find('M'):value(2)", "there is no row 2"),
    ] {
        let nodes = r#"<node kind="Panel" name="P"/><node kind="Menu" name="M"><item kind="Label"/><item kind="Checkbox"/></node>"#;
        let problems = scripted(nodes, &format!("function S:ready() {code} end")).start().step(1).problems();
        assert!(problems.len() == 1 && problems[0].contains(expected), "{problems:?}");
    }
}

#[test]
fn no_extreme_value_stops_the_game() {
    let kinds =
        ["Panel", "ScrollBox", "Button", "CheckBox", "Slider", "ProgressBar", "TextField", "RichText"];
    for attribute in
        ["width", "height", "padding", "spacing", "margin", "textSize", "x", "scaleX", "patchMargins"]
    {
        for value in ["0", "0.001", "-1e30", "1e30"] {
            let open = |kind| {
                format!(
                    r#"<node kind="{kind}" {attribute}="{value}" anchor="Top_Wide" text="a b" showValue="1""#
                )
            };
            let inside =
                kinds.map(|kind| format!(r#"{}/>{} texture="red.png"/>"#, open(kind), open(kind))).concat();
            let mut run = project(&format!("{}>{inside}</node>{inside}", open("ScrollBox"))).start();
            run.game.send(playfield::world::InputEvent::Touch(0, glam::vec2(20.0, 20.0)));
            assert_eq!(run.step(2).picture().width, 400);
            assert!(!run.game.dump().contains("\"size\":[null"), "{attribute} = {value}");
        }
    }
}
