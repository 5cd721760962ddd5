//! One version of a file, cut into pieces that hold every byte of it.

use std::hash::{DefaultHasher, Hash, Hasher};

use playfield_document::{Attribute, Document, Element};

use crate::alignment::Traits;

/// A parent has only one of each of these, so the tag is its name.
const SINGLE: [&str; 4] = ["grid", "mesh", "particles", "players"];
/// One of these that leaves out its identifying attributes has their defaults, which name it as well.
const NAMED_BY_DEFAULT: [&str; 7] = ["animation", "clip", "entity", "key", "override", "tiles", "track"];

/// The attributes that tell an element from its siblings.
fn identifying(tag: &str) -> &'static [&'static str] {
    match tag {
        "asset" => &["path"],
        "global" => &["script"],
        "key" => &["time", "key"],
        "listener" => &["event", "target", "handler"],
        "override" => &["node"],
        "tiles" => &["layer"],
        "track" => &["node", "property"],
        _ if SINGLE.contains(&tag) => &[],
        _ => &["name", "id"],
    }
}

pub(crate) fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// White space, with its last line's indentation counted from an element's, so that it can follow
/// that element to another depth.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Space<'a> {
    pub head: &'a str,
    /// What follows the element's own indentation; `None` if `head` is all there is.
    pub deeper: Option<&'a str>,
}

impl<'a> Space<'a> {
    pub fn new(text: &'a str, outer: &str) -> Self {
        let split = indent_in(text).and_then(|indent| Some((indent.len(), indent.strip_prefix(outer)?)));
        let head = &text[..text.len() - split.map_or(0, |(length, _)| length)];
        Self { head, deeper: split.map(|(_, deeper)| deeper) }
    }

    pub fn write(self, outer: &str, text: &mut String) {
        text.push_str(self.head);
        text.extend(self.deeper.into_iter().flat_map(|deeper| [outer, deeper]));
    }
}

/// What follows the last line break of some white space.
pub(crate) fn indent_in(space: &str) -> Option<&str> {
    space.rsplit_once('\n').map(|(_, indent)| indent)
}

/// An element, a comment or a run of other text. The first item is the file itself.
#[derive(Default)]
pub(crate) struct Item<'a> {
    pub element: Option<Element<'a>>,
    /// All of an item that is not an element.
    pub text: &'a str,
    pub parent: usize,
    pub children: Vec<usize>,
    pub indent: &'a str,
    pub before: Space<'a>,
    /// From its last attribute to the end of its start tag.
    pub tag_end: &'a str,
    /// The space after its children, and its end tag; `None` for `<tag/>`.
    pub closing: Option<(Space<'a>, &'a str)>,
    /// Whether its label is enough to know it by among its siblings.
    pub is_named: bool,
    /// A hash of its tag and identifying attributes.
    pub label: u64,
    /// A hash of its tag and other attributes, in any order.
    pub own: u64,
    /// A hash of `own` and all that is inside it, whatever the layout.
    pub content: u64,
}

impl<'a> Item<'a> {
    pub fn tag(&self) -> &'a str {
        self.element.map_or(if self.text.starts_with("<!--") { "!" } else { "" }, Element::name)
    }

    pub fn get(&self, attribute: &str) -> Option<&'a str> {
        self.element?.get(attribute)
    }

    /// Equal for two items that say the same.
    pub fn whole(&self) -> u64 {
        self.label ^ self.content
    }

    /// Equal for two items that say the same, apart from what is inside them.
    pub fn surface(&self) -> (u64, u64) {
        (self.label, self.own)
    }

    fn attributes(&self, identify: bool) -> impl Iterator<Item = Attribute<'a>> {
        let names = identifying(self.tag());
        let all = self.element.into_iter().flat_map(Element::attributes);
        all.filter(move |attribute| names.contains(&attribute.name()) == identify)
    }

    fn spells_name(&self) -> bool {
        self.attributes(true).next().is_some()
    }

    fn hashes(&self, identify: bool) -> impl Iterator<Item = u64> {
        self.attributes(identify).map(|attribute| hash_of((attribute.name(), attribute.value())))
    }

    /// What a message calls it.
    pub fn described(&self) -> String {
        match (self.tag(), self.attributes(true).next()) {
            ("!", _) => "this comment".into(),
            ("", _) => "this text".into(),
            (tag, Some(name)) => format!("the {tag} {:?}", name.value()),
            (tag, None) if self.is_named => format!("this <{tag}>"),
            (tag, None) => format!("this {}", self.get("kind").unwrap_or(tag)),
        }
    }
}

/// Items in file order, so each comes after its parent.
pub(crate) struct Tree<'a>(pub Vec<Item<'a>>);

impl<'a> Tree<'a> {
    pub fn empty() -> Self {
        Self(vec![Item::default()])
    }

    pub fn of(document: &'a Document) -> Self {
        let (mut tree, text) = (Self::empty(), document.text());
        // Each open item, and where its end tag is.
        let mut open = vec![(0, text.len()..text.len())];
        let mut read = 0;
        let elements = std::iter::once(document.root()).chain(document.root().descendants());
        for element in elements.map(Some).chain([None]) {
            let start = element.map_or(usize::MAX, |element| element.span().start);
            while let Some((item, end_tag)) = open.pop_if(|(_, end_tag)| end_tag.start < start) {
                let space = tree.add_text(item, &text[read..end_tag.start]);
                read = end_tag.end;
                tree.0[item].closing = Some((Space::new(space, tree.0[item].indent), &text[end_tag]));
            }
            let (Some(element), Some(&(parent, _))) = (element, open.last()) else { break };
            let space = tree.add_text(parent, &text[read..start]);
            let last = element.attributes().next_back();
            let from = last.map_or(element.name_span().end, |last| last.value_span().end + 1);
            let end = element.span().end;
            read = text[from..].find('>').map_or(end, |at| from + at + 1);
            if read < end {
                open.push((tree.0.len(), text[..end].rfind('<').unwrap_or(read)..end));
            }
            tree.add(
                parent,
                space,
                Item { element: Some(element), tag_end: &text[from..read], ..Item::default() },
            );
        }
        (0..tree.0.len()).rev().for_each(|item| tree.hash(item));
        tree
    }

    fn add(&mut self, parent: usize, space: &'a str, item: Item<'a>) {
        let (index, outer) = (self.0.len(), self.0[parent].indent);
        self.0[parent].children.push(index);
        let indent = indent_in(space).unwrap_or(outer);
        self.0.push(Item { parent, indent, before: Space::new(space, outer), ..item });
    }

    /// Adds what lies between two tags, and gives the white space that it ends with.
    fn add_text(&mut self, parent: usize, mut rest: &'a str) -> &'a str {
        loop {
            let (space, start) = rest.split_at(rest.len() - rest.trim_ascii_start().len());
            if start.is_empty() {
                return space;
            }
            let length = match start.strip_prefix("<!--") {
                Some(comment) => comment.find("-->").map(|end| end + "<!---->".len()),
                None => start.find("<!--"),
            };
            let text = start[..length.unwrap_or(start.len())].trim_ascii_end();
            self.add(parent, space, Item { text, ..Item::default() });
            rest = &start[text.len()..];
        }
    }

    fn hash(&mut self, index: usize) {
        let item = &self.0[index];
        let sum = |identify| item.hashes(identify).fold(0, u64::wrapping_add);
        let (label, own) = (hash_of((item.tag(), sum(true))), hash_of((item.tag(), item.text, sum(false))));
        let content = item.children.iter().fold(own, |hash, &child| hash_of((hash, self.0[child].whole())));
        let is_named =
            item.spells_name() || SINGLE.contains(&item.tag()) || NAMED_BY_DEFAULT.contains(&item.tag());
        let item = &mut self.0[index];
        (item.is_named, item.label, item.own, item.content) = (is_named, label, own, content);
    }

    pub fn traits(&self, index: usize) -> Traits {
        let item = &self.0[index];
        let children = item.children.iter().map(|&child| &self.0[child]);
        let inside =
            children.flat_map(|child| [Some(child.whole()), child.spells_name().then_some(child.label)]);
        // Hashed again, so that a parent is not mistaken for its child.
        Traits::new(item.hashes(false).collect(), inside.flatten().map(hash_of).collect())
    }
}
