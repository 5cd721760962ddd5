//! Finds a project's problems by building all of it, without starting any script.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use glam::Vec2;
use playfield_document::{Code, Diagnostic, Report};
use playfield_nodes::audio::Sound;
use playfield_nodes::physics::PhysicsMaterial;
use playfield_nodes::{AnimatedSprite, AnimationSet, Animator};
use playfield_schema::Text;
use playfield_script::{Luau, is_test_file};
use playfield_world::{Asset, Languages, Registry, ScriptClass, TranslationTable, World, plain_path};

use crate::game::no_scenes;
use crate::idle_settings::IdleSettings;
use crate::{FileType, Game, Location, Options, references};

/// Every problem of a project, or of one file, by file and line. Each script's top-level code runs
/// in its sandbox, since that is what declares its props and handlers.
pub fn check(mut location: Location, registry: Registry) -> Vec<Diagnostic> {
    let (path, file_type) = (location.path.clone(), location.file_type);
    let mut project_report = Report::default();
    let project = location.read_project(&mut project_report);
    // One file is not blamed for the rest of its project.
    let mut report = if file_type == FileType::Project { project_report } else { Report::default() };
    report.ok(project);

    let options = Options { registry, printer: Box::new(|_| {}), ..Options::default() };
    let mut game = match Game::without_scene(location, options, report) {
        Ok(game) => game,
        Err(problem) => return vec![problem],
    };
    let mut findings = Findings::default();
    if file_type == FileType::Project {
        game.check_project(&mut findings);
    } else {
        game.check_file(&path, file_type, &mut findings);
    }
    findings.idle.report(&mut game.world_mut());
    // A loose file may lie in a folder of any size, and a level by itself has no project.
    if game.world().assets.project.document.is_some() {
        let only = (file_type != FileType::Project).then_some(path.as_str());
        references::report_broken(&mut game.world_mut(), only);
    }
    let mut problems = game.problems();
    problems.sort_by(|a, b| (a.file(), a.line(), a.column()).cmp(&(b.file(), b.line(), b.column())));
    problems
}

/// Why a scene or component, once built, has no node at a path; `None` if it has.
pub fn missing_node(mut location: Location, registry: Registry, node_path: &str) -> Option<String> {
    let (path, file_type, mut report) = (location.path.clone(), location.file_type, Report::default());
    _ = location.read_project(&mut report);
    let mut game = Game::without_scene(location, Options { registry, ..Options::default() }, report).ok()?;
    match file_type {
        FileType::Scene => game.open_scene_file(&path).ok()?,
        _ => _ = game.world_mut().open_component(&path, Vec2::ZERO).ok()?,
    }
    let world = game.world();
    world.tree.find_or_explain(world.scene().root, node_path).err()
}

/// What a script declares, found in a world with no scene. As in [`check`], only top-level code runs.
#[doc(hidden)]
pub fn script_class(mut world: World, name: &str) -> Result<ScriptClass, Diagnostic> {
    let unusable = |why: String| Diagnostic::new(Code::ScriptError, why);
    let (root, globals) = (world.scene().root, world.scripts.globals().to_vec());
    let script = world.add_script(root, name, Vec::new()).map_err(|why| unusable(why.to_string()))?;
    let world = Rc::new(RefCell::new(world));
    let luau = Luau::new(world.clone(), Box::new(|_: &str| {}))?;
    globals.into_iter().for_each(|global| luau.load(global));
    world.borrow_mut().report = Report::default();
    luau.load(script);
    let world = world.borrow();
    world.scripts.class(script).cloned().ok_or_else(|| {
        let problem = world.report.problems().last().cloned();
        problem.unwrap_or_else(|| unusable(format!("the script {name} cannot be loaded")))
    })
}

/// What the files that have been checked tell about the rest.
#[derive(Default)]
struct Findings {
    animations: BTreeSet<Text>,
    idle: IdleSettings,
}

impl Game {
    fn check_project(&mut self, findings: &mut Findings) {
        self.globals().into_iter().for_each(|global| self.luau.load(global));
        let project = self.world().assets.project.clone();
        let scenes: Vec<_> = project.scenes.iter().filter_map(|scene| plain_path(&scene.path)).collect();
        if let Some(document) = project.document.as_ref().filter(|_| scenes.is_empty()) {
            self.world_mut().report.add(document.root().place("", no_scenes(Code::UnknownScene)));
        }
        {
            let World { assets, report, .. } = &mut *self.world_mut();
            assets.languages.report_gaps(report);
        }
        for path in &scenes {
            // A missing file was reported where the project names it.
            if self.world_mut().assets.folder.locate(path).is_ok() {
                self.check_file(path, FileType::Scene, findings);
            }
        }
        let files = self.world_mut().assets.folder.files_under("");
        let other_projects: Vec<_> = files
            .iter()
            .filter_map(|path| path.strip_suffix("project.xml"))
            .filter(|folder| folder.ends_with('/'))
            .collect();
        let is_left = |path: &&String| {
            !scenes.contains(path) && !other_projects.iter().any(|folder| path.starts_with(folder))
        };
        let mut typed: Vec<_> =
            files.iter().filter(is_left).filter_map(|path| Some((path, FileType::of_name(path)?))).collect();
        // Scripts and sounds go last, when it is known what the scenes and components have.
        typed.sort_by_key(|(_, file_type)| matches!(file_type, FileType::Script | FileType::Sound));
        for (path, file_type) in typed {
            match file_type {
                // The tables are those that the project lists; any other may hold anything.
                FileType::Project | FileType::Translations => {}
                // Art that nothing uses may be anything, and is slow to decode.
                FileType::Image | FileType::Aseprite | FileType::Font
                    if !project.assets.iter().any(|asset| asset.path == path) => {}
                // One that a node plays was reported there.
                FileType::Sound if self.world().assets.has_tried::<Sound>(path) => {}
                // LDtk's backups name their tilesets from the folder that they were copied out of.
                FileType::Level if path.split('/').any(|folder| folder == "backups") => {}
                _ => self.check_file(path, file_type, findings),
            }
        }
    }

    fn check_file(&mut self, path: &str, file_type: FileType, Findings { animations, idle }: &mut Findings) {
        let outcome = match file_type {
            FileType::Scene => self.open_scene_file(path),
            FileType::Component => self.world_mut().open_component(path, Vec2::ZERO).map(drop),
            FileType::Data => self.luau.check_data(path),
            FileType::Script if is_test_file(path) => {
                self.luau.check_file(path, animations).and_then(|()| self.check_tests(path))
            }
            FileType::Script => self.luau.check_file(path, animations),
            _ => load(&mut self.world_mut(), path, file_type),
        };
        self.join_and_connect();
        let world = &mut *self.world_mut();
        world.report.ok(outcome);
        idle.inspect(world);
        let sprites = world.tables.get::<AnimatedSprite>().into_iter().flat_map(|table| table.iter());
        animations.extend(sprites.flat_map(|(.., playback)| playback.animation_names()).cloned());
        let animators = world.tables.get::<Animator>().into_iter().flat_map(|table| table.iter());
        animations
            .extend(animators.flat_map(|(_, animator, _)| &animator.clips).map(|clip| clip.name.clone()));
        let name = world.assets.folder.shown_name(path);
        world.report.place_rest(|problem| problem.in_file(&name));
        world.close_scenes(0);
        let leaving = world.take_leaving();
        world.free(&leaving, |world, node| self.luau.forget(world, node));
        world.events.take();
    }
}

pub(crate) fn load(world: &mut World, path: &str, file_type: FileType) -> Result<(), Diagnostic> {
    let World { assets, report, .. } = world;
    match file_type {
        FileType::Animations => assets.load::<AnimationSet>(path, report).map(drop),
        FileType::Dialogue | FileType::Yarn => {
            assets.load::<playfield_nodes::Dialogue>(path, report).map(drop)
        }
        FileType::Font => assets.load::<playfield_render::Face>(path, report).map(drop),
        FileType::Level => assets.load::<playfield_nodes::LevelAsset>(path, report).map(drop),
        FileType::Material => assets.load::<PhysicsMaterial>(path, report).map(drop),
        FileType::Sound => assets.load::<Sound>(path, report).map(drop),
        FileType::Shader => assets.load::<playfield_render::Shader>(path, report).map(drop),
        FileType::Theme => assets.load::<playfield_nodes::ui::Theme>(path, report).map(drop),
        FileType::Atlas => assets.load::<playfield_nodes::Atlas>(path, report).map(drop),
        FileType::Translations => {
            // Read afresh: if the project lists it, its problems went with the project's.
            let mut languages = Languages::default();
            languages.add(TranslationTable::load(path, assets, report)?.into())?;
            languages.report_gaps(report);
            Ok(())
        }
        _ => assets.load::<playfield_world::Image>(path, report).map(drop),
    }
}
