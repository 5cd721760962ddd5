//! From a file, line and column to the node or the script that is there.

use playfield_document::Element;

use crate::browser::open_file;
use crate::desk::Desk;
use crate::frame::Pane;
use crate::model::{NodeKey, Workspace};

#[derive(Clone)]
pub(super) struct Place {
    pub file: String,
    pub line: usize,
    pub column: usize,
}

impl Place {
    /// The place that a line starts with, as in `scripts/Hero.luau:12:3: error`.
    pub fn at_start_of(text: &str) -> Option<Self> {
        let mut parts = text.split(':');
        let (file, line, column) = (parts.next()?, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        Some(Self { file: playfield_world::plain_path(file)?, line, column })
    }

    pub fn go(&self, desk: &mut Desk) {
        open_file(desk, &self.file, Some(self.line));
        if let Some(node) = self.node(&desk.workspace) {
            desk.workspace.select([node]);
            desk.dock.reveal(Pane::Inspector);
        }
    }

    /// The innermost node whose element or override holds it.
    fn node(&self, workspace: &Workspace) -> Option<NodeKey> {
        let source =
            workspace.document().filter(|_| workspace.path().is_some_and(|it| *it == self.file))?.source();
        let line = source.line_span(self.line);
        let within = source.text()[line.clone()].char_indices().nth(self.column.saturating_sub(1));
        let offset = within.map_or(line.end, |(at, _)| line.start + at);
        let holders = workspace.outline().rows().iter().flat_map(|row| {
            let elements = workspace.element(row.key).into_iter().chain(workspace.overrides(row.key));
            elements
                .map(Element::span)
                .filter(|span| span.contains(&offset))
                .map(|span| (span.len(), row.key))
        });
        holders.min().map(|(_, node)| node)
    }
}
