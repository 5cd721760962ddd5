use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Document, Element, Report};
use playfield_schema::Text;

use super::overrides::OVERRIDE;
use super::{INSTANCE_KIND, MAX_COMPONENT_NESTING};
use crate::{Asset, Assets, open_document, plain_path};

/// How much a file builds, with its components opened out. It is known before anything is built, so
/// that a few small files cannot ask for more nodes than memory holds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    pub nodes: usize,
    pub levels: usize,
    /// How many components lie inside one another.
    nesting: usize,
}

impl Extent {
    /// A component that cannot be used counts as the one node that stands in for it.
    pub fn of(parent: Element<'_>, assets: &mut Assets, report: &mut Report) -> Self {
        let mut extent = Self::default();
        let mut waiting: Vec<_> = parent.children_named("node").map(|node| (node, 0)).collect();
        while let Some((node, above)) = waiting.pop() {
            let inner =
                component_of(node).and_then(|path| Template::load_at(node, path, assets, report).ok());
            let inner = inner.map_or(Self { nodes: 1, levels: 1, nesting: 0 }, |template| template.extent);
            extent.nodes = extent.nodes.saturating_add(inner.nodes);
            extent.levels = extent.levels.max(above + inner.levels);
            extent.nesting = extent.nesting.max(inner.nesting);
            waiting.extend(node.children_named("node").map(|child| (child, above + 1)));
            // An override may add nodes under the component's deepest.
            let added = node.children_named(OVERRIDE).flat_map(|change| change.children_named("node"));
            waiting.extend(added.map(|child| (child, above + inner.levels)));
        }
        extent
    }
}

/// The component that a node is an instance of.
pub(super) fn component_of(node: Element<'_>) -> Option<&str> {
    (node.get("kind") == Some(INSTANCE_KIND)).then(|| node.get("component").unwrap_or_default())
}

/// A component file that can be built.
pub(crate) struct Template {
    pub path: Text,
    pub document: Rc<Document>,
    pub extent: Extent,
}

impl Template {
    /// The component that an instance names. The problem has a place.
    pub fn load_at(
        instance: Element<'_>,
        path: &str,
        assets: &mut Assets,
        report: &mut Report,
    ) -> Result<Rc<Self>, Diagnostic> {
        Self::load_path(path, assets, report).map_err(|problem| instance.place("component", problem))
    }

    pub fn load_path(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Rc<Self>, Diagnostic> {
        if path.trim().is_empty() {
            return Err(Diagnostic::new(
                Code::MissingFile,
                "a Component needs the path of its file, in component=\"...\"",
            ));
        }
        // One whose file has gone while the game runs is still as it was.
        let path = assets.folder.locate(path).or_else(|problem| {
            plain_path(path).filter(|path| assets.has_tried::<Self>(path)).map(Text::from).ok_or(problem)
        })?;
        if let Some(start) = assets.open_components.iter().position(|open| *open == path) {
            let cycle = assets.open_components[start..].join(" -> ");
            return Err(Diagnostic::new(Code::Limit, format!("a component holds itself: {cycle} -> {path}")));
        }
        if assets.open_components.len() > MAX_COMPONENT_NESTING {
            return Err(too_nested());
        }
        assets.load(&path, report)
    }
}

fn too_nested() -> Diagnostic {
    Diagnostic::new(Code::Limit, format!("components nest deeper than the limit of {MAX_COMPONENT_NESTING}"))
}

impl Asset for Template {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let document = Rc::new(open_document(path, "component", assets)?);
        report.extend(document.source().misreading());
        let root = document.root();
        if root.children_named("node").next().is_none() {
            return Err(root.problem(
                "",
                Code::InvalidFile,
                "the component is empty: it needs a <node> for its root",
            ));
        }
        // A component that holds a cycle is refused too: built around the gap, it could be vast.
        assets.open_components.push(path.into());
        let past_limit = root.descendants().find_map(|node| {
            let failure = Self::load_at(node, component_of(node)?, assets, report).err();
            failure.filter(|problem| problem.code() == Code::Limit)
        });
        assets.open_components.pop();
        past_limit.map_or(Ok(()), Err)?;

        let inside = Extent::of(root, assets, report);
        if inside.nesting >= MAX_COMPONENT_NESTING {
            return Err(root.place("", too_nested()));
        }
        // Top-level nodes after the first go under it, one level down.
        let levels = inside.levels + usize::from(root.children_named("node").nth(1).is_some());
        Ok(Self {
            extent: Extent { nesting: inside.nesting + 1, levels, ..inside },
            document,
            path: path.into(),
        })
    }
}
