use playfield_world::Input;

/// A held direction moves again after this many steps (0.4 s), and then every 0.08 s.
const DELAY_STEPS: u32 = 24;
const STEPS_APART: f64 = 4.8;

/// Two opposite actions that repeat while one is held.
#[derive(Default)]
pub(super) struct Repeat {
    /// `None` if the direction went down before anyone was asking.
    held_steps: Option<u32>,
}

impl Repeat {
    /// -1, 1 or 0. Ask once in every step.
    pub fn direction(&mut self, input: &Input, negative: &str, positive: &str) -> i8 {
        let (back, on) = (input.action(negative), input.action(positive));
        if back.just_pressed || on.just_pressed {
            self.held_steps = Some(0);
            return i8::from(on.just_pressed) - i8::from(back.just_pressed);
        }
        self.held_steps = self.held_steps.filter(|_| back.pressed != on.pressed).map(|steps| steps + 1);
        let repeats_by = |steps: u32| {
            steps.checked_sub(DELAY_STEPS).map(|late| (f64::from(late) / STEPS_APART + 1e-9) as u32)
        };
        let repeats = self.held_steps.is_some_and(|steps| repeats_by(steps) != repeats_by(steps - 1));
        i8::from(repeats) * if on.pressed { 1 } else { -1 }
    }
}
