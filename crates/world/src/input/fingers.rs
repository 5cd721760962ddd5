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
    /// The one that stands for the left mouse button: it came down on an empty screen.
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
        self.mouse = None;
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
        if count == 0 {
            fingers.mouse = Some(id);
            self.apply(InputEvent::Down(Control::Mouse(MouseButton::Left)));
        }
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
        if fingers.mouse.take_if(|mouse| *mouse == id).is_some() {
            self.apply(InputEvent::Up(Control::Mouse(MouseButton::Left)));
        }
    }
}

impl Input {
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
