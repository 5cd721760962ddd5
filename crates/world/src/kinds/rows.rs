//! The properties and states of one kind's nodes.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::Kind;

/// How many different rows are remembered for others to share.
const MAX_KNOWN: usize = 4096;

type Row<K> = (K, <K as Kind>::State);

pub(super) enum Rows<K: Kind> {
    Own(Vec<Row<K>>),
    /// Nodes that are alike have one row between them, and one that changes gets a copy.
    Shared(Vec<Rc<Row<K>>>, Sharing<K>),
}

pub(super) struct Sharing<K: Kind> {
    hash: fn(&K) -> u64,
    copy: fn(&Row<K>) -> Row<K>,
    are_alike: fn(&Row<K>, &Row<K>) -> bool,
    blank: Rc<Row<K>>,
    known: FxHashMap<u64, Rc<Row<K>>>,
}

impl<K: Kind> Rows<K> {
    pub fn shared(hash: fn(&K) -> u64) -> Self
    where
        K: Clone + PartialEq,
        K::State: Clone + PartialEq,
    {
        let (blank, known) = Default::default();
        Self::Shared(Vec::new(), Sharing { hash, copy: Clone::clone, are_alike: PartialEq::eq, blank, known })
    }

    #[inline]
    pub fn get(&self, row: u32) -> &Row<K> {
        match self {
            Self::Own(rows) => &rows[row as usize],
            Self::Shared(rows, _) => &rows[row as usize],
        }
    }

    #[inline]
    pub fn get_mut(&mut self, row: u32) -> &mut Row<K> {
        match self {
            Self::Own(rows) => &mut rows[row as usize],
            Self::Shared(rows, sharing) => sharing.make_own(&mut rows[row as usize]),
        }
    }

    pub fn push_default(&mut self) {
        match self {
            Self::Own(rows) => rows.push(Default::default()),
            Self::Shared(rows, sharing) => rows.push(sharing.blank.clone()),
        }
    }

    pub fn swap_remove(&mut self, row: u32) {
        match self {
            Self::Own(rows) => _ = rows.swap_remove(row as usize),
            Self::Shared(rows, _) => _ = rows.swap_remove(row as usize),
        }
    }

    /// Puts a row that is just like it in a row's place, if rows are shared and one is known.
    pub fn share(&mut self, row: u32) {
        let Self::Shared(rows, Sharing { hash, are_alike, known, .. }) = self else { return };
        let own = &mut rows[row as usize];
        if known.len() == MAX_KNOWN {
            known.clear();
        }
        let other = known.entry(hash(&own.0)).or_insert_with(|| own.clone());
        if are_alike(own, other) { *own = other.clone() } else { *other = own.clone() }
    }
}

impl<K: Kind> Sharing<K> {
    fn make_own<'a>(&self, row: &'a mut Rc<Row<K>>) -> &'a mut Row<K> {
        if Rc::strong_count(row) > 1 {
            *row = Rc::new((self.copy)(row));
        }
        Rc::get_mut(row).expect("nothing else holds it now")
    }
}
