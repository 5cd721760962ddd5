use std::time::Duration;

use playfield_world::STEP_SECONDS;

/// After a stall the game slows down, rather than racing to catch up.
const MAX_STEPS_PER_FRAME: f64 = 5.0;

/// Turns the real time between frames into whole steps.
#[derive(Default)]
pub(super) struct Clock {
    /// Steps' worth of time that has passed and not been simulated; less than one between frames.
    owed: f64,
}

impl Clock {
    /// How many steps to take now.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        self.owed += (elapsed.as_secs_f64() / STEP_SECONDS).min(MAX_STEPS_PER_FRAME);
        let steps = self.owed.floor();
        self.owed -= steps;
        steps as u32
    }

    /// How far the picture should be from the step before last to the last one.
    pub fn part(&self) -> f32 {
        self.owed as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_runs_at_the_same_speed_on_any_display() {
        for hertz in [30, 60, 75, 144, 240] {
            let mut clock = Clock::default();
            let steps: u32 = (0..hertz * 10).map(|_| clock.advance(Duration::from_secs(1) / hertz)).sum();
            assert!((599..=600).contains(&steps), "{steps} steps in ten seconds at {hertz} Hz");
        }
    }

    #[test]
    fn a_long_stall_is_not_caught_up() {
        assert_eq!(Clock::default().advance(Duration::from_secs(30)), 5);
    }
}
