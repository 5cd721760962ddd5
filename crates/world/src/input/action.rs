use playfield_schema::{Props, Text};

use super::devices::Devices;
use super::{ActionState, Binding, Control, Device, GamepadAxis, GamepadButton, Key, MouseButton};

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

impl Action {
    /// Keys first, then the mouse, gamepad buttons and axes.
    fn bindings(&self) -> Vec<Binding> {
        let pad = |device: i32| (device >= 0).then(|| u8::try_from(device).unwrap_or(u8::MAX));
        let keys = self.keys.iter().filter_map(|bound| bound.key.map(Binding::Key));
        let mouse = self.mouse.iter().filter_map(|bound| bound.button.map(Binding::Mouse));
        let buttons =
            self.buttons.iter().filter_map(|bound| Some(Binding::Button(bound.button?, pad(bound.device))));
        let axes = self.axes.iter().filter_map(|bound| {
            Some(Binding::Axis(bound.axis?, bound.direction.signum() as i8, pad(bound.device)))
        });
        keys.chain(mouse).chain(buttons).chain(axes).collect()
    }
}

/// An action in a running game, whose bindings the player may change.
pub(super) struct Bound {
    pub name: Text,
    deadzone: f32,
    pub bindings: Vec<Binding>,
    /// The bindings that the game started with.
    pub defaults: Vec<Binding>,
    /// How hard the on-screen controls push it.
    pub touched: f32,
}

impl Bound {
    pub fn new(action: &Action) -> Self {
        let (name, bindings) = (action.name.clone(), action.bindings());
        Self { name, deadzone: action.deadzone, defaults: bindings.clone(), bindings, touched: 0.0 }
    }

    /// The bindings that count on one player's device, which may be any gamepad, or else on all devices.
    fn bindings_on(&self, only: Option<Device>) -> impl Iterator<Item = Binding> {
        self.bindings.iter().map(move |binding| if only.is_some() { binding.on_any_pad() } else { *binding })
    }

    fn hears(&self, control: &Control, only: Option<Device>) -> bool {
        let is_bound = match Binding::of(control) {
            Some(pressed) => self.bindings_on(only).any(|binding| binding.overlaps(pressed)),
            None => matches!(control, Control::Action(name) if *name == self.name),
        };
        is_bound && only.is_none_or(|device| device == Device::of(control))
    }

    /// From 0 to 1: the strongest of its bindings.
    pub fn strength(&self, devices: &Devices, only: Option<Device>) -> f32 {
        if devices.held.iter().any(|control| self.hears(control, only)) {
            return 1.0;
        }
        let mut strongest =
            if only.is_none_or(|device| device == Device::Keyboard) { self.touched } else { 0.0 };
        for &(pad, axis, value) in &devices.axes {
            let pushed = Binding::Axis(axis, value.signum() as i8, Some(pad));
            if only.is_none_or(|device| device == Device::Gamepad(pad))
                && self.bindings_on(only).any(|binding| binding.overlaps(pushed))
            {
                strongest = strongest.max((value.abs() - self.deadzone) / (1.0 - self.deadzone));
            }
        }
        strongest.min(1.0)
    }

    /// How it stands in this step, given whether it was held in the last.
    pub fn state(&self, devices: &Devices, only: Option<Device>, was_pressed: bool) -> ActionState {
        let strength = self.strength(devices, only);
        let pressed = strength > 0.0;
        let wheel_turned = devices.changed.iter().any(|notch| notch.is_wheel() && self.hears(notch, only));
        ActionState {
            strength,
            pressed,
            just_pressed: pressed && (!was_pressed || wheel_turned),
            just_released: was_pressed && !pressed,
        }
    }
}

/// Adds what works menus. A project that has a `ui_accept` of its own gets only the actions that it lacks.
pub(super) fn add_menu_actions(actions: &mut Vec<Bound>) {
    let has_own = actions.iter().any(|action| action.name == "ui_accept");
    for standard in standard_menu_actions().iter().map(Bound::new) {
        match actions.iter_mut().find(|action| action.name == standard.name) {
            None => actions.push(standard),
            Some(_) if has_own => {}
            Some(action) => {
                action
                    .bindings
                    .extend(standard.bindings.iter().filter(|binding| !action.defaults.contains(binding)));
                action.defaults.clone_from(&action.bindings);
            }
        }
    }
}

fn standard_menu_actions() -> [Action; 6] {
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
