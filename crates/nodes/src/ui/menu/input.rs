use glam::Vec2;
use playfield_schema::{NodeId, Value};
use playfield_world::{Control, Emitter, MouseButton, NodeMut, SceneAction, World};

use super::look::{row_area, setting_area, slider_part};
use super::{Menu, RowKind};
use crate::ui::is_pointer_taken;
use crate::ui::repeat::Repeat;

/// What the player is in the middle of.
#[derive(Default)]
pub(super) struct Handling {
    upright: Repeat,
    sideways: Repeat,
    /// The slider row that the pointer holds.
    dragged: Option<usize>,
    presence: Presence,
}

/// How the menu stood in the last step. The press that made it appear is not meant for it.
#[derive(Clone, Copy, Default, PartialEq)]
enum Presence {
    #[default]
    Absent,
    Hidden,
    Shown,
}

pub(super) fn focus(menu: &mut NodeMut<'_, Menu>, row: usize) {
    if std::mem::replace(&mut menu.state.focus, row) != row {
        menu.context.emit("onFocusChanged", row);
    }
}

pub(super) fn take(menu: &mut NodeMut<'_, Menu>, _dt: f64) {
    let presence =
        if menu.context.tree.is_shown(menu.context.node) { Presence::Shown } else { Presence::Hidden };
    let before = std::mem::replace(&mut menu.state.handling.presence, presence);
    if presence == Presence::Hidden || before == Presence::Hidden {
        menu.state.handling = Handling { presence, ..Handling::default() };
        return;
    }
    let takes_presses = before == Presence::Shown;
    if menu.context.input.typing.is_taken {
        return take_pointer(menu, takes_presses);
    }
    if menu.props.items.iter().any(|item| item.takes_focus()) {
        take_pointer(menu, takes_presses);
        take_directions(menu);
        if takes_presses && menu.context.input.action("ui_accept").just_pressed {
            activate(menu);
        }
    }
    if menu.context.input.action("ui_cancel").just_pressed {
        if takes_presses {
            menu.context.emit("onBackPressed", ());
        }
        if menu.context.events.is_heard(Emitter::Node(menu.context.node), "onBackPressed") {
            menu.context.input.use_escape();
        }
    }
}

fn take_pointer(menu: &mut NodeMut<'_, Menu>, takes_presses: bool) {
    let (input, left) = (&menu.context.input, Control::Mouse(MouseButton::Left));
    let point = among_rows(menu, input.pointer());
    let (clicked, items) = (takes_presses && input.went_down(&left), &menu.props.items);
    let is_slider =
        |row: &usize| items.get(*row).is_some_and(|item| item.kind == RowKind::Slider && !item.disabled);
    let mut dragged = menu.state.handling.dragged.filter(is_slider).filter(|_| input.is_down(&left));
    let pointed = (0..items.len()).find(|&row| items[row].takes_focus() && row_area(row).contains(point));
    let pointed = pointed.filter(|_| !is_pointer_taken(&menu.context));
    if let Some(row) = pointed.filter(|_| dragged.is_none() && (clicked || input.pointer_moved())) {
        let setting = setting_area(row);
        focus(menu, row);
        match menu.props.items[row].kind {
            _ if !clicked => {}
            RowKind::Slider => dragged = (point.x >= setting.min.x).then_some(row),
            RowKind::Select if (setting.min.x - 10.0..setting.center().x).contains(&point.x) => {
                nudge(menu, -1)
            }
            _ => activate(menu),
        }
    }
    menu.state.handling.dragged = dragged;
    if let Some(row) = dragged {
        change(menu, row, menu.props.items[row].scale().at(slider_part(row, point)).into());
    }
}

/// A heading and the gaps between rows let the pointer through.
pub(super) fn covers(world: &mut World, node: NodeId, point: Vec2) -> bool {
    world.node_mut::<Menu>(node).is_ok_and(|menu| {
        let (point, mut rows) = (among_rows(&menu, point), menu.props.items.iter().enumerate());
        rows.any(|(row, item)| item.kind != RowKind::Label && row_area(row).contains(point))
    })
}

/// A point of the screen, in the space that the rows are drawn in.
fn among_rows(menu: &NodeMut<'_, Menu>, point: Vec2) -> Vec2 {
    let on_screen = menu.context.screen_transform();
    if menu.props.follow_transform {
        on_screen.inverse().transform_point2(point)
    } else {
        point - on_screen.translation
    }
}

fn take_directions(menu: &mut NodeMut<'_, Menu>) {
    let (handling, items) = (&mut menu.state.handling, &menu.props.items);
    let down = handling.upright.direction(menu.context.input, "ui_up", "ui_down");
    let across = handling.sideways.direction(menu.context.input, "ui_left", "ui_right");
    let (from, count) = (menu.state.focus as isize, items.len() as isize);
    let mut onward = (1..=count).map(|steps| (from + steps * isize::from(down)).rem_euclid(count) as usize);
    if let Some(row) = onward.find(|&row| items[row].takes_focus()) {
        focus(menu, row);
    }
    if across != 0 {
        nudge(menu, across);
    }
}

fn nudge(menu: &mut NodeMut<'_, Menu>, direction: i8) {
    let row = menu.state.focus;
    let item = &menu.props.items[row];
    let value = match (item.kind, item.options.len()) {
        (RowKind::Slider, _) => item.scale().nudged(item.value, direction).into(),
        (RowKind::Select, count @ 1..) => {
            ((item.chosen() + count).saturating_add_signed(direction.into()) % count).into()
        }
        _ => return,
    };
    change(menu, row, value);
}

fn activate(menu: &mut NodeMut<'_, Menu>) {
    let row = menu.state.focus;
    let item = &menu.props.items[row];
    let checked = item.checked;
    match item.kind {
        RowKind::Button => {
            // An action that does not parse was reported when the menu was built.
            if let Ok(action) = SceneAction::parse(&item.action, &menu.context.assets.project) {
                menu.context.flow.request(action);
            }
            menu.context.emit("onButtonPressed", row);
        }
        RowKind::Checkbox => change(menu, row, (!checked).into()),
        RowKind::Radio => change(menu, row, true.into()),
        RowKind::Select => nudge(menu, 1),
        RowKind::Label | RowKind::Slider => {}
    }
}

fn change(menu: &mut NodeMut<'_, Menu>, row: usize, value: Value) {
    if menu.props.items[row].current_value() != value && menu.props.set_value(row, value).is_ok() {
        menu.context.emit("onValueChanged", row);
    }
}
