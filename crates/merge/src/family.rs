//! The three versions as one set of members, each of which some of them have.

use crate::sequences::equal;
use crate::tree::{Item, Tree, hash_of};
use crate::{BASE, OURS, THEIRS, matching};

/// Member 0 is the file itself.
pub(crate) struct Family<'t, 'a> {
    trees: &'t [Tree<'a>; 3],
    /// Each member's item in each version.
    members: Vec<[Option<usize>; 3]>,
    /// The reverse: for each version, its items' members.
    pub of_items: [Vec<usize>; 3],
}

impl<'t, 'a> Family<'t, 'a> {
    pub fn of(trees: &'t [Tree<'a>; 3]) -> Self {
        let mut family = Self { trees, members: Vec::new(), of_items: Default::default() };
        (0..trees[BASE].0.len()).for_each(|item| _ = family.enrol(BASE, item, None));
        let [ours, mut theirs] = [OURS, THEIRS].map(|side| matching::origins(&trees[BASE], &trees[side]));
        for (item, &origin) in ours.iter().enumerate() {
            family.enrol(OURS, item, origin);
        }
        for item in 0..theirs.len() {
            let member = family.enrol(THEIRS, item, theirs[item]);
            let Some(our_item) = family.members[member][OURS] else { continue };
            let is_new = |origins: &[Option<usize>], parent: &Item<'_>| {
                parent.children.iter().any(|&child| origins[child].is_none())
            };
            if is_new(&ours, &trees[OURS].0[our_item]) && is_new(&theirs, &trees[THEIRS].0[item]) {
                let added = [family.added(OURS, our_item, &ours), family.added(THEIRS, item, &theirs)];
                let keys = added.each_ref().map(|added| Vec::from_iter(added.iter().map(|(_, key)| *key)));
                for (a, b) in equal(&keys[0], &keys[1], false) {
                    theirs[added[1][b].0] = Some(family.of_items[OURS][added[0][a].0]);
                }
            }
        }
        family
    }

    fn enrol(&mut self, version: usize, item: usize, known: Option<usize>) -> usize {
        let member = known.unwrap_or_else(|| {
            self.members.push([None; 3]);
            self.members.len() - 1
        });
        self.members[member][version] = Some(item);
        self.of_items[version].push(member);
        member
    }

    /// The children that a side added, each with a key that is equal if the other side added it too:
    /// a name of its own, or else its content and the old sibling that it follows.
    fn added(&self, side: usize, parent: usize, origins: &[Option<usize>]) -> Vec<(usize, (u64, usize))> {
        let items = &self.trees[side].0;
        let mut labels: Vec<_> = items[parent].children.iter().map(|&child| items[child].label).collect();
        labels.sort_unstable();
        let is_unique =
            |label| labels.get(labels.partition_point(|other| *other < label) + 1) != Some(&label);
        let (mut added, mut follows) = (Vec::new(), 0);
        for &child in &items[parent].children {
            let item = &items[child];
            match origins[child] {
                Some(origin) => follows = origin,
                None if parent == 0 && item.element.is_some() => {
                    added.push((child, (hash_of(item.tag()), 0)))
                }
                None if item.is_named && is_unique(item.label) => added.push((child, (item.label, 0))),
                None => added.push((child, (item.whole(), follows))),
            }
        }
        added
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    pub fn items(&self, member: usize) -> [Option<&'t Item<'a>>; 3] {
        std::array::from_fn(|version| Some(&self.trees[version].0[self.members[member][version]?]))
    }

    pub fn parents(&self, member: usize) -> [Option<usize>; 3] {
        let items = self.items(member);
        std::array::from_fn(|version| Some(self.of_items[version][items[version]?.parent]))
    }

    pub fn children(&self, member: usize) -> [Vec<usize>; 3] {
        let items = self.items(member);
        std::array::from_fn(|version| {
            let children = items[version].into_iter().flat_map(|item| &item.children);
            children.map(|&child| self.of_items[version][child]).collect()
        })
    }
}
