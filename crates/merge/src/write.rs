//! Writes the merged file, with one side winning every conflict.

use std::collections::{BTreeMap, BTreeSet};

use crate::family::Family;
use crate::lines::{self, Draft};
use crate::placement::{Dispute, Placement};
use crate::tree::{Item, indent_in};
use crate::{BASE, OURS, SIDES, attributes, changed_side, order, other, settings, settle};

enum Step {
    /// A member, and whether its order among its siblings is disputed.
    Open(usize, bool),
    /// A member, and its indentation.
    Close(usize, String),
}

struct Writer<'f, 't, 'a> {
    family: &'f Family<'t, 'a>,
    winner: usize,
    placement: Placement,
    draft: Draft,
    /// A stack rather than recursion, since files may nest deeply.
    steps: Vec<Step>,
    /// The indentation of each element that is open.
    indents: Vec<String>,
}

pub(crate) fn draft(family: &Family<'_, '_>, winner: usize) -> Draft {
    let (placement, draft) = (Placement::of(family, winner), Draft::default());
    let mut writer = Writer { family, winner, placement, draft, steps: Vec::new(), indents: Vec::new() };
    let children = writer.children(0);
    writer.enter(0, String::new(), children);
    while let Some(step) = writer.steps.pop() {
        match step {
            Step::Open(member, is_disputed) => writer.open(member, is_disputed),
            Step::Close(member, indent) => writer.close(member, &indent),
        }
    }
    writer.draft
}

impl<'t, 'a> Writer<'_, 't, 'a> {
    /// Merges a part of a member's layout.
    fn layout<T: Copy + PartialEq>(&self, member: usize, part: impl Fn(&Item<'a>) -> Option<T>) -> Option<T> {
        settle(self.family.items(member).map(|item| part(item?)))
    }

    fn item(&self, member: usize) -> &'t Item<'a> {
        let items = self.family.items(member);
        items[self.winner].or(items[other(self.winner)]).expect("a member that is written is in a side")
    }

    fn children(&mut self, member: usize) -> Vec<Step> {
        let lists = self.family.children(member);
        let wanted = |child: usize| self.placement.parents[child] == Some(member);
        let rank = |child: usize| {
            let item = self.item(child);
            item.element.map_or(item.text, |element| &element.document().text()[element.span()])
        };
        let mut children = order::merge(&lists, self.winner, wanted, rank);
        let namesakes = self.namesakes(&lists);
        // Only the winner's is kept, unless the winner has the loser's too, under another name.
        children
            .retain(|child| !namesakes.contains(child) || self.family.items(*child)[self.winner].is_some());
        let is_disputed = order::is_disputed(&lists);
        let rival =
            if is_disputed { order::merge(&lists, other(self.winner), wanted, rank) } else { Vec::new() };
        namesakes.iter().for_each(|&child| self.placement.disputes[child] = Some(Dispute::Namesake));
        let step = |(at, child)| Step::Open(child, is_disputed && rival.get(at) != Some(&child));
        children.into_iter().enumerate().map(step).collect()
    }

    /// The children that have a name which the other side gave to a different one. Paths and
    /// overrides would reach only one of the two.
    fn namesakes(&self, lists: &[Vec<usize>; 3]) -> BTreeSet<usize> {
        let mut holders = BTreeMap::<u64, [Vec<usize>; 3]>::default();
        let has_changed = lists.iter().any(|list| *list != lists[BASE]);
        for (version, list) in lists.iter().enumerate().filter(|_| has_changed) {
            let items = list.iter().filter_map(|&child| Some((child, self.family.items(child)[version]?)));
            for (child, item) in items.filter(|(_, item)| item.is_named) {
                holders.entry(item.label).or_default()[version].push(child);
            }
        }
        let parents = &self.placement.parents;
        let rivals = holders.values().filter_map(|holders| match holders.each_ref().map(Vec::as_slice) {
            [[], &[ours], &[theirs]] if ours != theirs && parents[ours] == parents[theirs] => {
                Some([ours, theirs])
            }
            _ => None,
        });
        rivals.flatten().collect()
    }

    fn enter(&mut self, member: usize, indent: String, children: Vec<Step>) {
        self.indents.push(indent.clone());
        self.steps.push(Step::Close(member, indent));
        self.steps.extend(children.into_iter().rev());
    }

    fn open(&mut self, member: usize, is_disputed: bool) {
        let (item, start) = (self.item(member), self.draft.text.len());
        let (before, outer) = (self.layout(member, |item| Some(item.before)), self.indents.last());
        let outer = outer.map_or("", String::as_str);
        // In a disputed place, only the winner's own indentation fits.
        before
            .filter(|_| self.placement.disputes[member].is_none())
            .unwrap_or(item.before)
            .write(outer, &mut self.draft.text);
        let indent = indent_in(&self.draft.text[start..]).unwrap_or(outer).to_owned();
        if let Some(dispute) = self.placement.disputes[member] {
            self.draft.note(dispute.explain(&item.described(), self.winner));
        } else if is_disputed {
            self.draft.note("the two sides put these in different orders".into());
        }
        let items = self.family.items(member);
        if item.element.is_none() {
            return self.text(items.map(|version| version.map(|own| own.text)), item);
        }
        let tags = items.map(|version| version.map(Item::tag));
        self.draft.text.extend(["<", settle(tags).unwrap_or_default()]);
        let parent = self.placement.parents[member].filter(|_| item.tag() == settings::ELEMENT);
        let clashes = settings::clashes(self.family.items(parent.unwrap_or(member)), item.tag());
        attributes::write(items, self.winner, &clashes, &indent, &mut self.draft);

        let children = self.children(member);
        let when_empty =
            self.layout(member, |item| item.children.is_empty().then_some(item.closing.is_some()));
        let is_open = !children.is_empty() || when_empty.unwrap_or(true);
        let tag_end =
            self.layout(member, |item| Some(item.tag_end).filter(|_| item.closing.is_some() == is_open));
        self.draft.text.push_str(tag_end.unwrap_or(item.tag_end));
        if is_open {
            self.enter(member, indent, children);
        }
    }

    fn text(&mut self, texts: [Option<&str>; 3], item: &Item<'_>) {
        if SIDES.iter().any(|&side| texts[side].is_none()) {
            return self.draft.text.push_str(item.text);
        }
        let texts = texts.map(Option::unwrap_or_default);
        match changed_side(&texts) {
            Some(side) => self.draft.text.push_str(texts[side]),
            None => {
                let [ours, theirs] = lines::merge(texts);
                self.draft.note(format!("both sides changed {}", item.described()));
                self.draft.text += &if self.winner == OURS { ours } else { theirs }.text;
            }
        }
    }

    fn close(&mut self, member: usize, indent: &str) {
        self.indents.pop();
        if let Some((space, end_tag)) = self.layout(member, |item| item.closing) {
            space.write(indent, &mut self.draft.text);
            self.draft.text.push_str(end_tag);
        }
    }
}
