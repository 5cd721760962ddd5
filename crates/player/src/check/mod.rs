//! Finds a project's problems by building all of it, without starting any script.

mod idle_settings;
mod questions;

use std::collections::BTreeSet;

use glam::Vec2;
use playfield_document::{Code, Diagnostic, Report};
use playfield_nodes::audio::Sound;
use playfield_nodes::{AnimatedSprite, Animator};
use playfield_schema::Text;
use playfield_script::is_test_file;
use playfield_world::{Registry, World, plain_path};

use crate::file_type::load;
use crate::game::no_scenes;
use crate::{FileType, Game, Location, Options, references};
use idle_settings::IdleSettings;
pub use questions::{missing_node, script_class};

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
