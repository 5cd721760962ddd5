use std::cell::{Ref, RefCell, RefMut};
use std::path::Path;
use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Report};
use playfield_render::{DrawList, Fonts, Picture, Rect};
use playfield_script::Luau;
use playfield_world::{
    Date, Frame, InputEvent, Painter, RendererChoice, ScriptId, World, open_document, plain_path,
};

use crate::flow::Switch;
use crate::journal::Tap;
use crate::profile::{Phase, Profile};
use crate::recording::Recorder;
use crate::reload::{Notice, Watch};
use crate::renderer::Renderer;
use crate::{FileType, Location, Options, host, preview};

/// A game that is ready to step. It needs no window, GPU or sound device.
pub struct Game {
    pub(crate) world: Rc<RefCell<World>>,
    pub(crate) luau: Luau,
    /// The running scripts that have a `draw`.
    pub(crate) drawing_scripts: Vec<ScriptId>,
    /// Where a problem goes when nothing says where it is.
    main_file: String,
    /// The switch of scene that is under way.
    pub(crate) switch: Option<Switch>,
    pub(crate) renderer: Renderer,
    pub(crate) sound: crate::sound::Outputs,
    /// Its way to the run's journal, if the run is recorded or can be rewound.
    pub(crate) tap: Option<Tap>,
    pub(crate) recorder: Option<Recorder>,
    /// It is no longer the run of the recording that it plays, and that has been reported.
    pub(crate) has_diverged: bool,
    pub(crate) profile: Option<Box<RefCell<Profile>>>,
    pub(crate) watch: Option<Watch>,
    pub(crate) notice: Notice,
    painter: Painter,
}

impl Game {
    /// Opens a project's folder, its `project.xml`, or one scene, component or art file.
    pub fn open(path: impl AsRef<Path>, options: Options) -> Result<Self, Report> {
        Self::new(Location::on_disk(path)?, options)
    }

    /// Builds the first scene and starts the globals. Problems that the game can play through are
    /// in [`Game::problems`]; if it cannot start, the report has them all.
    pub fn new(location: Location, mut options: Options) -> Result<Self, Report> {
        if let Some((seconds, zone)) = options.system_date.then(host::system_date).flatten() {
            options.date = Date { seconds, zone };
        }
        let keeps_journal = options.develop || options.record.is_some();
        if keeps_journal {
            Self::begin_with_journal(location, options)
        } else {
            Self::begin(location, options)
        }
    }

    pub(crate) fn begin(mut location: Location, mut options: Options) -> Result<Self, Report> {
        let mut report = Report::default();
        if options.reloadable {
            location.assets.folder.keep_trail();
        }
        if location.file_type.is_xml() {
            location.read_project(&mut report)?;
        }
        location.choose_locale(&options)?;
        options.registry.script::<preview::AnimationPreview>();
        if location.file_type == FileType::Level {
            options.registry.script::<preview::FreeCamera>();
        }
        let (path, file_type, scene) = (location.path.clone(), location.file_type, options.scene.take());
        let mut game = Self::without_scene(location, options, report)?;
        let opened = match (scene, file_type) {
            (Some(name), _) => game.open_listed_scene(Some(&name)),
            (None, FileType::Project) => game.open_listed_scene(None),
            (None, FileType::Scene) => game.open_scene_file(&path),
            (None, _) => preview::open(&mut game.world_mut(), &path, file_type),
        };
        game = game.or_report(opened)?;
        game.start_globals();
        Ok(game)
    }

    /// Itself, or all its problems if its first scene could not be opened.
    pub(crate) fn or_report(self, opened: Result<(), Diagnostic>) -> Result<Self, Report> {
        let Err(problem) = opened else { return Ok(self) };
        let mut report = std::mem::take(&mut self.world_mut().report);
        report.add(problem.in_file(&self.main_file));
        report.place_rest(|problem| problem.in_file(&self.main_file));
        Err(report)
    }

    pub(crate) fn without_scene(
        location: Location,
        options: Options,
        report: Report,
    ) -> Result<Self, Diagnostic> {
        let main_file = location.shown_name();
        let registry =
            options.tap.as_ref().and_then(Tap::registry).unwrap_or_else(|| options.registry.into());
        let mut world = World::new(registry, location.assets, report, options.seed);
        world.clock.start = options.date;
        world.shows_gizmos = options.gizmos;
        options.storage.install(&mut world);
        options.tap.iter().for_each(|tap| tap.attach(&mut world));
        let world = Rc::new(RefCell::new(world));
        let luau =
            Luau::new(world.clone(), options.printer).map_err(|problem| problem.in_file(&main_file))?;
        Ok(Self {
            world,
            luau,
            drawing_scripts: Vec::new(),
            main_file,
            switch: None,
            renderer: Renderer::default(),
            sound: Default::default(),
            tap: options.tap,
            recorder: None,
            has_diverged: false,
            profile: None,
            watch: None,
            notice: Notice::default(),
            painter: Painter::default(),
        })
    }

    fn open_listed_scene(&mut self, name: Option<&str>) -> Result<(), Diagnostic> {
        let project = self.world().assets.project.clone();
        let scene = name.map_or_else(
            || project.first_scene().ok_or_else(|| no_scenes(Code::FileNotFound)),
            |name| project.scene(name).map_err(|problem| Diagnostic::new(Code::NotInFile, problem.message())),
        )?;
        let document = self.world_mut().assets.read_scene(&scene.name)?;
        self.world_mut().open_scene(&scene.name, document)
    }

    pub(crate) fn open_scene_file(&mut self, path: &str) -> Result<(), Diagnostic> {
        let world = &mut *self.world_mut();
        let document = open_document(path, "scene", &mut world.assets)?;
        let listed =
            world.assets.project.scenes.iter().find(|scene| plain_path(&scene.path).as_deref() == Some(path));
        world.open_scene(&listed.map(|scene| scene.name.clone()).unwrap_or_default(), document)
    }

    /// The world. Let go of it before the next step.
    #[inline]
    pub fn world(&self) -> Ref<'_, World> {
        self.world.borrow()
    }

    /// The world, to change it. Let go of it before the next step.
    pub fn world_mut(&self) -> RefMut<'_, World> {
        self.world.borrow_mut()
    }

    /// Gives the next step something that a player did.
    pub fn send(&mut self, event: InputEvent) {
        self.world_mut().input.push(event);
    }

    /// Whether the game has asked to end.
    pub fn has_quit(&self) -> bool {
        self.world().flow.is_quitting()
    }

    /// Every problem met so far, but for those that a reload has mended.
    pub fn problems(&self) -> Vec<Diagnostic> {
        self.settled_report().problems().to_vec()
    }

    /// Prints the problems that have not been printed, to standard error.
    pub fn print_new_problems(&self) {
        self.settled_report().take_new().iter().for_each(host::show_problem);
    }

    /// Whether any problem so far is an error.
    pub fn has_errors(&self) -> bool {
        self.world().report.has_errors()
    }

    pub(crate) fn settled_report(&self) -> RefMut<'_, Report> {
        let mut report = RefMut::map(self.world_mut(), |world| &mut world.report);
        report.place_rest(|problem| problem.in_file(&self.main_file));
        report
    }

    /// What to draw, for either back end.
    pub fn draw_list(&mut self, frame: Frame) -> &DrawList {
        self.painter.paint(&self.world.borrow(), frame)
    }

    /// Chooses what [`Game::picture`] draws with. It starts as `Software`.
    pub fn use_renderer(&mut self, choice: RendererChoice) -> Result<(), Diagnostic> {
        self.renderer = Renderer::offscreen(choice, &mut self.world.borrow_mut().assets)?;
        Ok(())
    }

    /// The game as it stands, at the project's size. Once it has been reloaded, its problems show over it.
    pub fn picture(&mut self) -> Result<Picture, Diagnostic> {
        let frame = Frame::of_size(self.world().assets.project.size());
        self.draw(frame, self.notice.has_reloaded(), |_, _| None, Renderer::picture)
    }

    /// Shows a frame in the window, with whatever `over` draws on top of the game. If that draws, it
    /// gives the pixels that it has left for the problems.
    pub(crate) fn present(
        &mut self,
        frame: Frame,
        may_wait: bool,
        over: impl FnOnce(&mut DrawList, &mut Fonts) -> Option<Rect>,
    ) -> Result<(), Diagnostic> {
        let vsync = may_wait && self.world().window.vsync;
        let is_reloadable = self.world().assets.folder.keeps_trail();
        self.draw(frame, is_reloadable, over, |renderer, list| renderer.present(list, vsync))
    }

    fn draw<T>(
        &mut self,
        frame: Frame,
        shows_problems: bool,
        over: impl FnOnce(&mut DrawList, &mut Fonts) -> Option<Rect>,
        render: impl FnOnce(&mut Renderer, &DrawList) -> T,
    ) -> T {
        self.timed(Phase::Drawing, |game| _ = game.draw_list(frame));
        self.world.borrow_mut().report_missing_glyph(self.painter.take_missing_glyph());
        let started = self.start_timing();
        let list = self.painter.paint_over(|list, fonts| {
            let free = over(list, fonts);
            if shows_problems {
                self.notice.draw(self.world.borrow().report.problems(), list, fonts, frame, free);
            }
        });
        let outcome = render(&mut self.renderer, list);
        self.renderer.report_skipped_shaders(list, &mut self.world.borrow_mut().report);
        self.end_timing(Phase::Presenting, started);
        outcome
    }
}

pub(crate) fn no_scenes(code: Code) -> Diagnostic {
    let problem = Diagnostic::new(code, "the project lists no scenes, so there is nothing to play");
    problem.help(r#"add one: <scene name="Main" path="scenes/Main.scene.xml"/>"#)
}
