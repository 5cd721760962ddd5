use crate::STEP_SECONDS;

/// How fast the game's time passes.
#[derive(Clone, Debug)]
pub struct Clock {
    dt: f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self { dt: STEP_SECONDS }
    }
}

impl Clock {
    /// The seconds of game time in this step: [`STEP_SECONDS`] times the time scale, and 0 in a hit-stop.
    #[inline]
    pub fn dt(&self) -> f64 {
        self.dt
    }
}
