//! What is known of the project's files and scripts, until one of them changes.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use playfield_document::{Diagnostic, Report};
use playfield_schema::{Text, Type, Value};
use playfield_world::{Assets, Found, Reader, ScriptClass, World};

use super::fields::Offer;
use crate::look::Icon;
use crate::model::Workspace;
use crate::model::stem_of;

pub const SCRIPT_FOLDER: &str = "scripts/";
pub const SCRIPT_ENDING: &str = ".luau";

pub struct Catalog {
    revision: u64,
    assets: RefCell<Assets>,
    scripts: RefCell<BTreeMap<Text, Rc<Script>>>,
}

pub struct Script {
    /// `None` if it is in Rust, or missing.
    pub path: Option<Text>,
    pub class: Result<ScriptClass, Diagnostic>,
}

impl Catalog {
    pub fn keep_up<'a>(kept: &'a mut Option<Self>, workspace: &Workspace) -> &'a Self {
        let revision = workspace.assets_revision();
        kept.take_if(|catalog| catalog.revision != revision);
        kept.get_or_insert_with(|| Self {
            revision,
            assets: workspace.new_assets().into(),
            scripts: RefCell::default(),
        })
    }

    /// Why the file, scene or translation that a value names cannot be found.
    pub fn missing(&self, ty: &Type, value: &Value) -> Option<Diagnostic> {
        Reader { assets: &mut self.assets.borrow_mut(), report: &mut Report::default() }
            .follow(ty, value)
            .err()
    }

    pub fn script(&self, workspace: &Workspace, name: &str) -> Rc<Script> {
        let load = || {
            let mut world = empty_world(workspace);
            let found = world.find_script(name);
            let path = if let Ok(Found::Luau(path)) = &found { Some(path.clone()) } else { None };
            Rc::new(Script { path, class: found.and_then(|_| playfield_player::script_class(world, name)) })
        };
        self.scripts.borrow_mut().entry(name.into()).or_insert_with(load).clone()
    }
}

pub fn empty_world(workspace: &Workspace) -> World {
    World::new(workspace.world().registry().clone(), workspace.new_assets(), Report::default(), 0)
}

/// The project's Luau scripts.
pub fn script_offers(workspace: &Workspace) -> Vec<Offer> {
    let files = workspace.all_files();
    let scripts =
        files.iter().filter(|path| path.starts_with(SCRIPT_FOLDER) && path.ends_with(SCRIPT_ENDING));
    scripts.map(|path| Offer::new(stem_of(path)).with_icon(Icon::FileCode)).collect()
}
