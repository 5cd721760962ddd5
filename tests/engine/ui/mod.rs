//! Fonts, controls and menus.

mod focus;
mod fonts;
mod layout;
mod looks;
mod menus;
mod mistakes;
mod overlaps;
mod pointer;
mod reloading;
mod scripting;
mod scrolling;
mod skins;
mod text_fields;

use crate::support::{Project, Run};

/// Every ASCII character is a filled square of one em, and a line is one em tall.
const BLOCKS: &[u8] = include_bytes!("fonts/blocks.ttf");
/// א and 一 fill an em, and ב and 。 its lower half. ب fills an em, or half of each side when joined.
const SCRIPTS: &[u8] = include_bytes!("fonts/scripts.otf");

/// A 400 x 300 game with both fonts, which lists `scripts.otf` as a fallback.
fn project(nodes: &str) -> Project {
    Project::new(nodes)
        .settings(r#"width="400" height="300""#, r#"<asset path="scripts.otf" kind="Font" msdf="true"/>"#)
        .file("blocks.ttf", BLOCKS)
        .file("scripts.otf", SCRIPTS)
}

/// Prints the events of every control and menu, as `NAME EVENT DATA`.
const REPORTER: &str = "local EVENTS = {
        Button = { 'Pressed' }, CheckBox = { 'Toggled' }, Slider = { 'ValueChanged' },
        TextField = { 'Changed', 'Submitted' }, Menu = { 'ButtonPressed', 'ValueChanged' } }
    function S:hear(node)
        for _, event in EVENTS[node.kind] or {} do
            self:listen(node, 'on' .. event, function(_, data)
                print(if data == '' then `{node.name} {event}` else `{node.name} {event} {data}`)
            end)
        end
        for _, child in node:children() do self:hear(child) end
    end
    function S:ready() self:hear(scene.root) end";

/// A 400 x 300 game whose letters are squares of 10 pixels, which prints its controls' events.
fn controls(nodes: &str) -> Project {
    controls_with(nodes, "")
}

/// The same, with more in its `project.xml`.
fn controls_with(nodes: &str, settings: &str) -> Project {
    project(&format!(r#"{nodes}<node><script name="Reporter"/></node>"#))
        .settings(r#"width="400" height="300" uiTheme="blocks.theme.xml""#, settings)
        .file("blocks.theme.xml", r#"<theme font="blocks.ttf" textSize="10"/>"#)
        .script("Reporter", REPORTER)
}

/// The same, with a script that has this code.
fn scripted(nodes: &str, code: &str) -> Project {
    controls(&format!(r#"{nodes}<node><script name="S"/></node>"#)).script("S", code)
}

/// Buttons of 100 x 30 with these names.
fn buttons(names: &str) -> String {
    names
        .split(' ')
        .map(|name| format!(r#"<node kind="Button" name="{name}" width="100" height="30"/>"#))
        .collect()
}

/// A recording of what a player does, and the steps that it takes. Acts are separated by `;`, and take
/// four steps each: `Key`, `Key+Key`, `pad BUTTON`, `click X Y`, `tap X Y`, `wait STEPS`, or any event.
fn recording(acts: &str) -> (String, u64) {
    let (mut lines, mut step) = (String::new(), 1);
    for act in acts.split(';').map(str::trim).filter(|act| !act.is_empty()) {
        let both = |control: &str| vec![(0, format!("{control} down")), (1, format!("{control} up"))];
        let events = match act.split_once(' ') {
            None if act != "preedit" => act.split('+').flat_map(|key| both(&format!("key {key}"))).collect(),
            Some(("pad", button)) => both(&format!("gamepad 0 {button}")),
            Some(("click", place)) => [vec![(0, format!("mouse {place}"))], both("button Left")].concat(),
            Some(("tap", place)) => vec![(0, format!("touch 0 {place}")), (1, "touch 0 up".into())],
            Some(("wait", steps)) => {
                step += steps.parse::<u64>().unwrap();
                continue;
            }
            _ => vec![(0, act.into())],
        };
        lines.extend(events.iter().map(|(later, event)| format!("{} {event}\n", step + later)));
        step += 4;
    }
    (lines, step)
}

/// Plays [some acts](recording), and expects no problems.
#[track_caller]
fn act(project: &Project, acts: &str) -> Run {
    let (recording, steps) = recording(acts);
    project.play(&recording, steps)
}

/// A control's left, top, width and height on the screen.
#[track_caller]
fn area(run: &Run, control: &str) -> String {
    format!("{}, {}", run.get(control, "screenPosition"), run.get(control, "size")).replace(',', "")
}

/// The name of the control that has the focus.
fn focused(run: &Run) -> String {
    let world = run.game.world();
    let has_focus = |&node: &_| world.get(node, "focused").is_ok_and(|value| value == true.into());
    let node = world.tree.subtree(world.scene().root).find(has_focus);
    node.map(|node| world.get(node, "name").unwrap().to_string()).unwrap_or_default()
}
