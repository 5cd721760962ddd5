use playfield_schema::{Props, Text};

use super::devices::{Control, Devices};
use super::{GamepadAxis, GamepadButton, Key, MouseButton};

/// Something that a player does, and the controls that do it.
#[derive(Props, Clone, Debug)]
pub struct Action {
    /// What scripts call it.
    pub name: Text,
    /// How far a stick must move before it counts.
    #[prop(default = 0.5, min = 0.0, max = 0.99)]
    deadzone: f32,
    /// Keys.
    #[prop(element = "key")]
    keys: Vec<KeyBinding>,
    /// Mouse buttons.
    #[prop(element = "mouse")]
    mouse: Vec<MouseBinding>,
    /// Gamepad buttons.
    #[prop(element = "gamepad")]
    buttons: Vec<ButtonBinding>,
    /// Sticks and triggers.
    #[prop(element = "axis")]
    axes: Vec<AxisBinding>,
}

#[derive(Props, Clone, Debug)]
struct KeyBinding {
    /// The key.
    key: Option<Key>,
}

#[derive(Props, Clone, Debug)]
struct MouseBinding {
    /// The button, or the wheel's direction.
    button: Option<MouseButton>,
}

#[derive(Props, Clone, Debug)]
struct ButtonBinding {
    /// The button.
    button: Option<GamepadButton>,
    /// Which gamepad, from 0; -1 for any.
    #[prop(default = -1)]
    device: i32,
}

#[derive(Props, Clone, Debug)]
struct AxisBinding {
    /// The stick's axis, or the trigger.
    axis: Option<GamepadAxis>,
    /// 1 for right or down, -1 for left or up.
    #[prop(default = 1.0)]
    direction: f32,
    /// Which gamepad, from 0; -1 for any.
    #[prop(default = -1)]
    device: i32,
}

fn takes_pad(device: i32, pad: u8) -> bool {
    device < 0 || device == i32::from(pad)
}

impl Action {
    pub(super) fn binds(&self, control: &Control) -> bool {
        match control {
            Control::Key(key) => self.keys.iter().any(|bound| bound.key == Some(*key)),
            Control::Mouse(button) => self.mouse.iter().any(|bound| bound.button == Some(*button)),
            Control::Gamepad(pad, button) => self
                .buttons
                .iter()
                .any(|bound| bound.button == Some(*button) && takes_pad(bound.device, *pad)),
            Control::Action(name) => *name == self.name,
        }
    }

    /// From 0 to 1: the strongest of its bindings.
    pub(super) fn strength(&self, devices: &Devices) -> f32 {
        if devices.held.iter().any(|control| self.binds(control)) {
            return 1.0;
        }
        let pushes = self.axes.iter().flat_map(|bound| {
            let moved = devices
                .axes
                .iter()
                .filter(|(pad, axis, _)| bound.axis == Some(*axis) && takes_pad(bound.device, *pad));
            moved.map(|(.., value)| value * bound.direction.signum())
        });
        pushes.map(|push| (push - self.deadzone) / (1.0 - self.deadzone)).fold(0.0, f32::max).min(1.0)
    }
}

/// What works menus in a project that has no `ui_accept` action of its own.
pub(super) fn standard_menu_actions() -> [Action; 6] {
    use GamepadAxis::{LeftX, LeftY};
    let action = |name: &str, keys: &[Key], button, stick: Option<(GamepadAxis, f32)>| Action {
        name: name.into(),
        keys: keys.iter().map(|&key| KeyBinding { key: Some(key) }).collect(),
        buttons: vec![ButtonBinding { button: Some(button), device: -1 }],
        axes: Vec::from_iter(stick.map(|(axis, direction)| AxisBinding {
            axis: Some(axis),
            direction,
            device: -1,
        })),
        ..Action::default()
    };
    [
        action("ui_left", &[Key::Left, Key::A], GamepadButton::DpadLeft, Some((LeftX, -1.0))),
        action("ui_right", &[Key::Right, Key::D], GamepadButton::DpadRight, Some((LeftX, 1.0))),
        action("ui_up", &[Key::Up, Key::W], GamepadButton::DpadUp, Some((LeftY, -1.0))),
        action("ui_down", &[Key::Down, Key::S], GamepadButton::DpadDown, Some((LeftY, 1.0))),
        action("ui_accept", &[Key::Enter, Key::KeypadEnter, Key::Space], GamepadButton::South, None),
        action("ui_cancel", &[Key::Escape], GamepadButton::East, None),
    ]
}
