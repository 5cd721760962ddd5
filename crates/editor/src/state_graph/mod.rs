//! A StateMachine's states and transitions, as boxes and arrows.

mod arrows;
mod canvas;
mod edits;
mod layout;
mod strip;

use egui::{Panel, ScrollArea, Ui};
use playfield_nodes::StateMachine;

use crate::Requests;
use crate::frame::Pane;
use crate::look::Icon;
use crate::model::{Row, Workspace};
use crate::subject::Subject;

/// A state or a transition, by its place among its like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    State(usize),
    Transition(usize),
}

#[derive(Default)]
pub struct StateGraph {
    subject: Subject<StateMachine>,
    chosen: Option<Part>,
    canvas: canvas::Canvas,
}

/// The machine that is being edited.
#[derive(Clone, Copy)]
struct Open<'w> {
    row: Row,
    machine: &'w StateMachine,
    workspace: &'w Workspace,
}

impl StateGraph {
    pub fn follow(&mut self, workspace: &Workspace, out: &mut Requests) {
        let before = self.subject.key();
        if self.subject.follow(workspace) {
            out.reveal(Pane::States);
        }
        if self.subject.key() != before {
            (self.chosen, self.canvas) = Default::default();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        let Some((row, machine)) = self.subject.get(workspace) else {
            return self.subject.show_absence(ui, Icon::Workflow, workspace, out);
        };
        self.chosen.take_if(|part| match *part {
            Part::State(index) => index >= machine.states.len(),
            Part::Transition(index) => index >= machine.transitions.len(),
        });
        let open = Open { row, machine, workspace };
        Panel::right("part").exact_size(250.0).resizable(false).show(ui, |ui| {
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| strip::show(ui, &mut self.chosen, open, out));
        });
        self.canvas.show(ui, &mut self.chosen, open, out);
    }
}
