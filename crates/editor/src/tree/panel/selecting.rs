use egui::{Key, Modifiers, Ui};

use super::Panel;
use crate::Requests;
use crate::model::{NodeKey, Workspace};
use crate::tree::commands::focus_of;

impl Panel {
    /// Selects a line alone; with Ctrl, as well or no longer; with Shift, all from the last one chosen.
    pub(super) fn pick(
        &mut self,
        line: usize,
        modifiers: Modifiers,
        workspace: &Workspace,
        out: &mut Requests,
    ) {
        let node_at = |line| self.listing.row(workspace, line).map(|row| row.key);
        let Some(node) = node_at(line) else { return };
        let anchor = self.anchor.filter(|it| self.selected.contains(it)).or(self.selection.last().copied());
        let start =
            anchor.filter(|_| modifiers.shift).and_then(|anchor| self.listing.line_of(workspace, anchor));
        let mut chosen = if modifiers.command { self.selection.clone() } else { Vec::new() };
        match start {
            Some(start) if start <= line => chosen.extend((start..=line).filter_map(node_at)),
            Some(start) => chosen.extend((line..=start).rev().filter_map(node_at)),
            None if chosen.contains(&node) => chosen.retain(|&other| other != node),
            None => chosen.push(node),
        }
        // The scene's settings are not edited together with nodes.
        if chosen.len() > 1 {
            chosen.retain(|&other| other != NodeKey::TOP);
        }
        self.anchor = if start.is_some() { anchor } else { Some(node) };
        out.select(chosen);
    }

    /// Up and down go through the lines. Left folds or goes to the parent; right unfolds or goes in.
    pub(super) fn take_arrows(&mut self, ui: &Ui, workspace: &Workspace, out: &mut Requests) {
        let [up, down, left, right] = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        if !(up || down || left || right) {
            return;
        }
        let mut lineage = workspace.outline().lineage(focus_of(workspace));
        let Some((row, line)) =
            lineage.find_map(|row| Some((row, self.listing.line_of(workspace, row.key)?)))
        else {
            return;
        };
        let is_open = self.listing.is_open(workspace, line);
        let next = if up {
            line.checked_sub(1)
        } else if down || right && is_open {
            Some(line + 1)
        } else if left && !is_open {
            row.parent.and_then(|parent| self.listing.line_of(workspace, parent))
        } else {
            self.listing.fold(workspace, row.key, left);
            self.listing.update(workspace, &self.filter);
            None
        };
        if let Some(next) = next {
            self.sought = self.listing.row(workspace, next).map(|row| row.key);
            let shift = (up || down) && ui.input(|input| input.modifiers.shift);
            self.pick(next, Modifiers { shift, ..Modifiers::NONE }, workspace, out);
        }
    }
}
