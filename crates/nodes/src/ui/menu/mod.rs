mod input;
mod look;
mod row;

use std::rc::Rc;

use playfield_document::{Code, Diagnostic};
use playfield_render::Font;
use playfield_schema::{Anything, Props, Text, Value};
use playfield_world::{Canvas, Category, Declaration, Kind, NodeMut, Result};

pub use row::{MenuItem, RowKind};

const MAX_ROWS: usize = 32;

/// A column of buttons and settings, worked by keyboard, gamepad or mouse. Its place is the top centre
/// of the first.
#[derive(Props, Clone, Debug)]
pub struct Menu {
    /// Each is a row, from the top.
    #[prop(element = "item")]
    pub items: Vec<MenuItem>,
    /// A TrueType, OpenType or BMFont file; empty for the built-in font.
    #[prop(asset = Font)]
    pub font: Text,
    /// Turns and scales with its node and the camera, instead of only moving with them.
    pub follow_transform: bool,
}

/// Where a menu's focus is.
#[derive(Default)]
pub struct MenuState {
    focus: usize,
    font: Rc<Font>,
    handling: input::Handling,
}

impl Kind for Menu {
    type State = MenuState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Ui);
        kind.each_step(input::take);
        kind.on_join(|world, node| super::share_pointer(world, node, input::covers));
        kind.event(
            "onButtonPressed",
            "A button was pressed, and its action asked for. Carries the row, from 0.",
        )
        .carries("number");
        kind.event("onFocusChanged", "Another row has the focus. Carries the row, from 0.").carries("number");
        kind.event("onValueChanged", "The player changed a row's value. Carries the row, from 0.")
            .carries("number");
        kind.event("onBackPressed", "The player cancelled. While this is listened to, Escape does not quit.");
        kind.read_only("count", "How many rows it has.", |menu, _| menu.items.len());
        kind.computed("focus", "The focused row, from 0.", |_, state| state.focus, Self::set_focus);
        declare_adding(kind);
        declare_rows(kind);
        kind.method("clear", [], "Removes every row.", |menu, ()| {
            menu.props.items.clear();
            menu.state.focus = 0;
            Ok(())
        });
    }

    fn prepare(menu: &mut NodeMut<'_, Self>) {
        menu.state.font = menu.context.font("font", &menu.props.font);
        let origin = menu.context.origin();
        let mut elements = origin.iter().flat_map(|origin| origin.element().children_named("item"));
        for row in 0..menu.props.items.len().min(MAX_ROWS + 1) {
            let (element, (earlier, later)) = (elements.next(), menu.props.items.split_at_mut(row));
            let item = &mut later[0];
            let missing = menu.state.font.missing_from(menu.context.assets.languages.shown(&item.label));
            menu.context.report_missing_glyph(missing);
            let problem = if row == MAX_ROWS {
                let message = format!("a Menu has at most {MAX_ROWS} items; the rest are left out");
                Some(("action", Diagnostic::new(Code::Limit, message)))
            } else if let Some(ticked) = earlier.iter().position(|other| other.is_ticked_with(item)) {
                item.checked = false;
                let message =
                    format!("row {ticked} of the same group is checked already, so this one is not");
                let help = "check one Radio row of a group, or give this one another group";
                Some(("checked", Diagnostic::new(Code::BadValue, message).help(help)))
            } else {
                item.problem(&menu.context.assets.project)
            };
            if let Some((attribute, problem)) = problem {
                let placed =
                    element.into_iter().fold(problem, |problem, element| element.place(attribute, problem));
                menu.context.report.add(placed);
            }
        }
        menu.props.items.truncate(MAX_ROWS);
        menu.state.focus = menu.props.nearest_focusable(menu.state.focus);
    }

    fn draw(&self, state: &MenuState, canvas: &mut Canvas<'_>) {
        if !self.follow_transform {
            canvas.keep_upright();
        }
        for (row, item) in self.items.iter().enumerate() {
            look::draw_row(canvas, &state.font, item, row, row == state.focus);
        }
    }
}

fn declare_adding(kind: &mut Declaration<'_, Menu>) {
    fn row(kind: RowKind, label: Text) -> MenuItem {
        MenuItem { kind, label, ..MenuItem::default() }
    }
    kind.method(
        "addItem",
        ["label", "action"],
        "Adds a button, and gives its row.",
        |menu, (label, action): (Text, Option<Text>)| {
            Menu::add_item(
                menu,
                MenuItem { action: action.unwrap_or_default(), ..row(RowKind::Button, label) },
            )
        },
    );
    kind.method("addLabel", ["label"], "Adds a heading, and gives its row.", |menu, (label,)| {
        Menu::add_item(menu, row(RowKind::Label, label))
    });
    kind.method(
        "addCheckbox",
        ["label", "checked"],
        "Adds a box to tick, and gives its row.",
        |menu, (label, checked): (Text, Option<bool>)| {
            Menu::add_item(menu, MenuItem { checked: checked == Some(true), ..row(RowKind::Checkbox, label) })
        },
    );
    kind.method(
        "addRadio",
        ["label", "group", "checked"],
        "Adds one choice of a group, and gives its row.",
        |menu, (label, group, checked): (Text, Option<Text>, Option<bool>)| {
            let row = Menu::add_item(
                menu,
                MenuItem { group: group.unwrap_or_default(), ..row(RowKind::Radio, label) },
            )?;
            menu.props.set_value(row, (checked == Some(true)).into()).map(|()| row)
        },
    );
    kind.method(
        "addSlider",
        ["label", "value", "min", "max"],
        "Adds a slider, from 0 to 1 unless told otherwise, and gives its row.",
        |menu, (label, value, min, max): (Text, f64, Option<f64>, Option<f64>)| {
            let (min, max) = (min.unwrap_or(0.0), max.unwrap_or(1.0));
            Menu::add_item(menu, MenuItem { value, min, max, ..row(RowKind::Slider, label) })
        },
    );
    kind.method(
        "addSelect",
        ["label", "options", "value"],
        "Adds a choice among options, which count from 0, and gives its row.",
        |menu, (label, options, value): (Text, Vec<Text>, Option<f64>)| {
            Menu::add_item(
                menu,
                MenuItem { options, value: value.unwrap_or(0.0), ..row(RowKind::Select, label) },
            )
        },
    );
}

fn declare_rows(kind: &mut Declaration<'_, Menu>) {
    kind.method("setLabel", ["row", "label"], "Changes what a row says.", |menu, (row, label)| {
        menu.props.row_mut(row).map(|item| item.label = label)
    });
    kind.method(
        "setStep",
        ["row", "step"],
        "Sets how far apart a slider's values are.",
        |menu, (row, step): (_, f64)| menu.props.row_mut(row).map(|item| item.step = step.max(0.0)),
    );
    kind.method(
        "setDisabled",
        ["row", "disabled"],
        "Dims a row and passes over it.",
        |menu, (row, disabled)| {
            menu.props.row_mut(row)?.disabled = disabled;
            input::focus(menu, menu.props.nearest_focusable(menu.state.focus));
            Ok(())
        },
    );
    kind.method(
        "value",
        ["row"],
        "Whether a row is ticked, a slider's number, or which option is chosen; else nil.",
        |menu, (row,)| menu.props.row_mut(row).map(|item| item.current_value()),
    )
    .gives("any");
    kind.method(
        "setValue",
        ["row", "value"],
        "Changes a row's value, and sends no event.",
        |menu, (row, value): (_, Anything)| menu.props.set_value(row, value.0),
    )
    .takes("value", "number | boolean");
}

impl Menu {
    /// Moves the focus to a row, counted from 0.
    pub fn set_focus(menu: &mut NodeMut<'_, Self>, row: usize) -> Result<()> {
        if !menu.props.row_mut(row)?.takes_focus() {
            return Err(format!("row {row} cannot take the focus: it is a label, or is disabled").into());
        }
        input::focus(menu, row);
        Ok(())
    }

    /// Adds a row at the bottom, and gives its number.
    pub fn add_item(menu: &mut NodeMut<'_, Self>, item: MenuItem) -> Result<usize> {
        if menu.props.items.len() == MAX_ROWS {
            return Err(format!("a Menu has at most {MAX_ROWS} items").into());
        }
        menu.props.items.push(item);
        Self::prepare(menu);
        Ok(menu.props.items.len() - 1)
    }

    /// Changes a row's value. Ticking a radio row clears the rest of its group.
    pub fn set_value(&mut self, row: usize, value: Value) -> Result<()> {
        let item = self.row_mut(row)?;
        item.set_value(value).map_err(|why| format!("row {row} {why}"))?;
        if item.kind == RowKind::Radio && item.checked {
            let group = item.group.clone();
            for (other, item) in self.items.iter_mut().enumerate() {
                item.checked &= other == row || item.kind != RowKind::Radio || item.group != group;
            }
        }
        Ok(())
    }

    fn row_mut(&mut self, row: usize) -> Result<&mut MenuItem> {
        let count = self.items.len();
        self.items
            .get_mut(row)
            .ok_or_else(|| format!("there is no row {row}: the menu has {count}, counted from 0").into())
    }

    /// The row itself, or the next that can take the focus, or else the last.
    fn nearest_focusable(&self, row: usize) -> usize {
        let mut rows = (0..self.items.len()).filter(|&row| self.items[row].takes_focus());
        rows.clone().find(|&other| other >= row).or(rows.next_back()).unwrap_or(0)
    }
}
