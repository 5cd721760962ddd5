//! A Menu's settings rows. Its buttons are tested with the rest of the input.

use super::*;

/// Row `n` is from 70n to 70n + 56 down, and its setting from 212 to 362 across.
fn menu(items: &str) -> Project {
    controls(&format!(r#"<node kind="Menu" name="M" x="200">{items}</node>"#))
}

fn values(run: &Run) -> String {
    let (node, count) = (run.node("M"), run.get("M", "count").parse().unwrap());
    let value = |row: usize| run.game.world_mut().call(node, "value", vec![row.into()]).unwrap().to_string();
    (0..count).map(value).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_focus_passes_over_labels_and_disabled_rows() {
    let project = menu(r#"<item kind="Label"/><item/><item disabled="true"/><item/>"#);
    let focus = |acts| act(&project, acts).get("M", "focus");
    assert_eq!(["", "Down", "Down; Down", "Up", "click 200 160"].map(focus), ["1", "3", "1", "3", "1"]);
    assert_eq!(act(&menu(r#"<item kind="Label"/>"#), "Down; Enter; Right").printed().len(), 0);
}

#[test]
fn a_checkbox_toggles_and_a_radio_clears_its_own_group() {
    let project = menu(
        r#"<item kind="Checkbox"/><item kind="Radio" group="a" checked="true"/><item kind="Radio" group="a"/>
        <item kind="Radio" group="b" checked="true"/>"#,
    );
    let run = act(&project, "Enter; click 200 160; Enter");
    assert_eq!(values(&run), "true false true true");
    assert_eq!(run.printed(), ["M ValueChanged 0", "M ValueChanged 2"]);
}

#[test]
fn a_slider_row_is_nudged_and_dragged() {
    let project = menu(r#"<item kind="Slider" max="10" step="1" value="4"/>"#);
    let value = |acts| values(&act(&project, acts));
    assert_eq!(value("Right; Right; Left"), "5");
    assert_eq!(value("click 50 28"), "4");
    assert_eq!(value("mouse 230 28; button Left down; mouse 399 200"), "10");
}

#[test]
fn a_select_row_goes_round_its_options_either_way() {
    let project = menu(r#"<item kind="Select" options="Easy, Fair, Hard"/>"#);
    let value = |acts| values(&act(&project, acts));
    assert_eq!(
        ["Left", "Right", "Enter; Enter; Enter", "click 215 28", "click 358 28"].map(value),
        ["2", "1", "0", "2", "1"]
    );
}

#[test]
fn a_script_adds_and_changes_every_kind_of_row() {
    let code = "function S:ready() local m = scene.find('M')
        print(m:addLabel('Heading'), m:addCheckbox('a', true), m:addRadio('b', 'g', true), m:addRadio('c', 'g', true),
            m:addSlider('d', 2, 0, 8), m:addSelect('e', { 'x', 'y' }, 1), m.focus)
        m:setValue(1, false) m:setStep(4, 4) m:setDisabled(1, true) print(m.focus) m.focus = 4 end";
    let run = act(&scripted(r#"<node kind="Menu" name="M"/>"#, code), "Right");
    assert_eq!(run.printed(), ["0 1 2 3 4 5 1", "2", "M ValueChanged 4"]);
    assert_eq!(values(&run), " false false true 4 1");
}

#[test]
fn only_the_first_checked_radio_row_of_a_group_stays_checked() {
    let radio = |group| format!("<item kind=\"Radio\" group=\"{group}\" checked=\"true\"/>\n");
    let project = menu(&["a", "b", "a"].map(radio).concat());
    assert_eq!(values(project.start().step(1)), "true true false");
    assert_eq!(
        project.check(),
        ["Main.scene.xml:4 bad-value: row 0 of the same group is checked already, so this one is not"]
    );
}
