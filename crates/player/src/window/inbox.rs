use playfield_world::InputEvent;

/// What the player has done since the last step.
#[derive(Default)]
pub(crate) struct Inbox(Vec<InputEvent>);

impl Inbox {
    /// A mouse or a stick may report many times in a step, and only the last is worth recording.
    pub fn push(&mut self, event: InputEvent) {
        self.0.pop_if(|last| match (&*last, &event) {
            (InputEvent::Axis(pad, axis, _), InputEvent::Axis(new_pad, new_axis, _)) => {
                (pad, axis) == (new_pad, new_axis)
            }
            (last, event) => matches!((last, event), (InputEvent::Pointer(_), InputEvent::Pointer(_))),
        });
        self.0.push(event);
    }

    pub fn replace(&mut self, events: Vec<InputEvent>) {
        self.0 = events;
    }

    pub fn drain(&mut self) -> impl Iterator<Item = InputEvent> {
        self.0.drain(..)
    }
}
