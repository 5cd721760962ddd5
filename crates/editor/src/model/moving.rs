//! Moving a file or folder with every reference to it, as a step that can be undone.

use playfield_document::{Diagnostic, Report};
use playfield_player::references::Move;
use playfield_schema::Text;
use playfield_world::{Registry, paths};

use super::content::Patch;
use super::history::Step;
use super::{Content, Workspace, refusal, sentence_of};

pub(super) struct Route {
    pub from: Text,
    pub to: Text,
}

impl Route {
    /// Where a path is after the move.
    pub fn after(&self, path: &Text) -> Text {
        paths::rest_under(path, &self.from)
            .map_or_else(|| path.clone(), |rest| format!("{}{rest}", self.to).into())
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

impl Workspace {
    /// Moves a file or folder, and gives its new path. References are found on disk, so everything is saved first.
    pub fn move_file(&mut self, from: &str, to: &str, registry: Registry) -> Result<Text, Diagnostic> {
        if !self.save_all() {
            return Err(refusal("nothing was moved, since not everything could be saved first"));
        }
        let (folder, first) = (self.files.folder(), |report: Report| report.problems()[0].clone());
        let plan = Move::plan(&folder.join(from), &folder.join(to), registry).map_err(first)?;
        let mut step = Step {
            name: "Move File".into(),
            tab: self.path().cloned(),
            patches: Default::default(),
            selection: self.selection().to_vec(),
            saves: true,
            route: Some(Route { from: plan.from().into(), to: plan.to().into() }),
        };
        for (path, bytes) in plan.rewritten() {
            step.patches.insert(
                path.into(),
                Patch::between(&self.files.open(path)?, &Content::of(path, bytes.into())),
            );
        }
        let back = self.take_step(step)?;
        self.undoing.future.forget(back.patches.keys());
        self.undoing.past.push(back);
        match plan.changes.len() {
            0 => {}
            1 => self.tell(format!("Moved {}, and rewrote the reference to it.", plan.from())),
            count => self.tell(format!("Moved {}, and rewrote {count} references to it.", plan.from())),
        }
        plan.warnings.iter().for_each(|warning| self.tell(sentence_of(warning)));
        Ok(plan.to().into())
    }

    pub(super) fn follow_move(&mut self, route: &Route) {
        self.files.follow(route);
        self.tabs.iter_mut().for_each(|tab| tab.path = route.after(&tab.path));
        self.undoing.past.follow(route);
        self.undoing.future.follow(route);
        self.outdate(&route.from);
    }
}
