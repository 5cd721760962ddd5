//! Following the project's files while the game runs.

mod notice;
mod stamp;
mod watcher;

use playfield_document::Document;
use playfield_schema::Text;
use playfield_world::{Call, Stage};

use crate::Game;
pub(crate) use notice::Notice;
pub use stamp::Stamp;
pub use watcher::{Watch, Watcher};

impl Game {
    /// Brings the game in line with files that have been saved, added or removed, keeping its state.
    /// Call it between steps, with paths from the project's folder. What comes of it depends only on
    /// the game and on what its files then hold. Mistakes are in [`Game::problems`] until they are mended.
    ///
    /// False if the game uses none of the files, or is not [`reloadable`](crate::Options::reloadable).
    pub fn reload(&mut self, paths: &[impl AsRef<str>]) -> bool {
        paths.iter().for_each(|path| self.world_mut().assets.folder.hold(path.as_ref(), None));
        self.follow_files(paths)
    }

    /// [`Game::reload`] for an edit that is not saved. The document stands in for the file at `path`
    /// until that is next reloaded, or the game is rewound.
    pub fn reload_document(&mut self, path: &str, document: &Document) -> bool {
        self.world_mut().assets.folder.hold(path, Some(document.source().to_bytes()));
        self.follow_files(&[path])
    }

    fn follow_files(&mut self, paths: &[impl AsRef<str>]) -> bool {
        let paths: Vec<Text> = paths.iter().map(|path| path.as_ref().into()).collect();
        self.journal_reload(&paths);
        if paths.is_empty() {
            return false;
        }
        self.notice.note_start(&self.problems());
        let reloaded = self.world_mut().reload(paths.iter().map(Text::as_str));
        let Some((changes, earlier_report)) = reloaded else { return false };
        self.read_next_scene_again();
        let dropped = self.world_mut().scripts.take_dropped();
        for script in dropped {
            self.call(script, Call::Destroy);
            self.luau.forget_script(script);
            self.world_mut().detach_script(script);
        }
        // Nodes leave and join now, so that a paused game shows the change too.
        self.remove_nodes();
        self.luau.reload(&changes);
        playfield_nodes::refresh_tile_maps(&mut self.world_mut());
        self.admit_nodes();
        self.world_mut().reconnect();
        self.start_the_rest();
        playfield_nodes::ui::lay_out(&mut self.world_mut());
        self.deliver_events();
        self.settled_report().succeed(&earlier_report);
        self.notice.note_reload();
        true
    }

    /// Starts the scripts that are new to their nodes, or that failed to start before.
    fn start_the_rest(&mut self) {
        let world = self.world.borrow();
        let is_present = |script| {
            let attached = world.scripts.get(script)?;
            attached.node.is_none_or(|node| world.tree.has_joined(node)).then_some(script)
        };
        let (globals, all) = (self.globals().into_iter(), world.scripts.all());
        let scripts: Vec<_> = globals.chain(all).filter_map(is_present).collect();
        let draws = |&script: &_| {
            world.scripts.stage(script) == Stage::Running
                && world.scripts.class(script).is_some_and(|class| class.draws)
        };
        let mut seen = std::collections::BTreeSet::new();
        self.drawing_scripts.extend(&scripts);
        self.drawing_scripts.retain(|script| draws(script) && seen.insert(*script));
        drop(world);
        scripts.into_iter().for_each(|script| self.start(script));
    }

    /// Has [`Game::play`] reload the files that a watcher sees saved.
    pub fn watch(&mut self, watch: Watch) {
        self.watch = Some(watch);
    }

    /// Reloads what has been saved since this was last called.
    pub(crate) fn reload_saved(&mut self) {
        let saved = self.watch.as_ref().map(Watch::saved).unwrap_or_default();
        if !saved.is_empty() {
            self.reload(&saved);
            self.print_new_problems();
        }
    }
}
