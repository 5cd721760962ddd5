//! Controls, Menus, DialogueBoxes and touch controls that share a place on the screen.

use super::*;
use crate::support::RED;

/// Each covers the point 100, 30.
fn part(name: &str, attributes: &str) -> String {
    match name {
        "Button" => format!(r#"<node kind="Button" name="Button" width="200" height="50" {attributes}/>"#),
        "Menu" => format!(r#"<node kind="Menu" name="Menu" x="200" {attributes}><item/></node>"#),
        _ => format!(r#"<node kind="DialogueBox" name="Box" dialogue="t.yarn" typeSpeed="0" {attributes}/>"#),
    }
}

/// The names of those that some acts work.
#[track_caller]
fn worked(nodes: &str, acts: &str) -> String {
    let run = act(&controls(nodes).file("t.yarn", "title: Start\n---\none\ntwo\nthree\n===\n"), acts);
    let printed = run.printed();
    let mut names: Vec<_> = printed.iter().filter_map(|line| line.split(' ').next()).collect();
    names.extend((nodes.contains("DialogueBox") && run.get("Box", "text") != "one").then_some("Box"));
    names.join(" ")
}

#[test]
fn a_click_works_only_what_is_drawn_on_top() {
    let names = ["Button", "Menu", "Box"];
    for (first, second) in names.into_iter().flat_map(|a| names.map(|b| (a, b))).filter(|(a, b)| a != b) {
        let click = |a, b| worked(&(part(first, a) + &part(second, b)), "wait 2; click 100 30");
        assert_eq!(click("", ""), second);
        assert_eq!(click(r#"layer="7""#, ""), first);
        assert_eq!(click(r#"zIndex="1""#, ""), first);
        assert_eq!(click("", r#"opacity="0""#), first);
    }
}

#[test]
fn a_panel_stops_a_click_on_a_menu_behind_it_but_not_on_one_inside_it() {
    let (menu, panel) = (part("Menu", ""), r#"<node kind="Panel" anchor="Full" layer="7">"#);
    assert_eq!(worked(&format!("{menu}{panel}</node>"), "click 100 30"), "");
    assert_eq!(worked(&format!("{panel}{menu}</node>"), "click 100 30"), "Menu");
}

#[test]
fn a_second_finger_taps_while_a_thumb_holds_the_stick() {
    let stick = r#"<node kind="VirtualJoystick" x="60" y="240" touchRadius="40"/>"#;
    for name in ["Button", "Menu", "Box"] {
        let acts = "touch 0 60 240; touch 1 100 30; touch 0 70 240; touch 1 up";
        assert_eq!(worked(&(part(name, "") + stick), acts), name);
    }
}

#[test]
fn a_touch_button_keeps_its_finger_but_a_sticks_zone_leaves_buttons_alone() {
    let over = |control: &str| worked(&(part("Button", "") + control), "tap 100 30");
    assert_eq!(over(r#"<node kind="TouchButton" x="100" y="30"/>"#), "");
    assert_eq!(over(r#"<node kind="VirtualJoystick" y="240" zoneWidth="600" zoneHeight="600"/>"#), "Button");
}

#[test]
fn an_icon_lies_on_its_button_however_deep_it_is_and_whatever_the_panels_layer() {
    let icon = r#"<node kind="Sprite" x="20" y="20" texture="red.png"/>"#;
    for depth in [r#"layer="7""#, r#"zIndex="3""#] {
        for inside in [icon.into(), format!("<node>{icon}</node>")] {
            let button = format!(r#"<node kind="Button" width="100" height="40">{inside}</node>"#);
            let nodes = format!(r#"<node kind="Panel" padding="0" {depth}>{button}</node>"#);
            assert_eq!(controls(&nodes).run(1).pixel(20, 20), RED, "{nodes}");
        }
    }
}
