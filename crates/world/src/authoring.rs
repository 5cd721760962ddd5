//! Edits to scene and component files that know about instances.

use playfield_document::{Code, Diagnostic, Document, Edit, Element, did_you_mean, empty_tag};

use crate::build::{INSTANCE_KIND, PLACEMENT, name_of};
use crate::format::has_world_positions;
use crate::{Registry, format_version, paths};

/// How far a path of names leads among a file's `<node>`s: the last element, and the names left over.
#[doc(hidden)]
pub fn follow_names<'d, 'p>(document: &'d Document, path: &'p str) -> (Element<'d>, Vec<&'p str>) {
    let mut names = paths::steps_of(path).peekable();
    let mut reached = document.root();
    while let Some(child) =
        names.peek().and_then(|name| reached.children_named("node").find(|node| name_of(*node) == *name))
    {
        reached = child;
        names.next();
    }
    (reached, names.collect())
}

/// The `<node>` at a path such as `World/Ship`; `.` is the root element.
pub fn find_element<'d>(document: &'d Document, path: &str) -> Result<Element<'d>, Diagnostic> {
    let (reached, rest) = follow_names(document, path);
    let Some(missing) = rest.first() else { return Ok(reached) };
    let hint = did_you_mean(missing, reached.children_named("node").map(name_of));
    let message = format!("the path {path:?} leads nowhere: there is no node {missing:?} in here{hint}");
    Err(reached.problem("", Code::NotInFile, message))
}

/// The element and attribute that give a node's or an override's property. That is the element
/// itself, unless a child that wins over it has the property: an override of the root, or settings.
pub fn holder_of<'d, 'n>(
    node: Element<'d>,
    property: &'n str,
    registry: &Registry,
) -> (Element<'d>, &'n str) {
    let own_settings = |child: Element<'d>| {
        let mut kinds = registry.kinds().iter().filter(|kind| kind.schema().prop(property).is_some());
        let settings =
            kinds.find_map(|kind| kind.settings_element().filter(|own| own.name == child.name()))?;
        Some((child, settings.attribute_for(property)))
    };
    let root_override = |child: Element<'d>| {
        let is_of_root =
            child.name() == "override" && child.get("node").is_some_and(|path| path.trim() == ".");
        is_of_root.then(|| holder_of(child, property, registry))
    };
    let children = node.children().filter(|child| child.name() != "node");
    let children = children.filter_map(|child| own_settings(child).or_else(|| root_override(child)));
    children.filter(|(child, attribute)| child.get(attribute).is_some()).last().unwrap_or((node, property))
}

/// A node inside a component instance, which a file can change only with an `<override>`.
pub struct InnerNode<'d> {
    instance: Element<'d>,
    /// From the component's root.
    path: String,
}

impl<'d> InnerNode<'d> {
    /// The node at a path, if the path goes on into an instance. Nothing says that it is there.
    pub fn at(document: &'d Document, path: &str) -> Option<Self> {
        let (instance, rest) = follow_names(document, path);
        let is_inside = (!rest.is_empty() || path.ends_with("/.")) && !rest.contains(&"..");
        let path = if rest.is_empty() { ".".into() } else { rest.join("/") };
        (is_inside && instance.get("kind") == Some(INSTANCE_KIND)).then_some(Self { instance, path })
    }

    /// The last override of it, which is the one that wins.
    pub fn last_override(&self) -> Option<Element<'d>> {
        let is_own = |change: &Element<'_>| change.get("node").is_some_and(|path| path.trim() == self.path);
        self.instance.children_named("override").filter(is_own).last()
    }

    /// Gives it an override that changes nothing yet.
    pub fn add_override(&self) -> Edit {
        Edit::append_child(self.instance, &empty_tag("override", [("node", self.path.as_str())]))
    }
}

/// A branch of a tree, saved as a component. The tree builds as it did before.
pub struct Extraction {
    /// The component file's text.
    pub component: String,
    /// Puts an instance of it in the branch's place.
    pub edit: Edit,
}

impl Extraction {
    /// Takes out a `<node>` and all inside it, for a component that will be saved at `path`.
    pub fn of(branch: Element<'_>, path: &str) -> Result<Self, Diagnostic> {
        let document = branch.document();
        if branch.name() != "node" {
            return Err(branch.problem("", Code::NotInFile, "only a node can be saved as a component"));
        }
        if has_world_positions(document) {
            let problem =
                Diagnostic::new(Code::UnsupportedVersion, "the scene is in format 1, and components are not");
            return Err(document.root().place("formatVersion", problem).help("run playfield upgrade first"));
        }
        let (line_end, indent) = (document.line_end(), document.indent_step());
        let version = format_version(document);
        // The stand-in gives the new file the indentation of the old.
        let frame = format!(
            "<component formatVersion=\"{version}\">{line_end}{indent}<node/>{line_end}</component>{line_end}"
        );
        let mut component = Document::parse(path, &frame)?;
        let stand_in = component.root().children().map(Edit::remove_element);
        component
            .apply(stand_in.chain([Edit::append_child(component.root(), &branch.to_xml())]).collect())?;
        let root = component.root().children().next().expect("the branch was put there");
        component.apply(["x", "y"].into_iter().map(|name| Edit::remove_attribute(root, name)).collect())?;

        let placement = PLACEMENT.into_iter().filter_map(|name| Some((name, branch.get(name)?)));
        let attributes = [("kind", INSTANCE_KIND), ("name", name_of(branch))].into_iter().chain(placement);
        let instance = empty_tag("node", attributes.chain([("component", path)]));
        Ok(Self { component: component.text().into(), edit: Edit::replace_element(branch, &instance) })
    }
}
