//! A dialogue file, with what it can reach in the Yarn files round it.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Report, did_you_mean};
use playfield_schema::Text;
use playfield_world::{Asset, Assets, Reader, open_document};

use super::expression::{Expression, Mention, Scalar};
use super::model::{Declaration, Dialect, DialogueFile, Node};
use super::{xml, yarn};

const MAX_YARN_BYTES: usize = 16 << 20;

/// A `.dialogue.xml` or `.yarn` file.
pub struct Dialogue {
    pub(super) file: Rc<DialogueFile>,
    own: Names,
    /// Those of every Yarn file in its folder, itself included; none for XML.
    shared: Rc<Names>,
}

/// What some files define. Where two have one name, the first counts.
#[derive(Default)]
struct Names {
    /// Several share a name only if they are a group.
    nodes: BTreeMap<Text, Vec<Rc<Node>>>,
    declarations: BTreeMap<Text, Rc<Declaration>>,
    /// Each case as `Enum.Case` and as `.Case`, which is `None` if it could mean several values.
    cases: BTreeMap<Text, Option<Scalar>>,
    written: BTreeSet<Text>,
}

fn is_yarn(path: &str) -> bool {
    path.to_lowercase().ends_with(".yarn")
}

impl Asset for DialogueFile {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        if !is_yarn(path) {
            return Ok(xml::read(&open_document(path, "dialogue", assets)?, &mut Reader { assets, report }));
        }
        let source = assets.folder.read_text(path)?;
        if source.text().len() > MAX_YARN_BYTES {
            let message = format!("the file is larger than the limit of {} MiB", MAX_YARN_BYTES >> 20);
            return Err(Diagnostic::new(Code::Limit, message).in_file(source.file()));
        }
        yarn::read(path, source, report)
    }
}

/// The names in all the Yarn files under a folder.
impl Asset for Names {
    fn load(folder: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let mut names = Self::default();
        for path in assets.folder.files_under(folder).iter().filter(|path| is_yarn(path)) {
            // A file that cannot be read is reported when it is asked for itself.
            assets.load::<DialogueFile>(path, report).iter().for_each(|file| names.add(file));
        }
        Ok(names)
    }
}

impl Asset for Dialogue {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let path = assets.folder.locate(path)?;
        let file = assets.load::<DialogueFile>(&path, report)?;
        let shared = match file.dialect {
            Dialect::Xml => Rc::default(),
            Dialect::Yarn => {
                let folder = yarn_folder(&path, assets);
                assets.load(folder, report)?
            }
        };
        let mut dialogue = Self { file, own: Names::default(), shared };
        dialogue.own.add(&dialogue.file);
        dialogue.check(assets, report);
        Ok(dialogue)
    }
}

/// The nearest folder above a file that has a `.yarnproject`, or else the file's own.
fn yarn_folder<'a>(path: &'a str, assets: &mut Assets) -> &'a str {
    fn folder_of(path: &str) -> &str {
        &path[..path.rfind('/').map_or(0, |at| at + 1)]
    }
    let files = assets.folder.files_under("");
    let tops = files.iter().filter(|file| file.ends_with(".yarnproject")).map(|file| folder_of(file));
    let nearest = tops.filter(|top| path.starts_with(top)).map(str::len).max();
    nearest.map_or(folder_of(path), |length| &path[..length]).trim_end_matches('/')
}

impl Names {
    fn add(&mut self, file: &DialogueFile) {
        for node in &file.nodes {
            let named = self.nodes.entry(node.name.clone()).or_default();
            if named.first().is_none_or(|first| first.is_grouped && node.is_grouped) {
                named.push(node.clone());
            }
        }
        for declaration in &file.declarations {
            self.declarations.entry(declaration.variable.clone()).or_insert_with(|| declaration.clone());
        }
        for (name, value) in &file.cases {
            self.cases.entry(name.clone()).or_insert_with(|| Some(value.clone()));
            let short = &name[name.rfind('.').unwrap_or(0)..];
            let known = self.cases.entry(short.into()).or_insert_with(|| Some(value.clone()));
            known.take_if(|known| known != value);
        }
        self.written.extend(file.mentions.iter().filter_map(|(mention, _)| match mention {
            Mention::Written(name) => Some(name.clone()),
            _ => None,
        }));
    }
}

impl Dialogue {
    /// The node that it starts at, unless a box says otherwise.
    pub fn start(&self) -> &str {
        let first = self.file.nodes.first().filter(|_| self.file.start.is_empty());
        first.map_or(&self.file.start, |node| &node.name)
    }

    /// Checks a node's name. The problem has no place.
    pub fn expect_node(&self, name: &str) -> Result<(), Diagnostic> {
        if !self.nodes_named(name).is_empty() {
            return Ok(());
        }
        let message = format!("the dialogue has no node {name:?}{}", did_you_mean(name, self.node_names()));
        Err(Diagnostic::new(Code::UnknownNode, message))
    }

    fn names(&self) -> [&Names; 2] {
        [&self.own, &self.shared]
    }

    pub(super) fn dialect(&self) -> Dialect {
        self.file.dialect
    }

    /// The file's own node, or else another file's; or a group, from whichever files.
    pub(super) fn nodes_named(&self, name: &str) -> &[Rc<Node>] {
        let [own, shared] = self.names().map(|names| names.nodes.get(name).map_or(&[][..], Vec::as_slice));
        let is_group = |nodes: &[Rc<Node>]| nodes.first().is_some_and(|node| node.is_grouped);
        if own.is_empty() || is_group(own) && is_group(shared) { shared } else { own }
    }

    pub(super) fn node_names(&self) -> impl Iterator<Item = &Text> {
        self.names().into_iter().flat_map(|names| names.nodes.keys())
    }

    pub(super) fn declaration(&self, variable: &str) -> Option<&Rc<Declaration>> {
        self.names().into_iter().find_map(|names| names.declarations.get(variable))
    }

    pub(super) fn declarations(&self) -> impl Iterator<Item = &Rc<Declaration>> {
        self.names().into_iter().flat_map(|names| names.declarations.values())
    }

    /// What gives the value of one of Yarn's smart variables.
    pub(super) fn formula(&self, variable: &str) -> Option<&Expression> {
        self.declaration(variable).map(|declaration| &declaration.value).filter(|value| !value.is_literal())
    }

    pub(super) fn case(&self, name: &str) -> Option<&Scalar> {
        self.names().into_iter().find_map(|names| names.cases.get(name))?.as_ref()
    }

    pub(super) fn case_names(&self) -> impl Iterator<Item = &Text> {
        self.shared.cases.iter().filter(|(_, value)| value.is_some()).map(|(name, _)| name)
    }

    pub(super) fn sets(&self, variable: &str) -> bool {
        self.names().iter().any(|names| names.written.contains(variable))
    }

    pub(super) fn set_variables(&self) -> impl Iterator<Item = &Text> {
        self.names().into_iter().flat_map(|names| &names.written)
    }
}
