use std::any::Any;

use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_schema::{NodeId, Props, Schema};
use rustc_hash::FxHashMap;

use super::rows::Rows;
use super::{Access, Declaration, KindInfo, Library, Table, every_node};
use crate::scripts::NativeClass;
use crate::{Common, Kind, Node2D, Script, Transform, Tree, shading};

/// A kind's place in its registry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KindId(u16);

impl KindId {
    /// [`Node2D`], which every registry starts with.
    pub const PLAIN: Self = Self(0);

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The node kinds and Rust scripts that a game can use.
pub struct Registry {
    kinds: Vec<KindInfo>,
    kind_ids: FxHashMap<&'static str, KindId>,
    libraries: Vec<Library>,
    pub(crate) scripts: Vec<NativeClass>,
    extensions: Vec<Box<dyn Any>>,
}

/// A registry that knows only [`Node2D`].
impl Default for Registry {
    fn default() -> Self {
        let (kinds, kind_ids, libraries, scripts, extensions) = Default::default();
        let mut registry = Self { kinds, kind_ids, libraries, scripts, extensions };
        registry.kind::<Node2D>();
        registry
    }
}

impl Registry {
    /// Adds a node kind, named as its type is. It hides an earlier kind of that name.
    pub fn kind<K: Kind>(&mut self) -> &mut Self {
        let mut info =
            KindInfo::new(K::schema(), Box::new(|| Box::new(Table::<K>::new(Rows::Own(Vec::new()), None))));
        add_stored(&mut info, Transform::schema(), Access::Transform);
        add_stored(&mut info, Common::schema(), Access::Common);
        info.add_property(shading::property(), Access::Shader);
        let mut declaration =
            Declaration { info: &mut info, each_step: None, new_rows: Box::new(|| Rows::Own(Vec::new())) };
        every_node::declare(&mut declaration);
        add_stored(declaration.info, K::schema(), Access::Own);
        K::declare(&mut declaration);
        let Declaration { each_step, new_rows, .. } = declaration;
        info.updates = each_step.is_some();
        info.new_table = Box::new(move || Box::new(Table::new(new_rows(), each_step)));
        self.kind_ids.insert(info.name(), KindId(self.kinds.len() as u16));
        self.kinds.push(info);
        self
    }

    /// Adds a Rust script, named as its type is. It hides a Luau script of that name.
    pub fn script<S: Script>(&mut self) -> &mut Self {
        self.scripts.push(NativeClass::of::<S>());
        self
    }

    /// What a feature keeps here under a type of its own, such as the spawners of levels.
    pub fn extension<T: Any>(&self) -> Option<&T> {
        self.extensions.iter().find_map(|extension| extension.downcast_ref())
    }

    /// [`Registry::extension`], made if it is not there yet.
    pub fn extension_mut<T: Any + Default>(&mut self) -> &mut T {
        if self.extension::<T>().is_none() {
            self.extensions.push(Box::<T>::default());
        }
        self.extensions.iter_mut().find_map(|extension| extension.downcast_mut()).expect("it was just added")
    }

    /// Adds a table of functions for scripts.
    pub fn library(&mut self, library: Library) -> &mut Self {
        self.libraries.push(library);
        self
    }

    /// Every library, in the order they were added.
    pub fn libraries(&self) -> &[Library] {
        &self.libraries
    }

    /// Every kind, in the order they were added.
    pub fn kinds(&self) -> &[KindInfo] {
        &self.kinds
    }

    /// A living node's kind, borrowed from here so that the world can be changed meanwhile.
    #[inline]
    pub fn kind_of(&self, tree: &Tree, node: NodeId) -> &KindInfo {
        self.info(tree.record(node).kind)
    }

    pub(crate) fn find(&self, name: &str) -> Option<KindId> {
        self.kind_ids.get(name).copied()
    }

    /// Checks that nodes of a kind can be made by name. The problem has no place.
    pub fn expect_kind(&self, name: &str) -> Result<(), Diagnostic> {
        self.find(name).map(drop).ok_or_else(|| Diagnostic::new(Code::UnknownKind, self.no_kind(name)))
    }

    pub(crate) fn no_kind(&self, name: &str) -> String {
        if name == crate::build::INSTANCE_KIND {
            return "a Component is not a kind of its own: code makes one with spawn".into();
        }
        let names = self.kinds.iter().map(KindInfo::name).chain([crate::build::INSTANCE_KIND]);
        format!("there is no node kind {name:?}{}", did_you_mean(name, names))
    }

    #[inline]
    pub(crate) fn info(&self, kind: KindId) -> &KindInfo {
        &self.kinds[kind.index()]
    }
}

fn add_stored(info: &mut KindInfo, schema: &Schema, access: fn(usize) -> Access) {
    for (index, prop) in schema.props.iter().enumerate() {
        info.add_property(prop.clone(), access(index));
    }
}
