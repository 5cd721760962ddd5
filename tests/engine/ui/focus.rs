//! Working controls by keyboard and gamepad.

use super::*;

/// `A B` over `C D`.
fn grid() -> Project {
    controls(&format!(r#"<node kind="Panel" layout="Grid">{}</node>"#, buttons("A B C D")))
}

fn column(inside: &str) -> Project {
    controls(&format!(r#"<node kind="Panel" layout="Column">{inside}</node>"#))
}

#[test]
fn the_first_press_only_focuses_the_first_control() {
    assert_eq!(focused(&grid().run(2)), "");
    for first in ["Enter", "Up", "Tab", "pad South"] {
        let run = act(&grid(), first);
        assert_eq!((focused(&run), run.printed().len()), ("A".into(), 0), "{first}");
    }
}

#[test]
fn a_direction_goes_to_the_nearest_control_that_way_and_stops_at_the_edge() {
    for (acts, expected) in [
        ("Right", "B"),
        ("Down", "C"),
        ("Up; Left", "A"),
        ("pad DpadDown; pad DpadRight; pad DpadRight", "D"),
        ("axis 0 LeftX 1; axis 0 LeftX 0; axis 0 LeftY 0.9", "D"),
    ] {
        assert_eq!(focused(&act(&grid(), &format!("Tab; {acts}"))), expected, "{acts}");
    }
}

#[test]
fn tab_goes_round_in_the_order_of_the_file_and_shift_turns_it_back() {
    assert_eq!(focused(&act(&grid(), "Tab; Tab; Tab")), "C");
    assert_eq!(focused(&act(&grid(), "Tab; LeftShift+Tab")), "D");
    assert_eq!(focused(&act(&grid(), "Tab; LeftShift+Tab; Tab")), "A");
}

#[test]
fn accept_presses_a_button_and_toggles_a_check_box() {
    let project = column(&(buttons("A") + r#"<node kind="CheckBox" name="Tick"/>"#));
    assert_eq!(
        act(&project, "Tab; Enter; Space; Down; pad South; KeypadEnter").printed(),
        ["A Pressed", "A Pressed", "Tick Toggled true", "Tick Toggled false"]
    );
}

#[test]
fn left_and_right_move_a_slider_by_its_step_within_its_range_and_repeat() {
    let slider =
        |attributes| column(&format!(r#"<node kind="Slider" name="S" autofocus="true" {attributes}/>"#));
    assert_eq!(act(&slider(""), "Left; Right").printed(), ["S ValueChanged 0.05"]);
    assert_eq!(act(&slider(r#"step="0.1""#), "Right; Right; Right").printed()[2], "S ValueChanged 0.3");
    let held = act(&slider(r#"min="-5" max="5" step="2" value="5""#), "key Left down; wait 60");
    assert_eq!((held.printed().len(), held.get("S", "value")), (5, "-5".into()));
}

#[test]
fn the_focus_passes_over_what_is_hidden_disabled_or_not_focusable() {
    let project = column(&format!(
        r#"{}<node kind="Button" visible="false"/><node kind="Button" disabled="true"/><node kind="Button" focusable="false"/>
        <node kind="Panel" disabled="true"><node kind="Slider"/></node><node kind="ProgressBar"/>{}"#,
        buttons("A"),
        buttons("B")
    ));
    assert_eq!(["Tab; Down", "Tab; Tab"].map(|acts| focused(&act(&project, acts))), ["B", "B"]);
}

#[test]
fn a_button_that_is_not_focusable_is_clicked_and_never_hears_the_keys_of_the_game() {
    let project = controls(r#"<node kind="Button" name="Hud" focusable="false"/>"#);
    assert_eq!(act(&project, "click 5 5; Space; Space").printed(), ["Hud Pressed"]);
}

#[test]
fn a_control_hears_when_it_gains_the_focus_and_when_hiding_takes_it_away() {
    let code = "function S:ready() local a = scene.find('A')
        self:listen(a, 'onFocusChanged', function(_, has) print(has) end)
        waitFor(a, 'onPressed') a.visible = false end";
    assert_eq!(
        act(&scripted(&buttons("A"), code), "Tab; Enter; Enter").printed(),
        ["true", "A Pressed", "false"]
    );
}

#[test]
fn a_dialog_that_appears_takes_the_focus_but_not_the_press_that_opened_it() {
    let nodes = r#"<node kind="Panel" name="Ask" visible="false"><node kind="Button" name="Yes" autofocus="true"/></node>"#;
    let code =
        "function S:update() if input.justPressed('ui_accept') then scene.find('Ask').visible = true end end";
    let run = act(&scripted(nodes, code), "Enter");
    assert_eq!((focused(&run), run.printed().len()), ("Yes".into(), 0));
}

#[test]
fn a_pushed_scene_has_the_input_and_its_pop_gives_the_focus_back() {
    let project = controls_with(
        &(buttons("A") + r#"<node kind="Button" name="Open" y="50" action="push:Over"/>"#),
        r#"<scene name="Over" path="scenes/Over.scene.xml"/>"#,
    )
    .scene("Over", "", r#"<node kind="Button" name="Close" x="200" action="pop" autofocus="true"/>"#);
    assert_eq!(focused(&act(&project, "Tab; Down; Enter; click 5 5")), "Close");
    let run = act(&project, "Tab; Down; Enter; click 5 5; Enter");
    assert_eq!((focused(&run), run.printed()), ("Open".into(), vec!["Open Pressed push:Over".into()]));
}

#[test]
fn cancel_goes_to_the_nearest_listener_round_the_focus_and_then_escape_does_not_quit() {
    let panel = |name: &str, inside: &str| {
        format!(
            r#"<node kind="Panel" name="{name}"><script name="Back"/><listener event="onBackPressed" handler="back"/>{inside}</node>"#
        )
    };
    let project = controls(&(panel("Outer", &panel("Inner", &buttons("A"))) + &panel("Last", "")))
        .script("Back", "function S:back(source) print(source.name) end");
    let run = act(&project, "Escape; Tab; pad East");
    assert_eq!((run.printed().join(" "), run.game.has_quit()), ("Last Inner".into(), false));
    assert!(act(&grid(), "Tab; Escape").game.has_quit());
}

#[test]
fn controls_and_menus_work_at_their_own_pace_while_time_is_stopped_or_scaled() {
    let nodes = r#"<node kind="Slider" name="S" autofocus="true" max="20"/>
        <node kind="Menu" name="M" y="100"><item kind="Slider" max="20"/></node>"#;
    for change in ["game.timeScale = 0", "game.timeScale = 5", "game.hitStop(9)", ""] {
        let run =
            act(&scripted(nodes, &format!("function S:ready() {change} end")), "key Right down; wait 30");
        assert_eq!((run.get("S", "value"), run.printed().len()), ("3".into(), 6), "{change}");
    }
}

#[test]
fn in_a_paused_scene_only_the_controls_that_still_update_take_input() {
    let nodes = buttons("A") + r#"<node kind="Button" name="Resume" y="50" processMode="WhenPaused"/>"#;
    let run = act(&scripted(&nodes, "function S:ready() scene.paused = true end"), "click 5 5; Enter; Enter");
    assert_eq!(run.printed(), ["Resume Pressed"]);
}

#[test]
fn the_press_that_is_captured_as_a_binding_works_no_control() {
    let code = "function S:ready() waitFor(scene.find('A'), 'onPressed') input.captureBinding('ui_left') end";
    for captured in ["Enter", "click 5 5", "Tab"] {
        let run = act(&scripted(&buttons("B A"), code), &format!("Tab; Tab; Enter; {captured}"));
        assert_eq!((run.printed(), focused(&run)), (vec!["A Pressed".into()], "A".into()), "{captured}");
    }
}

#[test]
fn a_scripts_choice_of_focus_comes_before_autofocus_in_that_step_only() {
    let nodes = r#"<node kind="Button" name="Other"/><node kind="Panel" name="P" visible="false">
        <node kind="Button" name="A" autofocus="true"/><node kind="Button" name="B"/></node>"#;
    let after =
        |code: &str| focused(&scripted(nodes, &format!("function S:ready() wait(0.05) {code} end")).run(20));
    let (show, choose) = ("scene.find('P').visible = true", "scene.find('Other').focused = true");
    assert_eq!(after(&format!("{show} scene.find('B').focused = true")), "B");
    assert_eq!(
        after(&format!("scene.create('Button', scene.root, {{ autofocus = true }}) {choose}")),
        "Other"
    );
    assert_eq!(after(&format!("{choose} wait(0.05) {show}")), "A");
}

#[test]
fn a_slider_steps_back_from_a_max_that_is_between_steps() {
    let project = controls(r#"<node kind="Slider" name="S" autofocus="true" max="10" step="3" value="9"/>"#);
    let value = |acts| act(&project, acts).get("S", "value");
    assert_eq!(
        ["Right", "Right; Right", "Right; Left", "Right; Left; Left"].map(value),
        ["10", "10", "9", "6"]
    );
}
