//! What holds for any scene and any edits.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{clean, merge, resolutions};

/// A node. Its `id` gives its style and its first values, so that no two are alike by chance.
#[derive(Clone, Debug)]
struct Node {
    id: usize,
    parent: Option<usize>,
    name: Option<String>,
    values: [usize; 2],
}

/// Siblings are in the order of the list.
#[derive(Clone, Debug)]
struct Scene {
    nodes: Vec<Node>,
    /// An attribute of the root, for a side that changes nothing else.
    mark: u32,
}

#[derive(Clone, Copy, Debug)]
enum Edit {
    Set(usize),
    Rename,
    Add,
    Delete,
    /// To the end of another node, or of the scene.
    Move(usize),
}

impl Scene {
    fn new(parents: &[usize], are_named: bool) -> Self {
        let node = |(id, pick): (usize, &usize)| Node {
            id,
            parent: (pick % (id + 1)).checked_sub(1),
            name: (are_named || pick % 3 > 0).then(|| format!("N{id}")),
            values: [id, id],
        };
        Self { nodes: parents.iter().enumerate().map(node).collect(), mark: 0 }
    }

    fn is_inside(&self, id: Option<usize>, top: usize) -> bool {
        let parent = |id: &usize| self.nodes.iter().find(|node| node.id == *id)?.parent;
        std::iter::successors(id, parent).any(|id| id == top)
    }

    /// `fresh` is a number that nothing else has.
    fn apply(&mut self, id: usize, edit: Edit, fresh: usize) {
        let Some(at) = self.nodes.iter().position(|node| node.id == id) else { return };
        match edit {
            Edit::Set(which) => self.nodes[at].values[which] = fresh,
            Edit::Rename => self.nodes[at].name = Some(format!("R{fresh}")),
            Edit::Add => {
                self.nodes.push(Node {
                    id: fresh,
                    parent: Some(id),
                    name: Some(format!("A{fresh}")),
                    values: [fresh; 2],
                });
            }
            Edit::Delete => {
                let before = self.clone();
                self.nodes.retain(|node| !before.is_inside(Some(node.id), id));
            }
            Edit::Move(pick) => {
                let parent = self.nodes.get(pick % (self.nodes.len() + 1)).map(|node| node.id);
                if !self.is_inside(parent, id) {
                    let node = self.nodes.remove(at);
                    self.nodes.push(Node { parent, ..node });
                }
            }
        }
    }

    fn edited(&self, edits: &[(usize, Edit)], first_fresh: usize) -> Self {
        let mut scene = self.clone();
        edits.iter().zip(first_fresh..).for_each(|(&(id, edit), fresh)| scene.apply(id, edit, fresh));
        scene
    }

    fn text(&self) -> String {
        format!(
            "<?xml version='1.0'?>\n<scene mark=\"{}\">{}\n</scene>\n",
            self.mark,
            self.under(None, "\n  ")
        )
    }

    fn under(&self, parent: Option<usize>, line: &str) -> String {
        let written = |Node { id, name, values: [x, y], .. }: &Node| {
            let name = name.as_ref().map_or(String::new(), |name| format!(" name=\"{name}\""));
            let [quote, space] = [["'", "\""][id % 2], ["", " ", ""][id % 3]];
            let tag = format!(
                "{line}<node{name} kind='K{id}' {space}x={quote}{x}{quote} y='{y}' text='&amp;{id}' layer='{id}' z='{id}'"
            );
            match self.under(Some(*id), &format!("{line}  ")) {
                inside if inside.is_empty() => format!("{tag}{space}/>"),
                inside => format!("{tag}>{inside}{line}</node>"),
            }
        };
        self.nodes.iter().filter(|node| node.parent == parent).map(written).collect()
    }
}

fn edits(most: usize) -> impl Strategy<Value = Vec<(usize, Edit)>> {
    let others = prop_oneof![Just(Edit::Rename), Just(Edit::Add), Just(Edit::Delete)];
    vec(
        (0..12usize, prop_oneof![(0..2usize).prop_map(Edit::Set), (0..99usize).prop_map(Edit::Move), others]),
        0..=most,
    )
}

fn parents() -> impl Strategy<Value = Vec<usize>> {
    vec(0..99usize, 12)
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::with_cases(300) })]

    #[test]
    fn one_sides_edits_come_through_whole_and_so_do_the_same_edits_on_both(parents in parents(), edits in edits(6)) {
        let base = Scene::new(&parents, false);
        let side = base.edited(&edits, 100);
        let [marked_base, marked_side] = [&base, &side].map(|scene| Scene { mark: 1, ..scene.clone() }.text());
        let [base, side] = [base.text(), side.text()];
        prop_assert_eq!(&clean(&base, &side, &base), &side);
        prop_assert_eq!(&clean(&base, &side, &side), &side);
        prop_assert_eq!(&clean(&base, &side, &marked_base), &marked_side);
        prop_assert_eq!(&clean(&base, &side, &marked_side), &marked_side);
    }

    #[test]
    fn edits_of_different_things_commute(parents in parents(), ours in edits(2), theirs in vec(0..12usize, 1..4)) {
        let base = Scene::new(&parents, true);
        let ours: Vec<_> = ours.into_iter().filter(|(_, edit)| !matches!(edit, Edit::Set(1))).collect();
        let ours = base.edited(&ours, 100);
        let is_kept = |id: &usize| ours.nodes.iter().any(|node| node.id == *id);
        let theirs: Vec<_> = theirs.into_iter().filter(is_kept).map(|id| (id, Edit::Set(1))).collect();
        let merged = clean(&base.text(), &ours.text(), &base.edited(&theirs, 200).text());
        prop_assert_eq!(merged, ours.edited(&theirs, 200).text());
    }

    #[test]
    fn nothing_that_either_side_wrote_is_lost(parents in parents(), ours in edits(5), theirs in edits(5)) {
        let base = Scene::new(&parents, false);
        let sides = [base.edited(&ours, 100), base.edited(&theirs, 200)];
        let (text, problems) = merge(&base.text(), &sides[0].text(), &sides[1].text());
        prop_assert_eq!(text.contains("<<<<<<<"), !problems.is_empty());
        for (side, resolved) in sides.iter().zip(resolutions(&text)) {
            for node in &side.nodes {
                let values = node.values.iter().filter(|value| **value >= 100).map(usize::to_string);
                for written in values.chain(node.name.clone().filter(|name| !name.starts_with('N'))) {
                    prop_assert!(resolved.contains(&written), "{written} is not in\n{text}");
                }
            }
        }
    }
}
