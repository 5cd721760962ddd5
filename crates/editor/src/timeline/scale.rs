use egui::Rangef;

/// Between the names and time 0, and after the clip's end.
pub(super) const MARGIN: f32 = 16.0;
/// Seconds between two ticks, and how many ticks lie between two numbers.
const TICKS: [(f64, i64); 9] =
    [(0.001, 10), (0.005, 10), (0.01, 10), (0.05, 5), (0.1, 5), (0.5, 4), (1.0, 5), (5.0, 6), (60.0, 5)];
const LEAST_TICK_SPACING: f64 = 9.0;

/// Between times and places, in one frame.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub across: Rangef,
    pub start: f64,
    pub points_a_second: f64,
    pub is_free: bool,
}

impl Scale {
    pub fn x_of(self, time: f64) -> f32 {
        self.across.min + MARGIN + ((time - self.start) * self.points_a_second) as f32
    }

    pub fn time_at(self, x: f32) -> f64 {
        self.start + f64::from(x - self.across.min - MARGIN) / self.points_a_second
    }

    pub fn ticks(self) -> (f64, i64) {
        let fits = |(seconds, _): &(f64, i64)| seconds * self.points_a_second >= LEAST_TICK_SPACING;
        TICKS.into_iter().find(fits).unwrap_or((LEAST_TICK_SPACING / self.points_a_second, 10))
    }

    pub fn snapped(self, time: f64) -> f64 {
        let tick = if self.is_free { 0.001 } else { self.ticks().0 };
        ((time / tick).round() * tick).max(0.0)
    }
}
