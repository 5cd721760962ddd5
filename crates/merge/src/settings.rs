//! An emitter's settings, each of which may be on its node or in its `<particles>`.

use playfield_document::Element;

use crate::tree::Item;
use crate::{OURS, THEIRS, changed_side};

pub(crate) const ELEMENT: &str = "particles";
/// The one setting that has two names: in `<particles>`, and on the node.
const RENAMED: (&str, &str) = ("rotation", "particleRotation");

/// The settings that both sides changed, to different values and in different places, as `tag` names them.
pub(crate) fn clashes<'a>(nodes: [Option<&Item<'a>>; 3], tag: &str) -> Vec<&'a str> {
    let nodes = nodes.map(|item| item?.element);
    let inner = nodes.map(|node| node?.children_named(ELEMENT).last());
    let on_node = |name: &'a str| if name == RENAMED.0 { RENAMED.1 } else { name };
    let clashes = |&name: &&'a str| {
        let inside = inner.map(|settings| settings?.get(name));
        let counted: [_; 3] = std::array::from_fn(|at| inside[at].or_else(|| nodes[at]?.get(on_node(name))));
        inside[OURS].is_some() != inside[THEIRS].is_some() && changed_side(&counted).is_none()
    };
    if nodes[OURS].is_none() || nodes[THEIRS].is_none() {
        return Vec::new();
    }
    let names = inner.into_iter().flatten().flat_map(Element::attributes).map(|attribute| attribute.name());
    names.filter(clashes).map(|name| if tag == ELEMENT { name } else { on_node(name) }).collect()
}
