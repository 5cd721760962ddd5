//! Recordings: a run's input as text, with what else it takes to repeat the run and to check that it was.

mod check;
mod hash;
mod line;
mod recorder;

use playfield_document::{Code, Diagnostic, Report, Source};
use playfield_world::{Control, InputEvent, MemoryStore, Store};

use crate::{Game, Options, Storage};
use check::Check;
pub(crate) use hash::checksum;
pub(crate) use line::Line;
pub(crate) use recorder::Recorder;

/// The newest format, which is the one that is written.
const FORMAT: u32 = 1;

/// What a player did, step by step: lines of `STEP EVENT`, with steps counted from 0.
#[derive(Clone, Debug)]
pub struct Recording {
    source: Source,
    /// By step, then in file order.
    events: Vec<Entry<InputEvent>>,
    checks: Vec<Entry<Check>>,
    /// The lines that say what the run found on its machine.
    facts: Vec<Entry<Line>>,
    steps: u64,
}

#[derive(Clone, Debug)]
struct Entry<T> {
    step: u64,
    line: usize,
    what: T,
}

impl Recording {
    /// Reads a recording. The report has every line that is wrong.
    pub fn parse(source: Source) -> Result<Self, Report> {
        source.merge_conflict(Code::InvalidFile).map_or(Ok(()), Err)?;
        let (mut events, mut checks, mut facts) = (Vec::new(), Vec::new(), Vec::new());
        let (mut report, mut end) = (Report::default(), None);
        for line in 1..=source.line_of(source.text().len()) {
            let span = source.line_text_span(line);
            match line::parse(&source.text()[span.clone()]) {
                Ok(None) => {}
                Ok(Some((_, Line::Format(format)))) if format > FORMAT => {
                    let message =
                        format!("the recording is in format {format}, and this Playfield reads {FORMAT}");
                    let problem = Diagnostic::new(Code::UnsupportedVersion, message).at(&source, span);
                    return Err(problem.help("play it with a newer Playfield").into());
                }
                Ok(Some((step, Line::Event(what)))) => events.push(Entry { step, line, what }),
                Ok(Some((step, Line::Hash { version, state, trail }))) => {
                    checks.push(Entry { step, line, what: Check { version, state, trail } })
                }
                Ok(Some((step, Line::End))) => end = end.max(Some(step)),
                Ok(Some((step, what))) => facts.push(Entry { step, line, what }),
                Err(why) => report.add_with(|| Diagnostic::new(Code::InvalidFile, why).at(&source, span)),
            }
        }
        events.sort_by_key(|entry| entry.step);
        checks.sort_by_key(|entry| entry.step);
        let end = end.or(checks.last().map(|last| last.step.saturating_add(1)));
        let steps = end.max(events.last().map(|last| last.step.saturating_add(1))).unwrap_or(0);
        if report.has_errors() { Err(report) } else { Ok(Self { source, events, checks, facts, steps }) }
    }

    /// How many steps it takes: up to its `end`, and until every event has been seen.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Sets a game up as the recorded one was: its seed, scene, language, date and saves. What the
    /// recording does not say is left as it is.
    pub fn prepare(&self, options: &mut Options) {
        let mut saves = None::<MemoryStore>;
        for fact in &self.facts {
            match &fact.what {
                Line::Seed(seed) => options.seed = *seed,
                Line::Scene(name) => options.scene = Some(name.clone()),
                Line::Locale(name) => options.locale = Some(name.clone()),
                Line::Date(date) => (options.date, options.system_date) = (*date, false),
                Line::Save(name, bytes) => _ = saves.get_or_insert_default().write(name, bytes),
                _ => {}
            }
        }
        if let Some(saves) = saves {
            options.storage = Storage::Custom(Box::new(saves));
        }
    }

    /// Gives a game the events of the step that it takes next.
    pub fn feed(&self, game: &mut Game) {
        let world = &mut *game.world_mut();
        let first = self.events.partition_point(|entry| entry.step < world.steps);
        for entry in self.events[first..].iter().take_while(|entry| entry.step == world.steps) {
            if let InputEvent::Down(Control::Action(name)) = &entry.what
                && let Err(problem) = world.input.expect_action(name)
            {
                world.report.add(self.place(entry, problem));
            }
            world.input.push(entry.what.clone());
        }
    }

    fn place<T>(&self, entry: &Entry<T>, problem: Diagnostic) -> Diagnostic {
        problem.at(&self.source, self.source.line_text_span(entry.line))
    }
}
