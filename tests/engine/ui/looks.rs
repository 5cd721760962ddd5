//! Themes, textures, fonts and languages.

use playfield::prelude::*;

use super::*;
use crate::support::*;

const TEXT: Color = Color::hex(0xebf0ff);

fn where_is(color: Color, project: &Project) -> Option<[u32; 4]> {
    extent(&project.run(1).picture(), |pixel| pixel == color)
}

#[test]
fn a_button_shows_whether_it_is_pointed_at_held_focused_or_disabled() {
    let colors = |attributes, acts| {
        let mut run = act(&controls(&format!(r#"<node kind="Button" x="10" y="10" {attributes}/>"#)), acts);
        format!("{} {}", run.pixel(30, 25), run.pixel(30, 8))
    };
    assert_eq!(colors("", ""), "#2c3e68 #000000");
    assert_eq!(colors("", "mouse 30 25"), "#3e568c #000000");
    assert_eq!(colors("", "mouse 30 25; button Left down"), "#202c4c #ffd25a");
    assert_eq!(colors("", "Tab; key Enter down"), "#202c4c #ffd25a");
    assert_eq!(colors(r#"disabled="true""#, "click 30 25"), "#242838 #000000");
    assert_eq!(colors(r#"bare="true" width="40" height="30""#, ""), "#000000 #000000");
}

#[test]
fn every_colour_of_a_theme_is_used() {
    let nodes = r#"<node kind="ScrollBox" anchor="Full" theme="own.theme.xml">
        <node kind="Panel" layout="Row"><node kind="Button" text="a"/><node kind="Button" text="a" disabled="true"/>
            <node kind="TextField" autofocus="true"/><node kind="TextField" placeholder="a"/></node>
        <node kind="CheckBox" checked="true" text="a" textSize="40"/><node kind="ProgressBar" value="0.5"/>
        <node kind="Panel" height="400"/></node>"#;
    let names = "text disabledText panel border button buttonDisabled buttonText focus field placeholder caret \
        progressBack progressFill scrollbar check";
    for name in names.split(' ') {
        let theme = format!(r##"<theme font="blocks.ttf" textSize="10" {name}Color="#ff0000"/>"##);
        assert!(where_is(RED, &controls(nodes).file("own.theme.xml", theme)).is_some(), "{name}");
    }
}

#[test]
fn a_control_takes_the_nearest_theme_whole() {
    let nodes = r#"<node kind="Button" name="Project" text="a"/>
        <node kind="Panel" theme="wide.theme.xml"><node><node kind="Button" name="Inherits" text="a"/></node>
            <node kind="Button" name="Own" theme="empty.theme.xml"/></node>"#;
    let run = controls(nodes)
        .file("wide.theme.xml", r#"<theme font="blocks.ttf" padding="30"/>"#)
        .file("empty.theme.xml", "<theme/>")
        .run(1);
    assert_eq!(
        ["Project", "Inherits", "Own"].map(|name| run.get(name, "size")),
        ["30, 30", "80, 80", "80, 40"]
    );
}

#[test]
fn a_texture_is_stretched_between_its_margins() {
    let frame = png(6, 6, |x, y| if (1..4).contains(&x) && (3..5).contains(&y) { GREEN } else { RED });
    for kind in ["Panel", "ScrollBox", "Button", "TextField"] {
        let node = format!(
            r#"<node kind="{kind}" width="100" height="50" texture="frame.png" patchMargins="1 3 2 1"/>"#
        );
        let project = Project::new(&node)
            .settings(r#"width="200" height="99" textureFilter="Pixel""#, "")
            .file("frame.png", &frame);
        assert_eq!(
            [GREEN, RED].map(|color| where_is(color, &project)),
            [Some([1, 3, 97, 46]), Some([0, 0, 100, 50])],
            "{kind}"
        );
    }
}

#[test]
fn a_progress_bar_fills_toward_its_direction_as_far_as_its_value() {
    for (attributes, expected) in [
        (r#"value="15""#, Some([0, 0, 50, 20])),
        (r#"value="15" direction="Left""#, Some([150, 0, 50, 20])),
        (r#"value="15" direction="Up""#, Some([0, 15, 200, 5])),
        (r#"value="15" direction="Down""#, Some([0, 0, 200, 5])),
        (r#"value="99""#, Some([0, 0, 200, 20])),
        (r#"showLoading="true""#, Some([0, 0, 200, 20])),
        (r#"value="-1""#, None),
    ] {
        let bar = format!(r#"<node kind="ProgressBar" min="10" max="30" texture="red.png" {attributes}/>"#);
        assert_eq!(where_is(RED, &controls(&bar)), expected, "{attributes}");
    }
}

#[test]
fn bars_and_sliders_can_write_their_value() {
    let written = |node: &str| where_is(Color::hex(0xf5f8ff), &controls(node));
    assert_eq!(
        written(r#"<node kind="ProgressBar" value="0.424" showValue="true"/>"#),
        Some([85, 5, 30, 10])
    );
    assert_eq!(written(r#"<node kind="ProgressBar" value="0.424"/>"#), None);
    let half_full = controls(r#"<node kind="ProgressBar" value="0.5" showValue="true"/>"#);
    assert_eq!([90, 110].map(|x| half_full.run(1).pixel(x, 10).to_string()), ["#0e121e", "#f5f8ff"]);
    let letters = |attributes| {
        where_is(TEXT, &controls(&format!(r#"<node kind="Slider" showValue="true" {attributes}/>"#))).unwrap()
            [2]
            / 10
    };
    assert_eq!(
        [r#"value="0.5""#, r#"max="50" value="7.4""#, r#"max="9" value="500""#].map(letters),
        [3, 1, 1]
    );
}

#[test]
fn text_is_aligned_and_a_buttons_is_made_to_fit() {
    let text = |attributes| {
        where_is(
            Color::hex(0xf5f8ff),
            &controls(&format!(r#"<node kind="Button" width="110" {attributes}/>"#)),
        )
        .unwrap()
    };
    assert_eq!(
        ["Auto", "Left", "Right"].map(|side| text(format!(r#"text="ab" textAlign="{side}""#))[0]),
        [45, 10, 80]
    );
    let [left, _, width, _] = text(format!(r#"text="{}""#, "a".repeat(20)));
    assert_eq!([left, width], [5, 100]);
}

#[test]
fn rich_texts_tags_nest_and_other_brackets_are_plain() {
    let rich = |text: &str| controls(&format!(r#"<node kind="RichText" name="R" text="{text}"/>"#));
    let nested = rich("a[color=#ff0000]b[color=#00ff00]c[/color]d[/color]e");
    let across = |color| where_is(color, &nested).map(|[left, _, width, _]| [left, width]);
    assert_eq!([RED, GREEN, TEXT].map(across), [Some([10, 30]), Some([20, 10]), Some([0, 50])]);
    let size = |text| rich(text).run(1).get("R", "size");
    assert_eq!(size("a[size=20]b"), "30, 25");
    assert_eq!(size("[/size]a[/color]"), "10, 13");
    assert_eq!(size("[b][size]"), "90, 13");
}

#[test]
fn a_theme_spaces_the_lines_of_rich_text_or_leaves_that_to_the_font() {
    let height = |attribute| {
        let theme = format!(r#"<theme font="blocks.ttf" textSize="20" {attribute}/>"#);
        let text = r#"<node kind="RichText" name="R" text="a&#10;b" theme="own.theme.xml"/>"#;
        controls(text).file("own.theme.xml", theme).run(1).get("R", "size")
    };
    assert_eq!(["", r#"lineHeight="2""#, r#"lineHeight="0""#].map(height), ["20, 50", "20, 80", "20, 40"]);
}

#[test]
fn every_control_with_text_can_have_a_font_of_its_own() {
    for kind in ["Button", "CheckBox", "RichText", "TextField", "ProgressBar", "Slider"] {
        let words =
            if matches!(kind, "ProgressBar" | "Slider") { r#"showValue="true""# } else { r#"text="ab""# };
        let node = |font| format!(r#"<node kind="{kind}" textSize="10" {words} {font}/>"#);
        let own = project(&node(r#"font="blocks.ttf""#)).run(1).picture();
        assert!(
            own == controls(&node("")).run(1).picture() && own != project(&node("")).run(1).picture(),
            "{kind}"
        );
    }
}

#[test]
fn a_touch_buttons_label_can_have_a_font_and_uses_the_listed_ones() {
    for label in [r#"text="a" font="blocks.ttf""#, r#"text="一""#] {
        let button = r#"kind="TouchButton" x="200" y="150" touchRadius="100" touchVisibility="Always""#;
        let mut run = project(&format!("<node {button} {label}/>")).run(1);
        assert!((170..230).all(|x| run.pixel(x, 150) == Color::BLACK), "{label}");
        assert_ne!(run.pixel(150, 150), Color::BLACK);
    }
}

#[test]
fn every_text_is_translated_and_laid_out_again_when_the_language_changes() {
    let game = |text: &str| {
        let nodes = format!(
            r#"<node kind="Panel" layout="Row"><node kind="Button" text="{text}"/><node kind="CheckBox" text="{text}"/>
                <node kind="RichText" text="{text}"/><node kind="TextField" placeholder="{text}"/></node>
            <node kind="Menu" x="200" y="60"><item kind="Label" label="{text}"/>
                <item kind="Checkbox" label="{text}"/><item kind="Select" options="{text}"/></node>"#
        );
        controls_with(&nodes, r#"<asset path="words.csv" kind="Translation"/>"#)
            .file("words.csv", "key,en,fr\ngo,Go,Allez")
            .run(1)
    };
    let mut run = game("@go");
    assert!(run.picture() == game("Go").picture());
    run.game.world_mut().assets.languages.set_locale("fr").unwrap();
    assert!(run.step(1).picture() == game("Allez").picture());
}

#[test]
fn a_dialogue_box_takes_the_font_and_the_frame_of_a_theme_that_it_names() {
    let talk = |attributes| {
        let node = format!(
            r##"<node kind="DialogueBox" dialogue="a.yarn" boxWidth="300" typeSpeed="0" textColor="#00ff00" {attributes}/>"##
        );
        controls(&node)
            .file("a.yarn", "title: Start\n---\nabc\n===\n")
            .file("red.theme.xml", r##"<theme font="blocks.ttf" borderColor="#ff0000" cornerRadius="0"/>"##)
    };
    let themed = talk(r#"theme="red.theme.xml""#);
    assert_eq!(
        [RED, GREEN].map(|color| where_is(color, &themed)),
        [Some([0, 0, 300, 140]), Some([14, 14, 60, 20])]
    );
    assert_eq!(where_is(RED, &talk("")), None);
}

#[test]
fn a_panels_controls_are_drawn_over_it_and_fade_with_it() {
    let nodes = r##"<node kind="Panel" layer="3" zIndex="5" texture="green.png" tint="#ffff00"><node kind="Button" texture="white.png"/></node>"##;
    let project = controls(nodes).file("white.png", png(8, 8, |_, _| Color::WHITE));
    assert_eq!(where_is(Color::hex(0xffff00), &project), Some([10, 10, 8, 8]));
}
