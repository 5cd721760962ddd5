use crate::{STEP_SECONDS, TIME_SLACK};

/// Past this, one step is too long for physics to follow.
const MAX_SCALE: f64 = 10.0;
/// Below this, time stands still: speeds are distances divided by a step's length.
const MIN_SCALE: f64 = 0.001;

/// A moment on the calendar; by default, the first of the year 2000 in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    /// Since 1970, in UTC.
    pub seconds: i64,
    /// The seconds that local time is ahead of UTC.
    pub zone: i32,
}

impl Default for Date {
    fn default() -> Self {
        Self { seconds: 946_684_800, zone: 0 }
    }
}

/// How fast the game's time passes. A change takes hold at the next step.
#[derive(Clone, Debug)]
pub struct Clock {
    /// When the run began.
    #[doc(hidden)]
    pub start: Date,
    scale: f64,
    /// Real seconds of hit-stop that are still to come.
    stop: f64,
    /// This step's length, and the game time before it. Counted in steps, they are exact at full speed.
    length: f64,
    elapsed: f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self { start: Date::default(), scale: 1.0, stop: 0.0, length: 1.0, elapsed: 0.0 }
    }
}

impl Clock {
    /// The seconds of game time in this step: [`STEP_SECONDS`] times the time scale, and 0 in a hit-stop.
    #[inline]
    pub fn dt(&self) -> f64 {
        self.length * STEP_SECONDS
    }

    /// The seconds of game time in all the steps that have been completed.
    pub fn time(&self) -> f64 {
        self.elapsed * STEP_SECONDS
    }

    /// How many seconds of game time pass in a real one, outside a hit-stop.
    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// Sets [`Clock::scale`], from 0 to 10.
    pub fn set_scale(&mut self, scale: f64) {
        self.scale = if scale >= MIN_SCALE { scale.min(MAX_SCALE) } else { 0.0 };
    }

    /// Stops game time for some real seconds, unless it is already stopped for longer.
    pub fn hit_stop(&mut self, seconds: f64) {
        self.stop = self.stop.max(seconds);
    }

    /// Works out the length of the step that is starting.
    pub fn begin_step(&mut self) {
        self.length = if self.stop > TIME_SLACK { 0.0 } else { self.scale };
        self.stop = (self.stop - STEP_SECONDS).max(0.0);
    }

    /// Counts the step that is ending.
    pub fn end_step(&mut self) {
        self.elapsed += self.length;
    }
}
