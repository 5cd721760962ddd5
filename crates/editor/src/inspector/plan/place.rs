//! Names an element by the way to it, which lasts while the document is edited.

use playfield_document::{Diagnostic, Edit, Element, empty_tag};
use playfield_schema::Text;

use super::removal::Removal;
use crate::model::{NodeKey, Outcome, Workspace, refusal, swap, tag_round};

/// An element of the current file. It need not be there yet.
#[derive(Clone, Debug, Hash)]
pub struct Place {
    /// [`NodeKey::TOP`] for the file's root.
    pub node: NodeKey,
    pub(super) steps: Vec<Step>,
}

#[derive(Clone, Debug, Hash)]
pub(super) enum Step {
    /// One of the children with a tag.
    Nth(Text, usize),
    /// The children with a tag and a `name`. One is made when there is something to put in it.
    Named(Text, Text),
}

/// The elements of one file that speak of a node. The last wins.
pub(super) struct Roots<'a> {
    pub elements: Vec<Element<'a>>,
    /// The instance and the path for an override, if the node needs one that it lacks.
    pub lacking: Option<(Element<'a>, String)>,
}

#[derive(Clone, Copy)]
struct Reached<'a> {
    element: Element<'a>,
    is_in_override: bool,
}

impl Reached<'_> {
    /// Whether it puts a script on its node, rather than changing the props of one that is there.
    fn attaches(self) -> bool {
        self.element.name() == "script" && (!self.is_in_override || self.element.children().next().is_none())
    }
}

impl<'a> Roots<'a> {
    pub fn of(workspace: &'a Workspace, node: NodeKey) -> Self {
        let own = if node == NodeKey::TOP {
            workspace.document().map(|it| it.root())
        } else {
            workspace.element(node)
        };
        let overrides = workspace.overrides(node);
        let lacking = workspace.override_place(node).filter(|_| overrides.is_empty());
        Self { elements: own.into_iter().chain(overrides).collect(), lacking }
    }

    fn reach(&self, steps: &[Step]) -> Vec<Reached<'a>> {
        let roots = self.elements.iter().map(|&element| Reached { element, is_in_override: false });
        steps.iter().fold(roots.collect(), |parents: Vec<_>, step| {
            let (Step::Nth(tag, _) | Step::Named(tag, _)) = step;
            let mut children = parents.into_iter().flat_map(|Reached { element, .. }| {
                let is_in_override = element.name() == "override";
                element.children_named(tag).map(move |element| Reached { element, is_in_override })
            });
            match step {
                Step::Nth(_, index) => children.nth(*index).into_iter().collect(),
                Step::Named(_, name) => children.filter(|it| is_named(it.element, name)).collect(),
            }
        })
    }

    pub fn find(&self, steps: &[Step]) -> Vec<Element<'a>> {
        self.reach(steps).into_iter().map(|reached| reached.element).collect()
    }

    pub fn write(&self, steps: &[Step], attribute: &str, text: &str) -> Result<Edit, Diagnostic> {
        let found = self.find(steps);
        match (found.iter().rfind(|it| it.get(attribute).is_some()).or(found.last()), steps) {
            (Some(element), _) => Ok(Edit::set_attribute(*element, attribute, text)),
            (None, [above @ .., Step::Named(tag, name)]) => {
                let name = Some(("name", name.as_str())).filter(|_| attribute != "name");
                self.append(above, &empty_tag(tag, name.into_iter().chain([(attribute, text)])))
            }
            _ => Err(gone()),
        }
    }

    pub fn append(&self, steps: &[Step], xml: &str) -> Result<Edit, Diagnostic> {
        // In an override, a <script> with anything in it would no longer attach its script.
        let parent = self.reach(steps).into_iter().rfind(|it| !(it.is_in_override && it.attaches()));
        match (parent, steps, &self.lacking) {
            (_, [], Some((instance, path))) => {
                Ok(Edit::append_child(*instance, &tag_round("override", [("node", path.as_str())], xml)))
            }
            (Some(parent), ..) => Ok(Edit::append_child(parent.element, xml)),
            (None, [above @ .., Step::Named(tag, name)], _) => {
                self.append(above, &tag_round(tag, [("name", name.as_str())], xml))
            }
            _ => Err(gone()),
        }
    }

    /// Has a removal take the elements on the way that it leaves with nothing to say.
    pub fn tidy(&self, steps: &[Step], removal: &mut Removal) {
        for length in (1..=steps.len()).filter(|length| matches!(steps[length - 1], Step::Named(..))) {
            let spare = self.reach(&steps[..length]).into_iter().filter(|it| !it.attaches());
            spare.for_each(|it| removal.if_empty(it.element));
        }
    }
}

pub(super) fn is_named(element: Element<'_>, name: &str) -> bool {
    element.get("name").is_some_and(|own| own.trim() == name)
}

fn gone() -> Diagnostic {
    refusal("what was to be changed is no longer in the file")
}

impl Place {
    pub fn of(node: NodeKey) -> Self {
        Self { node, steps: Vec::new() }
    }

    pub fn nth(&self, tag: &str, index: usize) -> Self {
        self.then(Step::Nth(tag.into(), index))
    }

    pub fn named(&self, tag: &str, name: &str) -> Self {
        self.then(Step::Named(tag.into(), name.into()))
    }

    fn then(&self, step: Step) -> Self {
        Self { node: self.node, steps: self.steps.iter().cloned().chain([step]).collect() }
    }

    pub fn write(&self, workspace: &Workspace, attribute: &str, text: &str) -> Outcome {
        Ok(Roots::of(workspace, self.node).write(&self.steps, attribute, text)?.into())
    }

    /// Adds a child. An instance takes scripts and listeners without an override.
    pub fn append(&self, workspace: &Workspace, tag: &str, attributes: &[(&str, &str)]) -> Outcome {
        let xml = empty_tag(tag, attributes.iter().copied());
        match workspace.element(self.node).filter(|_| self.steps.is_empty()) {
            Some(own) if matches!(tag, "script" | "listener") => Ok(Edit::append_child(own, &xml).into()),
            _ => Ok(Roots::of(workspace, self.node).append(&self.steps, &xml)?.into()),
        }
    }

    /// Changes places with another element.
    pub fn swap(&self, workspace: &Workspace, other: &Self) -> Outcome {
        let first = |place: &Self| Roots::of(workspace, place.node).find(&place.steps).first().copied();
        let (one, other) = first(self).zip(first(other)).ok_or_else(gone)?;
        Ok(swap(one, other).into())
    }

    /// Takes some of its attributes away, or with none, the element.
    pub fn remove(&self, workspace: &Workspace, attributes: &[Text]) -> Outcome {
        let mut removal = Removal::default();
        self.mark(workspace, attributes, &mut removal);
        Ok(removal.edit(workspace.document().ok_or_else(gone)?).into())
    }

    pub(super) fn mark(&self, workspace: &Workspace, attributes: &[Text], removal: &mut Removal) {
        let roots = Roots::of(workspace, self.node);
        roots.tidy(&self.steps, removal);
        for element in roots.find(&self.steps) {
            attributes.iter().for_each(|attribute| removal.attribute(element, attribute));
            if attributes.is_empty() {
                removal.element(element);
            }
        }
    }
}
