//! Which members a draft has, and under which parents.

use crate::family::Family;
use crate::{BASE, changed_side, other, side_name};

/// Why a member is in one draft's place and not the other's.
#[derive(Clone, Copy)]
pub(crate) enum Dispute {
    Deleted,
    Moved,
    Namesake,
}

impl Dispute {
    pub fn explain(self, what: &str, winner: usize) -> String {
        let (winner, loser) = (side_name(winner), side_name(other(winner)));
        match self {
            Self::Deleted => format!("{what} was changed in {winner} and deleted in {loser}"),
            Self::Namesake => format!("both sides now have something else as {what}"),
            Self::Moved => format!("{what} is here in {winner}, and {loser} moved it elsewhere"),
        }
    }
}

pub(crate) struct Placement {
    /// `None` for a member that is deleted.
    pub parents: Vec<Option<usize>>,
    pub disputes: Vec<Option<Dispute>>,
}

impl Placement {
    pub fn of(family: &Family<'_, '_>, winner: usize) -> Self {
        let (parents, disputes) = (0..family.len()).map(|member| place(family, member, winner)).unzip();
        let mut placement = Self { parents, disputes };
        placement.rescue(family, winner);
        placement
    }

    /// The loser may have deleted a parent, or moved two nodes into each other. What the winner has
    /// there goes back to where the winner has it, with the whole branch around it.
    fn rescue(&mut self, family: &Family<'_, '_>, winner: usize) {
        let (members, is_reached) = (&family.of_items[winner], self.reached());
        let home = |member: usize| family.parents(member)[winner].unwrap_or(0);
        let is_deleted = |member| matches!(family.items(member), items if items[BASE].is_some() && items[other(winner)].is_none());
        let mut is_needed = vec![false; family.len()];
        for &member in members.iter().rev().filter(|member| !is_reached[**member]) {
            if is_needed[member] || self.parents[member].is_some() {
                if self.parents[member].is_some_and(|parent| parent != home(member)) {
                    self.disputes[member] = Some(Dispute::Moved);
                }
                (self.parents[member], is_needed[home(member)]) = (Some(home(member)), true);
            }
        }
        for &member in members.iter().filter(|member| is_deleted(**member)) {
            let is_inside = is_deleted(home(member));
            if is_inside && self.parents[home(member)].is_some() {
                self.parents[member] = Some(home(member));
            }
            self.disputes[member] = (!is_inside).then_some(Dispute::Deleted);
        }
    }

    fn reached(&self) -> Vec<bool> {
        let mut children = vec![Vec::new(); self.parents.len()];
        for (member, parent) in self.parents.iter().enumerate().skip(1) {
            parent.iter().for_each(|&parent| children[parent].push(member));
        }
        let (mut is_reached, mut waiting) = (vec![false; children.len()], vec![0]);
        while let Some(member) = waiting.pop() {
            is_reached[member] = true;
            waiting.append(&mut children[member]);
        }
        is_reached
    }
}

fn place(family: &Family<'_, '_>, member: usize, winner: usize) -> (Option<usize>, Option<Dispute>) {
    let (items, parents) = (family.items(member), family.parents(member));
    match (items[BASE], items[winner], items[other(winner)]) {
        (Some(_), None, _) => (None, None),
        (Some(base), Some(kept), None) => {
            let is_changed = kept.surface() != base.surface() || parents[winner] != parents[BASE];
            (parents[winner].filter(|_| is_changed), None)
        }
        _ => match changed_side(&parents) {
            Some(side) => (parents[side], None),
            None => (parents[winner], Some(Dispute::Moved)),
        },
    }
}
