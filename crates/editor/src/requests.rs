//! What panels ask for while they are drawn. It is done afterwards, in order.

use egui::Ui;
use playfield_document::{Edit, Element};
use playfield_schema::Text;

use crate::commands::Command;
use crate::desk::Desk;
use crate::frame::Pane;
use crate::model::{NodeKey, Outcome, Setting, Workspace, refusal};

type Request = Box<dyn FnOnce(&mut Desk, &egui::Context)>;

/// A question that covers the window until it is answered. Escape closes it.
pub trait Dialog {
    fn title(&self) -> String;
    /// Shows its body. Call `ui.close()` when it is done.
    fn show(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests);
}

#[derive(Default)]
pub struct Requests(Vec<Request>);

impl Requests {
    /// Anything that the other methods do not cover.
    pub fn later(&mut self, work: impl FnOnce(&mut Desk, &egui::Context) + 'static) {
        self.0.push(Box::new(work));
    }

    /// See [`Workspace::change`]. `plan` sees the work of earlier requests, so it should hold keys and not elements.
    pub fn change(&mut self, name: impl Into<Text>, plan: impl FnOnce(&Workspace) -> Outcome + 'static) {
        let name = name.into();
        self.later(move |desk, _| _ = desk.workspace.change(&name, plan));
    }

    /// See [`Workspace::set`]. What the timeline is posing goes into keys instead.
    pub fn set(&mut self, name: impl Into<Text>, settings: Vec<Setting>) {
        let name = name.into();
        self.later(move |Desk { workspace, panels, .. }, _| {
            let settings = panels.timeline.take_keyed(&name, settings, workspace);
            workspace.set(&name, settings);
        });
    }

    /// Edits a node's [holder](Workspace::holder), which is made first if it has none.
    pub fn edit_node(
        &mut self,
        name: impl Into<Text>,
        node: NodeKey,
        edit: impl FnOnce(Element<'_>) -> Edit + 'static,
    ) {
        let name = name.into();
        self.later(move |Desk { workspace, .. }, _| {
            if workspace.holder(node).is_some()
                || workspace.change(&name, |it| Ok(it.make_holder(node)?.into()))
            {
                workspace.change(&name, |it| {
                    Ok(edit(it.holder(node).ok_or_else(|| refusal("the node has gone"))?).into())
                });
            }
        });
    }

    pub fn select(&mut self, nodes: impl IntoIterator<Item = NodeKey>) {
        let nodes = Vec::from_iter(nodes);
        self.later(move |desk, _| desk.workspace.select(nodes));
    }

    /// Brings a file's tab to the front.
    pub fn open(&mut self, path: impl Into<Text>) {
        let path = path.into();
        self.later(move |desk, _| desk.workspace.open(&path));
    }

    pub fn run(&mut self, command: &'static Command) {
        self.later(|desk, context| command.run_if_enabled(desk, context));
    }

    pub fn ask(&mut self, dialog: impl Dialog + 'static) {
        self.later(|desk, _| desk.ask(dialog));
    }

    /// Brings a panel to the front.
    pub fn reveal(&mut self, pane: Pane) {
        self.later(move |desk, _| desk.dock.reveal(pane));
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.later(|desk, _| desk.workspace.tell(text));
    }

    /// Has other requests done before these.
    pub fn put_first(&mut self, others: Self) {
        self.0.splice(..0, others.0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn carry_out(self, desk: &mut Desk, context: &egui::Context) {
        if !self.is_empty() {
            context.request_repaint();
        }
        self.0.into_iter().for_each(|request| request(desk, context));
    }
}
