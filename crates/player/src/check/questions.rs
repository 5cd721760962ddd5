//! What tools ask about one file, answered by building it as `check` does.

use std::cell::RefCell;
use std::rc::Rc;

use glam::Vec2;
use playfield_document::{Code, Diagnostic, Report};
use playfield_script::Luau;
use playfield_world::{Registry, ScriptClass, World};

use crate::{FileType, Game, Location, Options};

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

/// What a script declares, found in a world with no scene. As in `check`, only top-level code runs.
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
