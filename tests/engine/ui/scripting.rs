//! Controls from Luau and from Rust.

use playfield::prelude::*;

use super::*;

#[test]
fn a_script_starts_with_true_sizes_and_builds_controls_that_work() {
    let code = "function S:ready() local panel = scene.find('P') print(panel.size.x)
        local button = scene.create('Button', panel, { text = 'abc', focused = true })
        waitFor(button, 'onPressed') print(panel.size.x, ui.focused() == button)
        button:remove() wait(0.03) print(panel.size.x, ui.focused()) end";
    let project = scripted(r#"<node kind="Panel" name="P" layout="Row"/>"#, code);
    assert_eq!(act(&project, "wait 2; Enter; Enter").printed(), ["20", "70 true", "20 nil"]);
}

#[test]
fn a_game_can_tell_when_the_pointer_or_the_keys_are_the_uis() {
    let code = "function S:update()
        if input.mouseJustPressed('Left') or input.justPressed('ui_cancel') then
            local under = ui.underPointer() print(under and under.name, ui.isTyping())
        end end";
    let project = scripted(r#"<node kind="Panel" name="P"><node kind="TextField" name="F"/></node>"#, code);
    assert_eq!(
        act(&project, "click 300 200; click 5 5; click 20 20; pad East; pad East").printed(),
        ["nil false", "P false", "F true", "F true", "F false"]
    );
}

#[test]
fn a_value_that_code_sets_sends_no_event() {
    let nodes = r#"<node kind="Slider" name="S"/><node kind="CheckBox" name="C"/>"#;
    let code = "function S:ready() wait() scene.find('S').value = 1 scene.find('C').checked = true end";
    let run = scripted(nodes, code).run(3);
    assert_eq!(
        (run.get("S", "value"), run.get("C", "checked"), run.printed().len()),
        ("1".into(), "true".into(), 0)
    );
}

#[test]
fn a_control_that_moves_to_another_parent_is_laid_out_there() {
    let nodes =
        format!(r#"{}<node kind="Panel" name="P" x="50" layout="Row">{}</node>"#, buttons("A"), buttons("B"));
    let run = scripted(&nodes, "function S:ready() scene.find('A'):reparent(scene.find('P')) end").run(2);
    assert_eq!(area(&run, "A"), "168 10 100 30");
}

#[test]
fn a_tween_slides_a_control_from_its_anchor() {
    let nodes = r#"<node kind="Button" name="A" anchor="Bottom" y="30"/>"#;
    let run = scripted(nodes, "function S:ready() tween(scene.find('A')):to({ y = -10 }, 0.1) end").run(10);
    assert_eq!(area(&run, "A"), "180 260 40 30");
}

#[test]
fn a_script_lists_the_projects_scenes() {
    let run = scripted("", "function S:ready() print(table.concat(game.scenes(), ' ')) end").run(1);
    assert_eq!(run.printed(), ["Main"]);
}

#[test]
fn rust_adds_focuses_and_reads_controls() {
    let mut run = controls("").play("2 key Enter down", 1);
    let mut world = run.game.world_mut();
    let mut panel = Panel::default();
    (panel.arrangement.layout, panel.control.anchor) = (ui::Layout::Column, ui::Anchor::BottomRight);
    let panel = world.add(None, panel).unwrap();
    let tick = world.add(Some(panel), CheckBox { text: "abc".into(), ..CheckBox::default() }).unwrap();
    world.set(tick, "focused", true).unwrap();
    drop(world);
    assert_eq!(area(run.step(2), "CheckBox"), "340 278 50 12");
    assert!(run.game.world().node::<CheckBox>(tick).unwrap().0.checked);
}
