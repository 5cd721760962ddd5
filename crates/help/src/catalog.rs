//! A registry as people read it: each kind once, without what every node has.

use playfield_schema::Prop;
use playfield_world::{EventInfo, KindInfo, Library, Method, Property, Registry};

pub struct Catalog<'a> {
    /// What every node has.
    pub every_node: Entry<'a>,
    /// In the order of their names.
    pub kinds: Vec<Entry<'a>>,
    pub libraries: Vec<&'a Library>,
}

/// A kind, and what it adds to every node.
pub struct Entry<'a> {
    pub info: &'a KindInfo,
    pub properties: Vec<&'a Property>,
    pub methods: Vec<&'a Method>,
    pub events: Vec<&'a EventInfo>,
}

impl<'a> Catalog<'a> {
    pub fn of(registry: &'a Registry) -> Self {
        let plain = &registry.kinds()[0];
        let kinds = last_of_each_name(registry.kinds(), KindInfo::name);
        Self {
            every_node: Entry::of(plain, None),
            kinds: kinds.into_iter().map(|kind| Entry::of(kind, Some(plain))).collect(),
            libraries: last_of_each_name(registry.libraries(), Library::name),
        }
    }
}

impl<'a> Entry<'a> {
    fn of(info: &'a KindInfo, base: Option<&KindInfo>) -> Self {
        let is_inherited = |prop: &Prop| {
            let other = base.and_then(|base| base.property(&prop.name));
            other.is_some_and(|other| other.prop.doc == prop.doc && other.prop.default == prop.default)
        };
        let (methods, events) = base.map_or((0, 0), |base| (base.methods().len(), base.events().len()));
        let is_called =
            |method: &&Method| info.method(method.name).is_some_and(|last| std::ptr::eq(last, *method));
        Self {
            info,
            properties: info.properties().iter().filter(|property| !is_inherited(&property.prop)).collect(),
            methods: info.methods()[methods..].iter().filter(is_called).collect(),
            events: info.events()[events..].iter().collect(),
        }
    }

    /// The properties that a file can give.
    pub fn attributes(&self) -> impl Iterator<Item = &'a Prop> {
        self.properties.iter().map(|property| &property.prop).filter(|prop| prop.in_files)
    }
}

/// A later one hides an earlier one.
fn last_of_each_name<T>(all: &[T], name: fn(&T) -> &'static str) -> Vec<&T> {
    let by_name: std::collections::BTreeMap<_, _> = all.iter().map(|one| (name(one), one)).collect();
    by_name.into_values().collect()
}
