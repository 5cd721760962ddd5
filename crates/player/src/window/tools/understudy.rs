//! A second game that follows the run from behind in spare time, so that a rewind has little left to do.

use std::time::{Duration, Instant};

use playfield_document::Report;

use crate::Game;

/// A run that can be repeated faster than this needs no game kept ready.
const QUICK_ENOUGH: Duration = Duration::from_millis(300);

#[derive(Default)]
pub(super) struct Understudy {
    game: Option<Game>,
    /// For each step of the run, the time that it and all before it took.
    costs: Vec<Duration>,
}

impl Understudy {
    pub fn note_step(&mut self, cost: Duration) {
        self.costs.push(self.cost_before(self.costs.len() as u64) + cost);
    }

    fn cost_before(&self, step: u64) -> Duration {
        self.costs[..self.costs.len().min(step as usize)].last().copied().unwrap_or_default()
    }

    fn step(&self) -> u64 {
        self.game.as_ref().map_or(0, |game| game.world().steps)
    }

    /// From 0 to 1.
    pub fn progress(&self, goal: u64) -> f32 {
        self.cost_before(self.step())
            .div_duration_f32(self.cost_before(goal).max(Duration::from_nanos(1)))
            .min(1.0)
    }

    /// Moves toward a step, if the run is long, but takes no step that is known to be slower than `longest`.
    pub fn trail(&mut self, played: &Game, goal: u64, time: Duration, longest: Duration) {
        if self.cost_before(goal) > QUICK_ENOUGH && self.step() < goal {
            // A rewind will meet any problem again, and report it.
            _ = self.advance(played, goal, time, longest);
        }
    }

    /// Moves toward a step for some time, and gives the game once it is there.
    pub fn reach(&mut self, played: &Game, goal: u64, time: Duration) -> Result<Option<Game>, Report> {
        self.game.take_if(|game| game.world().steps > goal);
        self.advance(played, goal, time, Duration::MAX)?;
        let arrived = self.game.take_if(|game| game.world().steps == goal);
        Ok(arrived.inspect(|_| self.costs.truncate(goal as usize)))
    }

    fn advance(&mut self, played: &Game, goal: u64, time: Duration, longest: Duration) -> Result<(), Report> {
        let started = Instant::now();
        while started.elapsed() < time {
            let step = self.step();
            let is_slow = self.cost_before(step + 1) - self.cost_before(step) > longest;
            match &mut self.game {
                _ if is_slow => break,
                None => self.game = Some(played.understudy()?),
                Some(game) if step < goal => game.repeat_step(),
                Some(_) => break,
            }
        }
        Ok(())
    }
}
