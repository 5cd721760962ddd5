//! One tween's changes and calls, laid out in time.

use std::rc::Rc;

use playfield_document::{Code, Diagnostic};
use playfield_schema::Value;
use playfield_world::{Result, STEP_SECONDS, TIME_SLACK, World};

use super::TweenId;
use super::claim::{Claim, write_halves};
use crate::motion::{Channel, Place, blend};
use crate::{Ease, Subject};

/// A tween that loops faster than this in one step loses the rest of that step's time.
const MAX_PASSES_A_STEP: usize = 16;

/// At a tween's end it is told whether the tween finished.
pub(super) type Callback = Rc<dyn Fn(&mut World, bool)>;

/// One property's change.
pub(super) struct Change {
    pub channel: Channel,
    pub claim: Claim,
    pub start: f64,
    pub seconds: f64,
    pub ease: Ease,
    /// Read when the change first begins, unless it was given.
    pub from: Option<Value>,
    pub to: Value,
    /// How far it goes from wherever it begins, for a change that is relative.
    pub offset: Option<Value>,
    pub progress: Progress,
}

pub(super) struct Call {
    pub time: f64,
    /// How many changes had been added when it was.
    pub changes_before: usize,
    pub callback: Callback,
}

/// How far along a change is in this pass of its tween.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Progress {
    Waiting,
    Running,
    Done,
}

pub(super) struct Timeline {
    pub id: TweenId,
    /// What it ends with, and pauses with.
    pub owner: Subject,
    /// What the next change is of.
    pub subject: Subject,
    /// In the order they were added.
    pub changes: Vec<Change>,
    /// In order of time.
    pub calls: Vec<Call>,
    pub on_end: Vec<Callback>,
    pub length: f64,
    /// When the part that was added last starts.
    pub last_start: f64,
    /// When the next part starts, if not after all the others.
    pub next_start: Option<f64>,
    /// How many more times it goes from one end to the other; `None` for ever.
    pub passes: Option<u64>,
    pub turns_round: bool,
    pub speed: f64,
    pub is_real_time: bool,
    /// Whether it finished, once it has ended.
    pub outcome: Option<bool>,
    backwards: bool,
    /// Seconds into this pass.
    elapsed: f64,
    calls_made: usize,
    /// What was left of the last step when a call held it up.
    owed: f64,
}

impl Timeline {
    pub fn new(id: TweenId, owner: Subject) -> Self {
        Self {
            id,
            owner,
            subject: owner,
            changes: Vec::new(),
            calls: Vec::new(),
            on_end: Vec::new(),
            length: 0.0,
            last_start: 0.0,
            next_start: None,
            passes: Some(1),
            turns_round: false,
            speed: 1.0,
            is_real_time: false,
            outcome: None,
            backwards: false,
            elapsed: 0.0,
            calls_made: 0,
            owed: 0.0,
        }
    }

    /// Makes room for a part of this many seconds, and says when it starts.
    pub fn append(&mut self, seconds: f64) -> f64 {
        self.last_start = self.next_start.take().unwrap_or(self.length);
        self.length = self.length.max(self.last_start + seconds);
        self.last_start
    }

    pub fn update(&mut self, world: &mut World, paused: bool, due: &mut Vec<(Callback, bool)>) {
        let runs = |node| {
            world.is_in_current_scene(node) && world.tree.has_joined(node) && world.tree.updates(node, paused)
        };
        if !self.owner.is_alive(world) {
            self.outcome.get_or_insert(false);
        } else if self.outcome.is_none() && self.speed > 0.0 && self.owner.node(world).is_none_or(runs) {
            if let Err(why) = self.advance(world, due) {
                world.report.add(Diagnostic::new(Code::BadValue, format!("a tween has stopped: {why}")));
                self.outcome = Some(false);
            }
            if world.report.has_unplaced() {
                let origin = self.owner.node(world).and_then(|node| world.tree.origin(node));
                Place(origin.cloned()).claim_rest(&mut world.report, "name");
            }
        }
        if let Some(finished) = self.outcome {
            due.extend(self.on_end.drain(..).map(|callback| (callback, finished)));
        }
    }

    /// It goes no further than a call in one step, so that what follows starts from what the call did.
    fn advance(&mut self, world: &mut World, due: &mut Vec<(Callback, bool)>) -> Result<()> {
        let step = self.speed * if self.is_real_time { STEP_SECONDS } else { world.clock.dt() };
        if step == 0.0 {
            return Ok(());
        }
        let mut left = step + std::mem::take(&mut self.owed);
        for _ in 0..MAX_PASSES_A_STEP {
            let calls = if self.backwards { &[][..] } else { &self.calls[self.calls_made..] };
            let stop = calls.first().map_or(self.length, |call| call.time).max(self.elapsed);
            if self.elapsed + left + TIME_SLACK < stop {
                self.elapsed += left;
                return self.apply(world, None);
            }
            (left, self.elapsed) = ((left - (stop - self.elapsed)).max(0.0), stop);
            let reached = calls.partition_point(|call| call.time <= stop + TIME_SLACK);
            due.extend(calls[..reached].iter().map(|call| (call.callback.clone(), true)));
            let first_waiting = calls[..reached].iter().map(|call| call.changes_before).min();
            self.calls_made += reached;
            self.apply(world, first_waiting)?;
            let is_whole =
                stop >= self.length && self.changes.iter().all(|change| change.progress == Progress::Done);
            if is_whole {
                self.end_pass();
            }
            if reached > 0 || self.outcome.is_some() || self.length <= TIME_SLACK {
                self.owed = left.min(step);
                break;
            }
        }
        Ok(())
    }

    fn end_pass(&mut self) {
        self.passes = self.passes.map(|passes| passes.saturating_sub(1));
        if self.passes == Some(0) {
            self.outcome = Some(true);
        }
        (self.elapsed, self.calls_made) = (0.0, 0);
        self.backwards = self.turns_round && !self.backwards;
        self.changes.iter_mut().for_each(|change| change.progress = Progress::Waiting);
    }

    /// From `first_waiting` on, the changes that start just now wait for the next step.
    fn apply(&mut self, world: &mut World, first_waiting: Option<usize>) -> Result<()> {
        let count = self.changes.len();
        for index in 0..count {
            let change = &mut self.changes[if self.backwards { count - 1 - index } else { index }];
            let start =
                if self.backwards { self.length - change.start - change.seconds } else { change.start };
            let into = self.elapsed - start;
            let waits = into < TIME_SLACK && first_waiting.is_some_and(|first| index >= first);
            if into > -TIME_SLACK && !waits && change.progress != Progress::Done {
                change.apply(world, self.id, into, self.backwards)?;
            }
        }
        Ok(())
    }
}

impl Change {
    fn apply(&mut self, world: &mut World, tween: TweenId, into: f64, backwards: bool) -> Result<()> {
        let is_over = into + TIME_SLACK >= self.seconds;
        let now = if is_over { Progress::Done } else { Progress::Running };
        let begins = std::mem::replace(&mut self.progress, now) == Progress::Waiting;
        if !self.channel.owner.is_alive(world) {
            return Ok(());
        }
        if begins {
            self.begin(world, tween, backwards);
        }
        let held = self.claim.held_by(tween);
        let Some(from) = self.from.as_ref().filter(|_| held.contains(&true)) else { return Ok(()) };
        let part = if is_over { 1.0 } else { into.max(0.0) / self.seconds };
        let part = if backwards { 1.0 - part } else { part };
        let value = match blend(from, &self.to, self.ease.at(part)) {
            Some(value) => value,
            // What has nothing between its ends changes when the time is up.
            None if is_over && !backwards => self.to.clone(),
            None if begins && *from != Value::Nil => from.clone(),
            None => return Ok(()),
        };
        write_halves(&self.channel, world, value, held)
    }

    fn begin(&mut self, world: &mut World, tween: TweenId, backwards: bool) {
        self.claim.take(tween, [true; 2]);
        let is_first = self.from.is_none();
        if is_first || self.offset.is_some() && !backwards {
            let from = self.from.insert(self.channel.read(world));
            match (from, &self.offset) {
                (Value::Number(from), Some(Value::Number(offset))) => self.to = (*from + offset).into(),
                (Value::Vector(from), Some(Value::Vector(offset))) => self.to = (*from + *offset).into(),
                _ => {}
            }
        } else if let (Subject::Node(node), Some(from), false) = (self.channel.owner, &self.from, backwards)
            && self.channel.is_position()
            && !is_near(&self.channel.read(world), from)
        {
            world.tree.mark_jump(node);
        }
    }
}

/// A position is kept in 32 bits, so it is seldom exactly the number that it was set to.
fn is_near(a: &Value, b: &Value) -> bool {
    a == b || a.as_number().zip(b.as_number()).is_some_and(|(a, b)| a as f32 == b as f32)
}
