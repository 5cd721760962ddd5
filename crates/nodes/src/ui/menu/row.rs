use playfield_document::{Code, Diagnostic};
use playfield_schema::{Choice, Props, Text, Value};
use playfield_world::{Project, SceneAction};

use crate::ui::scale::Scale;

/// A row of a [`Menu`](super::Menu).
#[derive(Props, Clone, Debug)]
pub struct MenuItem {
    /// What sort of row it is.
    pub kind: RowKind,
    /// What it says.
    pub label: Text,
    /// A button's `scene:NAME`, `push:NAME`, `pop` or `quit`; empty to leave it to a listener.
    pub action: Text,
    /// It is dim, and the focus passes over it.
    pub disabled: bool,
    /// A checkbox or radio row is ticked.
    pub checked: bool,
    /// Of the radio rows with the same group, one is ticked at a time.
    pub group: Text,
    /// A slider's number, or which of a select's options is chosen, from 0.
    pub value: f64,
    /// A slider's value at the left.
    pub min: f64,
    /// A slider's value at the right.
    #[prop(default = 1.0)]
    pub max: f64,
    /// How far apart a slider's values are; 0 for any, and a twentieth of the range for a key press.
    #[prop(min = 0.0)]
    pub step: f64,
    /// What a select offers, separated by commas.
    pub options: Vec<Text>,
}

/// What sort of row a menu's item is.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowKind {
    /// Something to press.
    #[default]
    Button,
    /// A heading, which takes no focus.
    Label,
    /// On or off.
    Checkbox,
    /// One choice of a group.
    Radio,
    /// A number in a range.
    Slider,
    /// One of some options, shown one at a time.
    Select,
}

impl MenuItem {
    pub(super) fn takes_focus(&self) -> bool {
        !self.disabled && self.kind != RowKind::Label
    }

    /// Whether both are ticked, though they are radio rows of one group.
    pub(super) fn is_ticked_with(&self, other: &Self) -> bool {
        [self, other].iter().all(|item| item.kind == RowKind::Radio && item.checked)
            && self.group == other.group
    }

    pub(super) fn scale(&self) -> Scale {
        Scale { min: self.min, max: self.max, step: self.step }
    }

    /// Which option is chosen.
    pub(super) fn chosen(&self) -> usize {
        (self.value as usize).min(self.options.len().saturating_sub(1))
    }

    pub(super) fn current_value(&self) -> Value {
        match self.kind {
            RowKind::Button | RowKind::Label => Value::Nil,
            RowKind::Checkbox | RowKind::Radio => self.checked.into(),
            RowKind::Slider => self.value.into(),
            RowKind::Select => self.chosen().into(),
        }
    }

    /// The error finishes a sentence that starts with the row.
    pub(super) fn set_value(&mut self, value: Value) -> Result<(), String> {
        match (self.kind, value) {
            (RowKind::Checkbox | RowKind::Radio, Value::Bool(checked)) => self.checked = checked,
            (RowKind::Slider | RowKind::Select, Value::Number(number)) if number.is_finite() => {
                self.value = number
            }
            (RowKind::Button | RowKind::Label, _) => return Err("holds no value".into()),
            (RowKind::Checkbox | RowKind::Radio, other) => {
                return Err(format!("holds true or false, not {}", other.described()));
            }
            (_, other) => return Err(format!("holds a number, not {}", other.described())),
        }
        Ok(())
    }

    /// A mistake in it, and the attribute to blame. The problem has no place.
    pub(super) fn problem(&self, project: &Project) -> Option<(&'static str, Diagnostic)> {
        match self.kind {
            RowKind::Button if !self.action.is_empty() => {
                Some(("action", SceneAction::parse(&self.action, project).err()?))
            }
            RowKind::Slider => Some(("max", self.scale().problem()?)),
            RowKind::Select if self.options.is_empty() => {
                let problem = Diagnostic::new(Code::BadValue, "a Select row has nothing to choose from");
                Some(("options", problem.help(r#"give it some: options="Easy, Hard""#)))
            }
            _ => None,
        }
    }
}
