//! What a development run adds to a window: pausing, stepping, rewinding and the profile.

mod hands;
mod meter;
mod panel;
mod status;
mod understudy;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use playfield_render::{DrawList, Fonts, Rect};
use playfield_world::{Binding, Control, Frame, InputEvent, Key};

use super::inbox::Inbox;
use crate::Game;
use hands::Hands;
use meter::Meter;
use panel::Panel;
use status::Status;
use understudy::Understudy;

/// Five seconds.
const REWIND_STEPS: u64 = 300;
/// How long the keys are shown for as a run starts.
const HINT_STEPS: u64 = 300;
/// The part of a frame that the game and its understudy may fill between them.
const BUSY_TIME: Duration = Duration::from_millis(10);
/// During play, an understudy waits for a pause rather than take a step that is slower than this.
const LONGEST_HITCH: Duration = Duration::from_millis(50);
/// How long a rewind works between two pictures of its progress.
const REWIND_SLICE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Profile,
    Pause,
    Step,
    Back,
    Again,
}

const TOOLS: [(Key, Tool, &str); 5] = [
    (Key::F3, Tool::Profile, "profile"),
    (Key::F5, Tool::Pause, "pause"),
    (Key::F6, Tool::Step, "step"),
    (Key::F7, Tool::Back, "back 5 s"),
    (Key::F8, Tool::Again, "same 5 s again"),
];

#[derive(Default)]
enum Mode {
    #[default]
    Playing,
    /// With the single steps that have been asked for.
    Paused(u32),
    Rewinding {
        goal: u64,
        then_again: bool,
    },
    /// Playing the input that a rewind undid.
    Again {
        events: VecDeque<(u64, InputEvent)>,
        until: u64,
    },
}

#[derive(Default)]
pub(crate) struct Tools {
    mode: Mode,
    hands: Hands,
    understudy: Understudy,
    meter: Option<Meter>,
    /// The keys that a tool took as they went down.
    taken: Vec<Key>,
}

impl Tools {
    /// Takes something that the player did. It is the game's if it is no tool's key, and the game is being played.
    pub fn hear(&mut self, event: InputEvent, game: &mut Game, inbox: &mut Inbox) {
        match event {
            InputEvent::Down(Control::Key(key)) if let Some(tool) = self.tool_on(key, game) => {
                self.taken.push(key);
                return self.apply(tool, game, inbox);
            }
            InputEvent::Up(Control::Key(key)) if self.taken.contains(&key) => {
                return self.taken.retain(|taken| *taken != key);
            }
            InputEvent::Down(Control::Key(Key::Escape)) if !matches!(self.mode, Mode::Playing) => {
                self.resume(game, inbox)
            }
            _ => {}
        }
        self.hands.follow(&event);
        if matches!(self.mode, Mode::Playing) {
            inbox.push(event);
        }
    }

    /// A key that an action is bound to is the game's, unless Ctrl is held.
    fn tool_on(&self, key: Key, game: &Game) -> Option<Tool> {
        let &(_, tool, _) = TOOLS.iter().find(|(own, ..)| *own == key)?;
        let has_ctrl =
            [Key::LeftCtrl, Key::RightCtrl].into_iter().any(|ctrl| self.hands.holds(Control::Key(ctrl)));
        (has_ctrl || !is_bound(key, game)).then_some(tool)
    }

    fn apply(&mut self, tool: Tool, game: &mut Game, inbox: &mut Inbox) {
        match (tool, &mut self.mode) {
            (Tool::Profile, _) => {
                self.meter = self.meter.is_none().then(Meter::default);
                game.profile = self.meter.is_some().then(Box::default);
            }
            (Tool::Back | Tool::Again, mode) => {
                let from = if let Mode::Rewinding { goal, .. } = mode { *goal } else { game.world().steps };
                // Before its first step, a game has nothing to show.
                let goal = from.saturating_sub(REWIND_STEPS).max(from.min(1));
                *mode = Mode::Rewinding { goal, then_again: tool == Tool::Again };
            }
            (Tool::Pause, Mode::Paused(_)) => self.resume(game, inbox),
            (Tool::Step, Mode::Paused(steps)) => *steps += 1,
            (Tool::Pause | Tool::Step, mode) => *mode = Mode::Paused(0),
        }
    }

    fn resume(&mut self, game: &Game, inbox: &mut Inbox) {
        self.mode = Mode::Playing;
        self.catch_up(game, inbox);
    }

    /// Tells the game what the player has taken hold of, and let go of, since it last heard.
    fn catch_up(&self, game: &Game, inbox: &mut Inbox) {
        let mut known = Hands::default();
        game.for_each_past_event(|event| known.follow(event));
        inbox.replace(known.events_toward(&self.hands));
    }

    /// Whether the game's time is passing.
    pub fn is_running(&self) -> bool {
        matches!(self.mode, Mode::Playing | Mode::Again { .. })
    }

    pub fn is_rewinding(&self) -> bool {
        matches!(self.mode, Mode::Rewinding { .. })
    }

    /// Does a frame's work, in which the clock asks for `due` steps. `step` takes one, with the inbox's events.
    pub fn run(
        &mut self,
        game: &mut Game,
        inbox: &mut Inbox,
        due: u32,
        mut step: impl FnMut(&mut Game, &mut Inbox),
    ) {
        let due = match &mut self.mode {
            Mode::Paused(steps) => std::mem::take(steps),
            &mut Mode::Rewinding { goal, then_again } => return self.rewind(game, goal, then_again),
            Mode::Playing | Mode::Again { .. } => due,
        };
        for _ in 0..due {
            let (started, next) = (Instant::now(), game.world().steps);
            match &mut self.mode {
                Mode::Again { until, .. } if next >= *until => return self.mode = Mode::Paused(0),
                Mode::Again { events, .. } => {
                    let count = events.partition_point(|(step, _)| *step <= next);
                    inbox.replace(events.drain(..count).map(|(_, event)| event).collect());
                }
                Mode::Paused(_) => self.catch_up(game, inbox),
                _ => {}
            }
            step(game, inbox);
            self.understudy.note_step(started.elapsed());
        }
    }

    fn rewind(&mut self, game: &mut Game, goal: u64, then_again: bool) {
        let until = game.world().steps;
        match self.understudy.reach(game, goal, REWIND_SLICE) {
            Ok(None) => {}
            Ok(Some(understudy)) => {
                // Ends the old game's voices, whose numbers the new one's will have.
                game.sound.hush();
                let events = game.give_way_to(understudy).into();
                self.mode = if then_again { Mode::Again { events, until } } else { Mode::Paused(0) };
            }
            Err(report) => {
                report.problems().iter().for_each(|problem| game.world_mut().report.add(problem.clone()));
                self.mode = Mode::Paused(0);
            }
        }
        game.print_new_problems();
    }

    /// Ends a frame whose work took so long.
    pub fn end_frame(&mut self, game: &mut Game, work: Duration) {
        self.meter.iter_mut().for_each(|meter| meter.end_frame(game));
        if !self.is_rewinding() {
            let (time, longest) = if self.is_running() {
                (BUSY_TIME.saturating_sub(work), LONGEST_HITCH)
            } else {
                (BUSY_TIME, Duration::MAX)
            };
            self.understudy.trail(game, game.world().steps.saturating_sub(REWIND_STEPS), time, longest);
        }
    }

    /// What is to be drawn over the game. It gives the pixels that it leaves free.
    pub fn overlay(
        &mut self,
        game: &Game,
        frame: Frame,
    ) -> impl FnOnce(&mut DrawList, &mut Fonts) -> Option<Rect> + use<'_> {
        let step = game.world().steps;
        let status = match self.mode {
            Mode::Playing => (step < HINT_STEPS || self.meter.is_some()).then_some(Status::Playing),
            Mode::Paused(_) => Some(Status::Paused(step)),
            Mode::Rewinding { goal, .. } => Some(Status::Rewinding(goal, self.understudy.progress(goal))),
            Mode::Again { .. } => Some(Status::Again(step)),
        };
        let status =
            status.map(|status| (status, TOOLS.map(|(key, _, job)| (key, is_bound(key, game), job))));
        move |list, fonts| {
            self.meter.iter_mut().for_each(|meter| meter.count_drawing(list));
            let mut panel = Panel::new(list, fonts, frame);
            status.iter().for_each(|(status, keys)| status.draw(keys, &mut panel));
            self.meter.iter().for_each(|meter| meter.draw(&mut panel));
            Some(panel.free())
        }
    }
}

fn is_bound(key: Key, game: &Game) -> bool {
    game.world().input.actions_bound_to(Binding::Key(key)).next().is_some()
}
