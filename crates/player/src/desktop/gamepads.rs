use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};
use std::time::Duration;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};
use playfield_world::{Control, GamepadAxis, GamepadButton, InputEvent, Rumble};

/// How long a rumble may wait to be started.
const RUMBLE_DELAY: Duration = Duration::from_millis(10);
const MAX_WAITING_RUMBLES: usize = 32;

/// Gamepads, on a thread of their own, since finding them would delay the first frame. Where the
/// system has no way to reach gamepads, there are simply none.
pub(crate) struct Gamepads {
    events: Receiver<InputEvent>,
    rumbles: SyncSender<(u8, Rumble)>,
}

impl Gamepads {
    pub fn watch() -> Self {
        let ((sender, events), (rumbles, asked)) = (channel(), sync_channel(MAX_WAITING_RUMBLES));
        _ = std::thread::Builder::new()
            .name("gamepads".into())
            .spawn(move || Gilrs::new().ok().and_then(|gilrs| serve(gilrs, &sender, &asked)));
        Self { events, rumbles }
    }

    pub fn take_events(&mut self) -> Vec<InputEvent> {
        self.events.try_iter().collect()
    }

    pub fn rumble(&self, rumble: (u8, Rumble)) {
        _ = self.rumbles.try_send(rumble);
    }
}

/// Ends when the game does.
fn serve(mut gilrs: Gilrs, sender: &Sender<InputEvent>, rumbles: &Receiver<(u8, Rumble)>) -> Option<()> {
    // A gamepad's number is its place here: the order that they were connected in. Dropping an
    // effect stops it.
    let mut connected: Vec<(GamepadId, Option<Effect>)> =
        gilrs.gamepads().map(|(id, _)| (id, None)).collect();
    (0..connected.len()).try_for_each(|pad| sender.send(InputEvent::Plugged(pad as u8))).ok()?;
    loop {
        let event = gilrs.next_event_blocking((!connected.is_empty()).then_some(RUMBLE_DELAY));
        for (pad, rumble) in rumbles.try_iter() {
            if let Some((id, effect)) = connected.get_mut(usize::from(pad)) {
                *effect = start_rumble(&mut gilrs, *id, rumble);
            }
        }
        let Some(event) = event else { continue };
        let pad = match connected.iter().position(|(id, _)| *id == event.id) {
            Some(pad) => pad,
            None if !gilrs.gamepad(event.id).is_connected() => continue,
            None => {
                sender.send(InputEvent::Plugged(connected.len() as u8)).ok()?;
                connected.push((event.id, None));
                connected.len() - 1
            }
        };
        if event.event == EventType::Disconnected {
            connected.remove(pad);
        }
        translate(pad as u8, event.event).into_iter().try_for_each(|event| sender.send(event)).ok()?;
    }
}

/// `None` for a gamepad without motors, and for a rumble that only stops the last one.
fn start_rumble(gilrs: &mut Gilrs, id: GamepadId, rumble: Rumble) -> Option<Effect> {
    let milliseconds = Some((rumble.seconds * 1000.0).ceil() as u32).filter(|length| *length > 0)?;
    let (play_for, magnitude) =
        (Ticks::from_ms(milliseconds), |part: f32| (part * f32::from(u16::MAX)) as u16);
    let motor = |kind| BaseEffect {
        kind,
        scheduling: Replay { play_for, ..Replay::default() },
        ..BaseEffect::default()
    };
    let effect = EffectBuilder::new()
        .add_effect(motor(BaseEffectType::Strong { magnitude: magnitude(rumble.strong) }))
        .add_effect(motor(BaseEffectType::Weak { magnitude: magnitude(rumble.weak) }))
        .repeat(Repeat::For(play_for))
        .gamepads(&[id])
        .finish(gilrs)
        .ok()?;
    effect.play().ok().map(|()| effect)
}

fn translate(pad: u8, event: EventType) -> Option<InputEvent> {
    let moved = |axis, value| InputEvent::Axis(pad, axis, value);
    Some(match event {
        EventType::ButtonPressed(button, _) => InputEvent::Down(Control::Gamepad(pad, button_of(button)?)),
        EventType::ButtonReleased(button, _) => InputEvent::Up(Control::Gamepad(pad, button_of(button)?)),
        EventType::ButtonChanged(Button::LeftTrigger2, value, _) => moved(GamepadAxis::LeftTrigger, value),
        EventType::ButtonChanged(Button::RightTrigger2, value, _) => moved(GamepadAxis::RightTrigger, value),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => moved(GamepadAxis::LeftX, value),
        EventType::AxisChanged(Axis::RightStickX, value, _) => moved(GamepadAxis::RightX, value),
        // gilrs counts up as positive.
        EventType::AxisChanged(Axis::LeftStickY, value, _) => moved(GamepadAxis::LeftY, -value),
        EventType::AxisChanged(Axis::RightStickY, value, _) => moved(GamepadAxis::RightY, -value),
        EventType::Disconnected => InputEvent::Unplugged(pad),
        _ => return None,
    })
}

fn button_of(button: Button) -> Option<GamepadButton> {
    Some(match button {
        Button::South => GamepadButton::South,
        Button::East => GamepadButton::East,
        Button::West => GamepadButton::West,
        Button::North => GamepadButton::North,
        Button::Select => GamepadButton::Back,
        Button::Mode => GamepadButton::Guide,
        Button::Start => GamepadButton::Start,
        Button::LeftThumb => GamepadButton::LeftStick,
        Button::RightThumb => GamepadButton::RightStick,
        Button::LeftTrigger => GamepadButton::LeftShoulder,
        Button::RightTrigger => GamepadButton::RightShoulder,
        Button::DPadUp => GamepadButton::DpadUp,
        Button::DPadDown => GamepadButton::DpadDown,
        Button::DPadLeft => GamepadButton::DpadLeft,
        Button::DPadRight => GamepadButton::DpadRight,
        Button::C => GamepadButton::Misc,
        _ => return None,
    })
}
