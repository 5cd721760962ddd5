//! Nodes go through the system's clipboard as XML, so they can be pasted in other windows and programs.

use egui::{Context, Event, ViewportCommand};

use super::commands::{COPY, CUT, focus_of};
use super::plans::{self, Place};
use crate::Requests;
use crate::desk::Desk;
use crate::model::NodeKey;

/// The window gives the clipboard's text within so many passes of being asked, or has none.
const ANSWER_PASSES: u64 = 3;

#[derive(Default)]
pub struct Clipboard {
    /// What was last copied or pasted. While it is still the selection, a paste goes beside it, not inside.
    handled: Vec<NodeKey>,
    /// The pass in which the window was asked for the text.
    asked_in: Option<u64>,
}

impl Clipboard {
    pub fn ask_for_text(&mut self, context: &Context) {
        self.asked_in = Some(context.cumulative_pass_nr());
        context.send_viewport_cmd(ViewportCommand::RequestPaste);
    }

    /// The clipboard's keys come as events of their own. Those that no field, dialog or panel takes are ours.
    pub fn follow(&mut self, context: &Context, out: &mut Requests) {
        let is_for_clipboard = |event: &Event| matches!(event, Event::Copy | Event::Cut | Event::Paste(_));
        if !context.input(|input| input.events.iter().any(is_for_clipboard)) {
            return;
        }
        let was_asked =
            self.asked_in.take().is_some_and(|pass| context.cumulative_pass_nr() <= pass + ANSWER_PASSES);
        let is_busy = context.text_edit_focused() || context.memory(|it| it.top_modal_layer().is_some());
        if was_asked || !is_busy {
            out.later(answer_events);
        }
    }
}

fn answer_events(desk: &mut Desk, context: &Context) {
    for event in context.input(|input| input.events.clone()) {
        match event {
            Event::Copy => COPY.run_if_enabled(desk, context),
            Event::Cut => CUT.run_if_enabled(desk, context),
            Event::Paste(text) if desk.workspace.has_nodes() => paste(desk, &text),
            _ => {}
        }
    }
}

/// Says whether there was anything to copy.
pub fn copy(desk: &mut Desk, context: &Context) -> bool {
    let Desk { workspace, panels, .. } = desk;
    panels.tree.clipboard.handled = workspace.selection().to_vec();
    let copied = plans::copy(workspace, workspace.selection());
    copied.map(|xml| context.copy_text(xml)).inspect_err(|problem| workspace.complain(problem)).is_ok()
}

fn paste(Desk { workspace, panels, .. }: &mut Desk, text: &str) {
    let (handled, outline) = (&mut panels.tree.clipboard.handled, workspace.outline());
    let last =
        outline.outermost(handled).last().map(|row| row.key).filter(|_| handled == workspace.selection());
    let place = last.map_or(Place::inside(focus_of(workspace)), |last| Place::after(outline, last));
    if workspace.change("Paste", |workspace| plans::add_nodes(workspace, place, text)) {
        *handled = workspace.selection().to_vec();
    }
}
