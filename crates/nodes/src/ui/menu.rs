use glam::{Vec2, vec2};
use playfield_document::{Code, Diagnostic};
use playfield_render::Rect;
use playfield_schema::{Color, Props, Text};
use playfield_world::{
    Canvas, Category, Control, Declaration, Emitter, Input, Kind, MouseButton, NodeMut, Result, SceneAction,
};

const MAX_ROWS: usize = 32;
const ROW_SIZE: Vec2 = vec2(360.0, 56.0);
const ROW_GAP: f32 = 14.0;
const CORNER_RADIUS: f32 = 10.0;
const TEXT_SIZE: f32 = 26.0;

/// A held direction moves again after this many steps (0.4 s), and then every 0.08 s.
const REPEAT_DELAY_STEPS: u32 = 24;
const REPEAT_STEPS: f64 = 4.8;

struct Look {
    fill: Color,
    border: Color,
    text: Color,
}

const PLAIN: Look =
    Look { fill: Color::hex(0x232a41), border: Color::hex(0x465073), text: Color::hex(0xb4bed7) };
const FOCUSED: Look =
    Look { fill: Color::hex(0x78c8ff), border: Color::hex(0xc8ebff), text: Color::hex(0x141828) };

/// A column of buttons, worked by keyboard, gamepad or mouse. Its place is the top centre of the first.
#[derive(Props, Clone, Debug)]
pub struct Menu {
    /// The buttons, from the top.
    #[prop(element = "item")]
    pub items: Vec<MenuItem>,
    /// Turns and scales with its node and the camera, instead of only moving with them.
    pub follow_transform: bool,
}

/// A button of a [`Menu`].
#[derive(Props, Clone, Debug)]
pub struct MenuItem {
    /// What it says.
    pub label: Text,
    /// `scene:NAME`, `push:NAME`, `pop` or `quit`; empty to leave it to a listener.
    pub action: Text,
}

/// Where a menu's focus is.
#[derive(Default)]
pub struct MenuState {
    focus: usize,
    /// How long the current direction has been held; `None` if it went down before the menu showed.
    held_steps: Option<u32>,
    /// It was hidden in the last step, so the press that opened it is not meant for it.
    was_hidden: bool,
}

impl Kind for Menu {
    type State = MenuState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Ui);
        kind.each_step(take_input);
        kind.event(
            "onButtonPressed",
            "A button was pressed, and its action asked for. Carries the row, from 0.",
        );
        kind.event("onFocusChanged", "Another row has the focus. Carries the row, from 0.");
        kind.event("onValueChanged", "A row that holds a value changed. Buttons hold none.");
        kind.event("onBackPressed", "The player cancelled. While this is listened to, Escape does not quit.");
        kind.read_only("count", "How many rows it has.", |menu, _| menu.items.len());
        kind.computed("focus", "The focused row, from 0.", |_, state| state.focus, Self::set_focus);
        kind.method(
            "addItem",
            ["label", "action"],
            "Adds a button, and gives its row.",
            |menu, (label, action): (Text, Option<Text>)| {
                Self::add_item(menu, MenuItem { label, action: action.unwrap_or_default() })
            },
        );
        kind.method(
            "setLabel",
            ["row", "label"],
            "Changes what a button says.",
            |menu, (row, label): (usize, Text)| {
                menu.props.expect_row(row)?;
                menu.props.items[row].label = label;
                Ok(())
            },
        );
        kind.method("clear", [], "Removes every button.", |menu, ()| {
            menu.props.items.clear();
            menu.state.focus = 0;
            Ok(())
        });
    }

    fn prepare(menu: &mut NodeMut<'_, Self>) {
        let origin = menu.context.origin();
        let mut elements = origin.iter().flat_map(|origin| origin.element().children_named("item"));
        for (row, item) in menu.props.items.iter().enumerate().take(MAX_ROWS + 1) {
            let element = elements.next();
            let problem = match row {
                MAX_ROWS => Some(Diagnostic::new(
                    Code::Limit,
                    format!("a Menu has at most {MAX_ROWS} items; the rest are left out"),
                )),
                _ if item.action.is_empty() => None,
                _ => SceneAction::parse(&item.action, &menu.context.assets.project).err(),
            };
            if let Some(problem) = problem {
                menu.context.report.add(
                    element.into_iter().fold(problem, |problem, element| element.place("action", problem)),
                );
            }
        }
        menu.props.items.truncate(MAX_ROWS);
        menu.state.focus = menu.state.focus.min(menu.props.items.len().saturating_sub(1));
    }

    fn draw(&self, state: &MenuState, canvas: &mut Canvas<'_>) {
        if !self.follow_transform {
            canvas.keep_upright();
        }
        for (row, item) in self.items.iter().enumerate() {
            let (look, area) = (if row == state.focus { FOCUSED } else { PLAIN }, row_area(row));
            canvas.fill_rect(area, CORNER_RADIUS, look.fill);
            canvas.stroke_rect(area, CORNER_RADIUS, 1.0, look.border);
            canvas.text(canvas.languages().shown(&item.label), area.center(), TEXT_SIZE, look.text, true);
        }
    }
}

impl Menu {
    /// Moves the focus to a row, counted from 0.
    pub fn set_focus(menu: &mut NodeMut<'_, Self>, row: usize) -> Result<()> {
        menu.props.expect_row(row)?;
        focus(menu, row);
        Ok(())
    }

    /// Adds a button at the bottom, and gives its row.
    pub fn add_item(menu: &mut NodeMut<'_, Self>, item: MenuItem) -> Result<usize> {
        if menu.props.items.len() == MAX_ROWS {
            return Err(format!("a Menu has at most {MAX_ROWS} items").into());
        }
        menu.props.items.push(item);
        Self::prepare(menu);
        Ok(menu.props.items.len() - 1)
    }

    fn expect_row(&self, row: usize) -> Result<()> {
        let count = self.items.len();
        if row < count {
            Ok(())
        } else {
            Err(format!("there is no row {row}: the menu has {count}, counted from 0").into())
        }
    }
}

fn row_area(row: usize) -> Rect {
    Rect::new(vec2(-ROW_SIZE.x / 2.0, row as f32 * (ROW_SIZE.y + ROW_GAP)), ROW_SIZE)
}

fn focus(menu: &mut NodeMut<'_, Menu>, row: usize) {
    if std::mem::replace(&mut menu.state.focus, row) != row {
        menu.context.emit("onFocusChanged", row);
    }
}

fn take_input(menu: &mut NodeMut<'_, Menu>, _dt: f64) {
    let hidden = !menu.context.tree.is_shown(menu.context.node);
    let rows = menu.props.items.len();
    if std::mem::replace(&mut menu.state.was_hidden, hidden) || hidden || rows == 0 {
        menu.state.held_steps = None;
        return;
    }
    let clicked = menu.context.input.went_down(&Control::Mouse(MouseButton::Left));
    let pointed = (clicked || menu.context.input.pointer_moved()).then(|| row_under_pointer(menu)).flatten();
    if let Some(row) = pointed {
        focus(menu, row);
    }
    let step = direction(menu.context.input, &mut menu.state.held_steps);
    focus(menu, (menu.state.focus + rows).saturating_add_signed(step) % rows);
    if clicked && pointed.is_some() || menu.context.input.action("ui_accept").just_pressed {
        press(menu);
    }
    if menu.context.input.action("ui_cancel").just_pressed {
        menu.context.emit("onBackPressed", ());
        if menu.context.events.is_heard(Emitter::Node(menu.context.node), "onBackPressed") {
            menu.context.input.use_escape();
        }
    }
}

/// -1 to go up, 1 to go down, or 0.
fn direction(input: &Input, held_steps: &mut Option<u32>) -> isize {
    let (up, down) = (input.action("ui_up"), input.action("ui_down"));
    if up.just_pressed || down.just_pressed {
        *held_steps = Some(0);
        return isize::from(down.just_pressed) - isize::from(up.just_pressed);
    }
    *held_steps = held_steps.filter(|_| up.pressed != down.pressed).map(|steps| steps + 1);
    let repeats_by = |steps: u32| {
        steps.checked_sub(REPEAT_DELAY_STEPS).map(|late| (f64::from(late) / REPEAT_STEPS + 1e-9) as u32)
    };
    let repeats = held_steps.is_some_and(|steps| repeats_by(steps) != repeats_by(steps - 1));
    isize::from(repeats) * if down.pressed { 1 } else { -1 }
}

fn row_under_pointer(menu: &NodeMut<'_, Menu>) -> Option<usize> {
    let (pointer, on_screen) = (menu.context.input.pointer(), menu.context.screen_transform());
    let point = if menu.props.follow_transform {
        on_screen.inverse().transform_point2(pointer)
    } else {
        pointer - on_screen.translation
    };
    (0..menu.props.items.len()).find(|&row| row_area(row).contains(point))
}

fn press(menu: &mut NodeMut<'_, Menu>) {
    let row = menu.state.focus;
    // An action that does not parse was reported when the menu was built.
    if let Ok(action) = SceneAction::parse(&menu.props.items[row].action, &menu.context.assets.project) {
        menu.context.flow.request(action);
    }
    menu.context.emit("onButtonPressed", row);
}
