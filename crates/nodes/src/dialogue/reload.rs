//! Following a reload in the middle of a conversation.

use std::rc::Rc;

use playfield_schema::NodeId;
use playfield_world::{NodeMut, Project, World};

use super::conversation::{self, Conversation, Stage};
use super::memory::Memory;
use super::model::{Action, Node};
use super::{Dialogue, DialogueBox};

pub(super) fn follow(world: &mut World, _: &Project) {
    let boxes = world.tables.get::<DialogueBox>().into_iter().flat_map(|table| table.iter());
    let talking: Vec<NodeId> =
        boxes.filter(|(.., state)| state.conversation.is_some()).map(|(node, ..)| node).collect();
    for node in talking {
        let Ok(mut dialogue_box) = world.node_mut::<DialogueBox>(node) else { continue };
        let NodeMut { props, state, context } = &mut dialogue_box;
        let Some(conversation) = &mut state.conversation else { continue };
        // Code may have named another file for the next conversation.
        if state.dialogue.as_ref().is_some_and(|own| Rc::ptr_eq(own, &conversation.dialogue))
            && let Ok(dialogue) = context.assets.load(&props.dialogue, context.report)
        {
            conversation.move_to(dialogue);
        }
        conversation.translate(&context.assets.languages, &mut Memory::of(context.systems).borrow_mut());
        conversation::lay_out(&mut dialogue_box);
    }
}

impl Conversation {
    /// Goes on from the same place in another version of its dialogue. In a node that is gone, it
    /// goes on as it would have.
    fn move_to(&mut self, dialogue: Rc<Dialogue>) {
        let earlier = std::mem::replace(&mut self.dialogue, dialogue);
        let mut places = std::mem::take(&mut self.runner.places);
        for (node, next) in &mut places {
            let twin = earlier.nodes_named(&node.name).iter().position(|other| Rc::ptr_eq(other, node));
            let edited = twin.and_then(|twin| self.dialogue.nodes_named(&node.name).get(twin)).cloned();
            if let Some(edited) = edited.filter(|edited| !Rc::ptr_eq(edited, node)) {
                let after_last = next.checked_sub(1).map_or(0, |last| place_after(node, &edited, last));
                self.follow_line(node, &edited);
                *next = self.follow_options(node, &edited).unwrap_or(after_last);
                *node = edited;
            }
        }
        self.runner.places = places;
    }

    fn follow_line(&mut self, old: &Node, new: &Node) {
        let Some(said) = &mut self.said else { return };
        let is_said = |action: &Action| matches!(action, Action::Line(line) if Rc::ptr_eq(line, &said.line));
        if let Some(step) = old.steps.iter().position(|step| is_said(&step.action))
            && let Some(Action::Line(line)) = counterpart(old, new, step).map(|step| &new.steps[step].action)
        {
            said.line = line.clone();
        }
    }

    /// Gives the step to go on at, if options of this node are on offer.
    fn follow_options(&mut self, old: &Node, new: &Node) -> Option<usize> {
        let Stage::Options(offer) = &mut self.stage else { return None };
        let (step, before) = old.steps.iter().enumerate().find_map(|(index, step)| match &step.action {
            Action::Options { choices, .. }
                if choices.iter().any(|one| Rc::ptr_eq(one, &offer.options[0].0)) =>
            {
                Some((index, choices))
            }
            _ => None,
        })?;
        let edited = counterpart(old, new, step);
        match edited.map(|step| &new.steps[step].action) {
            Some(Action::Options { choices, after }) if choices.len() == before.len() => {
                for (choice, said) in &mut offer.options {
                    *choice = choices[before.iter().position(|one| Rc::ptr_eq(one, choice))?].clone();
                    said.line = choice.line.clone();
                }
                Some(*after)
            }
            // They are offered afresh.
            _ => {
                (self.stage, self.is_due) = (Stage::Command, true);
                Some(edited.unwrap_or_else(|| place_after(old, new, step)))
            }
        }
    }
}

/// How many steps two versions of a node end with that are written the same, past those that they start with.
fn shared_end(old: &Node, new: &Node) -> usize {
    fn texts(node: &Node) -> impl DoubleEndedIterator<Item = Option<&str>> {
        node.steps.iter().map(|step| node.source.text().get(step.span.clone()))
    }
    let start = texts(old).zip(texts(new)).take_while(|(old, new)| old == new).count();
    let end = texts(old).rev().zip(texts(new).rev()).take_while(|(old, new)| old == new).count();
    end.min(old.steps.len().min(new.steps.len()) - start)
}

/// The step that an edit has made of one, unless it was deleted.
fn counterpart(old: &Node, new: &Node, step: usize) -> Option<usize> {
    let end = shared_end(old, new);
    match old.steps.len().checked_sub(step)? {
        0 => None,
        from_end if from_end <= end => Some(new.steps.len() - from_end),
        _ => Some(step).filter(|&step| step < new.steps.len() - end),
    }
}

fn place_after(old: &Node, new: &Node, step: usize) -> usize {
    counterpart(old, new, step).map_or_else(|| new.steps.len() - shared_end(old, new), |step| step + 1)
}
