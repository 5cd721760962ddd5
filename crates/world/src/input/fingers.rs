//! Touch screens.

use glam::Vec2;

use super::devices::Devices;
use super::{Control, Input, InputEvent, MouseButton};

/// More fingers than this at once are ignored.
const MAX_FINGERS: usize = 32;

/// A finger on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finger {
    /// Tells it from the others for as long as it is down.
    pub id: u32,
    /// In the game's own pixels, without the camera.
    pub position: Vec2,
    /// Where it came down.
    pub start: Vec2,
    /// It came down in this step.
    pub just_pressed: bool,
}

#[derive(Default)]
pub(super) struct Fingers {
    down: Vec<Finger>,
    /// The fingers whose events wait for the next step, so that the quickest tap is seen.
    waiting: Vec<u32>,
    /// Those that have another use, such as a touch control, until they lift.
    claimed: Vec<u32>,
    /// The one that stands for the left mouse button: it came down with no other free finger there.
    mouse: Option<u32>,
    have_been_used: bool,
}

impl Fingers {
    pub fn begin_step(&mut self) {
        self.down.iter_mut().for_each(|finger| finger.just_pressed = false);
        self.waiting.clear();
    }

    pub fn work_the_mouse(&self) -> bool {
        self.mouse.is_some()
    }

    pub fn let_go(&mut self) {
        self.down.clear();
        self.claimed.clear();
        self.mouse = None;
    }

    /// Keeps the fingers that have just come down from working the mouse. Whether there are any.
    pub fn claim_newcomers(&mut self) -> bool {
        let before = self.claimed.len();
        self.claimed.extend(self.down.iter().filter(|finger| finger.just_pressed).map(|finger| finger.id));
        self.claimed.len() > before
    }
}

impl Devices {
    pub(super) fn touch(&mut self, id: u32, position: Vec2) {
        let fingers = &mut self.fingers;
        if fingers.waiting.contains(&id) {
            return self.waiting.push(InputEvent::Touch(id, position));
        }
        let count = fingers.down.len();
        match fingers.down.iter_mut().find(|finger| finger.id == id) {
            Some(finger) => finger.position = position,
            None if count == MAX_FINGERS => return,
            None => fingers.down.push(Finger { id, position, start: position, just_pressed: true }),
        }
        fingers.have_been_used = true;
        if self.fingers.mouse == Some(id) {
            self.apply(InputEvent::Pointer(position));
        }
    }

    pub(super) fn lift(&mut self, id: u32) {
        let fingers = &mut self.fingers;
        let Some(place) = fingers.down.iter().position(|finger| finger.id == id) else { return };
        if fingers.down[place].just_pressed {
            fingers.waiting.push(id);
            return self.waiting.push(InputEvent::Lift(id));
        }
        fingers.down.remove(place);
        fingers.claimed.retain(|claimed| *claimed != id);
        if fingers.mouse.take_if(|mouse| *mouse == id).is_some() {
            self.apply(InputEvent::Up(Control::Mouse(MouseButton::Left)));
        }
    }
}

impl Input {
    /// Keeps a finger from standing for the mouse, until it lifts.
    #[doc(hidden)]
    pub fn claim_finger(&mut self, id: u32) {
        let claimed = &mut self.devices.fingers.claimed;
        if !claimed.contains(&id) {
            claimed.push(id);
        }
    }

    /// Has the first finger that nothing has claimed press the mouse, if it has just come down.
    #[doc(hidden)]
    pub fn point_with_free_finger(&mut self) {
        let devices = &mut self.devices;
        let free = devices.fingers.down.iter().find(|finger| !devices.fingers.claimed.contains(&finger.id));
        let Some(&Finger { id, position, just_pressed: true, .. }) = free else { return };
        devices.fingers.mouse = Some(id);
        // If the press has to wait, it must still come before the finger's own lifting.
        let lift = devices.waiting.iter().position(|event| *event == InputEvent::Lift(id));
        let later = devices.waiting.split_off(lift.unwrap_or(devices.waiting.len()));
        devices.apply(InputEvent::Down(Control::Mouse(MouseButton::Left)));
        devices.apply(InputEvent::Pointer(position));
        devices.waiting.extend(later);
        self.work_out_actions();
    }

    /// The fingers on the screen, in the order they came down.
    pub fn fingers(&self) -> &[Finger] {
        &self.devices.fingers.down
    }

    /// Whether the left mouse button and the pointer are just now standing for a finger.
    pub fn mouse_is_finger(&self) -> bool {
        self.devices.fingers.work_the_mouse()
    }

    /// Whether the screen has been touched in this run.
    pub fn has_been_touched(&self) -> bool {
        self.devices.fingers.have_been_used
    }
}
