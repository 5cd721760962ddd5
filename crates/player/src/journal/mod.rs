//! Everything that a run takes from outside itself: how it began, its files, its saves, its input and
//! its reloads. A recording is written from this, and a rewind plays the run again from it.

mod files;
mod rewind;
mod saves;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use playfield_document::{Diagnostic, Report};
use playfield_schema::Text;
use playfield_script::Printer;
use playfield_world::{Assets, Date, InputEvent, MemoryStore, Registry, World};

use crate::recording::{Line, Recorder};
use crate::{FileType, Game, Location, Options};
use files::{TappedFiles, Versions};
use saves::{Originals, TappedStore};

struct Journal {
    path: String,
    file_type: FileType,
    seed: u64,
    scene: Option<String>,
    date: Date,
    gizmos: bool,
    /// These two are known once there is a world.
    locale: OnceCell<Option<String>>,
    registry: OnceCell<Rc<Registry>>,
    printer: RefCell<Printer>,
    files: RefCell<Versions>,
    saves: RefCell<Originals>,
    /// Lines for the recording, if there is one, about the files and saves that have been read.
    findings: Option<RefCell<Vec<Line>>>,
    /// Only a development run keeps this.
    past: Option<RefCell<Past>>,
}

/// Each with the step that it came before.
#[derive(Default)]
struct Past {
    events: Vec<(u64, InputEvent)>,
    reloads: Vec<(u64, Vec<Text>)>,
}

impl Journal {
    fn note(&self, finding: impl FnOnce() -> Line) {
        if let Some(findings) = &self.findings {
            findings.borrow_mut().push(finding());
        }
    }

    fn start_lines(&self) -> Vec<Line> {
        let (scene, locale) = (self.scene.clone(), self.locale.get().cloned().flatten());
        let lines = [Line::Seed(self.seed), Line::Date(self.date)].into_iter();
        lines.chain(scene.map(Line::Scene)).chain(locale.map(Line::Locale)).collect()
    }
}

/// One game's way to the journal. The game that is played writes it; one that repeats the run only reads.
#[derive(Clone)]
pub(crate) struct Tap {
    journal: Rc<Journal>,
    is_live: Rc<Cell<bool>>,
    /// How many reloads this game has been through, which says what its files hold.
    epoch: Rc<Cell<usize>>,
}

impl Tap {
    fn new(journal: Rc<Journal>, is_live: bool) -> Self {
        Self { journal, is_live: Rc::new(is_live.into()), epoch: Rc::default() }
    }

    fn is_live(&self) -> bool {
        self.is_live.get()
    }

    /// Starts a game as the run began, with its files and its printing going through the journal.
    fn start(self, options: Options) -> Result<Game, Report> {
        let (journal, tap) = (self.journal.clone(), self.clone());
        let assets = Assets::new(TappedFiles(self.clone()));
        let location = Location { assets, path: journal.path.clone(), file_type: journal.file_type };
        let printer = Box::new(move |line: &str| {
            if tap.is_live() {
                tap.journal.printer.borrow_mut()(line)
            }
        });
        let (seed, scene, date, gizmos) = (journal.seed, journal.scene.clone(), journal.date, journal.gizmos);
        Game::begin(location, Options { seed, scene, date, gizmos, printer, tap: Some(self), ..options })
    }

    /// The first game's registry, for those that repeat it.
    pub fn registry(&self) -> Option<Rc<Registry>> {
        self.journal.registry.get().cloned()
    }

    /// Comes between a new world and its saves.
    pub fn attach(&self, world: &mut World) {
        let own = std::mem::replace(&mut world.saves.store, Box::new(TappedStore::new(self.clone())));
        if self.is_live() {
            let languages = &world.assets.languages;
            let locale = languages.expect_locale(languages.locale()).ok().map(|()| languages.locale().into());
            self.journal.locale.get_or_init(|| locale);
            self.journal.registry.get_or_init(|| world.registry().clone());
            self.journal.saves.replace(Originals::new(own));
        }
    }

    /// What there is to rewind through, if this is the game that is played in a development run.
    fn own_past(&self) -> Option<&RefCell<Past>> {
        self.journal.past.as_ref().filter(|_| self.is_live())
    }
}

impl Game {
    pub(crate) fn begin_with_journal(location: Location, mut options: Options) -> Result<Self, Report> {
        let record = options.record.take();
        let journal = Journal {
            path: location.path,
            file_type: location.file_type,
            seed: options.seed,
            gizmos: options.gizmos,
            scene: options.scene.take(),
            date: options.date,
            locale: OnceCell::new(),
            registry: OnceCell::new(),
            printer: std::mem::replace(&mut options.printer, Box::new(|_| {})).into(),
            files: Versions::new(location.assets.folder.into_files()).into(),
            saves: Originals::new(Box::new(MemoryStore::default())).into(),
            findings: record.is_some().then(RefCell::default),
            past: options.develop.then(RefCell::default),
        };
        let journal = Rc::new(journal);
        let mut game = Tap::new(journal.clone(), true).start(options)?;
        game.recorder = record.map(|path| Recorder::create(&path, &journal.start_lines())).transpose()?;
        Ok(game)
    }

    /// Notes the input of the step that is about to be taken.
    pub(crate) fn journal_input(&mut self) {
        if let Some(past) = self.tap.as_ref().and_then(Tap::own_past) {
            let world = self.world();
            past.borrow_mut()
                .events
                .extend(world.input.pushed().iter().map(|event| (world.steps, event.clone())));
        }
        self.record(Recorder::begin_step);
    }

    /// Notes what the step has read, and the state that it has left.
    pub(crate) fn journal_outcome(&mut self) {
        self.record(|recorder, game| {
            let findings = game.tap.as_ref().and_then(|tap| tap.journal.findings.as_ref());
            findings.map_or(Ok(()), |findings| recorder.end_step(game, &findings.borrow()))
        });
    }

    /// Notes a reload that is about to be made. Files are read afresh from here on.
    pub(crate) fn journal_reload(&mut self, changed: &[Text]) {
        let (Some(tap), step) = (&self.tap, self.world().steps) else { return };
        tap.epoch.update(|epoch| epoch + 1);
        tap.own_past().iter().for_each(|past| past.borrow_mut().reloads.push((step, changed.to_vec())));
        let used: Vec<_> =
            changed.iter().filter(|path| tap.journal.files.borrow().has_read(path)).cloned().collect();
        if !used.is_empty() {
            self.record(|recorder, _| recorder.comment(step, &format!("reloaded {}", used.join(", "))));
        }
    }

    /// A recording that cannot be written ends, and the game plays on.
    fn record(&mut self, write: impl FnOnce(&mut Recorder, &Self) -> Result<(), Diagnostic>) {
        if let Some(mut recorder) = self.recorder.take() {
            let written = write(&mut recorder, self);
            let written = self.world_mut().report.ok(written);
            self.recorder = written.map(|()| recorder);
        }
    }
}
