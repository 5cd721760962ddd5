use playfield_document::{Diagnostic, Document, Edit, Element, ElementId, Span};
use playfield_schema::Value;
use playfield_world::holder_of;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Place, own_element, tag_round};
use crate::model::{Change, Content, NodeKey, Workspace, refusal, text_of, upgrade_for_placing};

/// The current document, for a change that takes several edits. Those that add or remove elements come
/// last, since the outline's elements cannot be found after them.
pub struct Draft<'w> {
    workspace: &'w Workspace,
    document: Document,
}

impl<'w> Draft<'w> {
    pub fn of(workspace: &'w Workspace) -> Result<Self, Diagnostic> {
        let document = workspace.document().filter(|_| workspace.has_nodes());
        let document = document.ok_or_else(|| refusal("open a scene or a component first"))?;
        let mut draft = Self { workspace, document: document.clone() };
        draft.apply(upgrade_for_placing(document)?)?;
        Ok(draft)
    }

    /// An element of the current document, as it is here.
    pub fn same(&self, element: Element<'_>) -> Element<'_> {
        self.document.element(element.id())
    }

    pub fn element(&self, node: NodeKey) -> Result<Element<'_>, Diagnostic> {
        own_element(self.workspace, node).map(|element| self.same(element))
    }

    pub fn apply(&mut self, edit: Edit) -> Result<(), Diagnostic> {
        if edit.is_empty() { Ok(()) } else { self.document.apply(edit).map(drop) }
    }

    /// Writes a node's name, or a part of its transform.
    pub fn set(&self, node: NodeKey, property: &str, value: impl Into<Value>) -> Result<Edit, Diagnostic> {
        let (holder, attribute) = holder_of(self.element(node)?, property, self.workspace.world().registry());
        Ok(Edit::set_attribute(holder, attribute, &text_of(&value.into())))
    }

    /// Adds XML at the end of a node's element or, inside an instance, of its override.
    pub fn append(&self, node: NodeKey, xml: &str) -> Result<Edit, Diagnostic> {
        let holder = self.workspace.element(node).or_else(|| self.workspace.holder(node));
        match (holder, self.workspace.override_place(node)) {
            (Some(holder), _) => Ok(Edit::append_child(self.same(holder), xml)),
            (None, Some((instance, path))) => {
                Ok(Edit::append_child(self.same(instance), &tag_round("override", [("node", &*path)], xml)))
            }
            (None, None) => Ok(Edit::append_child(self.element(node)?, xml)),
        }
    }

    /// Adds XML at each place.
    pub fn insert(&mut self, additions: Vec<(Place, String)>) -> Result<(), Diagnostic> {
        let followers = Vec::from_iter(additions.iter().map(|(place, _)| self.follower(*place, |_| true)));
        let mut comments = self.lift_comments(followers.iter().flatten().copied())?;
        let edits = additions.into_iter().zip(followers);
        let edits = edits.map(|((place, xml), next)| self.put(place, next, xml, &mut comments));
        self.apply(edits.collect::<Result<_, _>>()?)
    }

    /// Puts other XML in a node's place, laid out as the file is.
    pub fn replace(&mut self, node: NodeKey, xml: &str) -> Result<(), Diagnostic> {
        self.apply(Edit::insert_before(self.element(node)?, xml))?;
        let new_end = self.element(node)?.span().end;
        let old = self.document.root().descendants().find(|element| element.span().start >= new_end);
        self.apply(old.into_iter().map(Edit::remove_element).collect())
    }

    /// Takes nodes to each place, with the comments above them.
    pub fn transfer(&mut self, moves: &[(Place, Vec<NodeKey>)]) -> Result<(), Diagnostic> {
        let moving = FxHashSet::from_iter(moves.iter().flat_map(|(_, nodes)| nodes));
        let stays = |node| !moving.contains(&node);
        let followers = Vec::from_iter(moves.iter().map(|(place, _)| self.follower(*place, stays)));
        let movers = moving.iter().filter_map(|&&node| Some(self.workspace.element(node)?.id()));
        let mut comments = self.lift_comments(followers.iter().flatten().copied().chain(movers))?;
        let mut edits = Vec::new();
        for ((place, nodes), next) in moves.iter().zip(followers) {
            let mut lines = Vec::new();
            for &node in nodes {
                let element = self.element(node)?;
                lines.extend(comments.remove(&element.id()).into_iter().chain([element.to_xml()]));
                edits.push(Edit::remove_element(element));
            }
            edits.push(self.put(*place, next, lines.join("\n"), &mut comments)?);
        }
        self.apply(edits.into_iter().collect())
    }

    /// The first element after a place, among the siblings that stay.
    fn follower(&self, place: Place, stays: impl Fn(NodeKey) -> bool) -> Option<ElementId> {
        let outline = self.workspace.outline();
        let later = std::iter::successors(place.before, |&node| Place::after(outline, node).before);
        later.filter(|&node| stays(node)).find_map(|node| Some(self.workspace.element(node)?.id()))
    }

    fn put(
        &self,
        place: Place,
        follower: Option<ElementId>,
        xml: String,
        comments: &mut FxHashMap<ElementId, String>,
    ) -> Result<Edit, Diagnostic> {
        let Some(follower) = follower else { return self.append(place.parent, &xml) };
        let lines = Vec::from_iter([xml].into_iter().chain(comments.remove(&follower)));
        Ok(Edit::insert_before(self.document.element(follower), &lines.join("\n")))
    }

    /// Takes out the comments that stand directly above some elements, to be put back with them.
    fn lift_comments(
        &mut self,
        elements: impl Iterator<Item = ElementId>,
    ) -> Result<FxHashMap<ElementId, String>, Diagnostic> {
        let spans = elements.map(|id| (id, comments_above(self.document.element(id))));
        let mut spans = Vec::from_iter(spans.filter(|(_, span)| !span.is_empty()));
        spans.sort_by_key(|(_, span)| span.start);
        spans.dedup();
        let (text, mut rest, mut copied) = (self.document.text(), String::new(), 0);
        let mut comments = FxHashMap::default();
        for (id, span) in spans {
            let lines = text[span.clone()].trim_end().lines();
            let lines =
                lines.map(|line| Some(line.trim_start()).filter(|it| it.starts_with('<')).unwrap_or(line));
            comments.insert(id, Vec::from_iter(lines).join("\n"));
            rest.push_str(&text[copied..span.start]);
            copied = span.end;
        }
        if !comments.is_empty() {
            self.document = Document::from_source(self.document.source().with_text(rest + &text[copied..]))?;
        }
        Ok(comments)
    }

    pub fn finish(self) -> Change {
        let path = self.workspace.path().cloned().unwrap_or_default();
        Change::default().put(&path, Content::Xml(self.document.into()))
    }
}

/// From the first of the comments that have the lines just above an element to themselves, to the element.
fn comments_above(element: Element<'_>) -> Span {
    let (text, end) = (element.document().text(), element.span().start);
    let line_before = |at: usize| text[..at].trim_end_matches([' ', '\t']).strip_suffix('\n');
    let comment_before = |&at: &usize| {
        let start =
            line_before(at)?.trim_end_matches([' ', '\t', '\r']).strip_suffix("-->")?.rfind("<!--")?;
        // A comment has no dashes inside it, so this is not text that only ends like one.
        line_before(start).filter(|_| text[start..at].matches("--").count() == 2).map(|_| start)
    };
    std::iter::successors(Some(end), comment_before).last().unwrap_or(end)..end
}
