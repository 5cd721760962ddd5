//! A conversation in a box, from its start to its end.

use std::rc::Rc;

use playfield_document::Code;
use playfield_schema::Text;
use playfield_world::{Context, Emitter, Languages, NodeMut, Random, TIME_SLACK, World};

use super::expression::Scope;
use super::memory::Memory;
use super::model::{Choice, Line};
use super::page::Page;
use super::runner::{Beat, Runner};
use super::wording::Words;
use super::{Dialogue, DialogueBox};

pub struct Conversation {
    pub dialogue: Rc<Dialogue>,
    pub runner: Runner,
    random: Random,
    pub stage: Stage,
    /// The latest line.
    pub said: Option<Said>,
    /// The language that its words are in.
    locale: Text,
    pub page: Page,
    pub is_held: bool,
    /// It goes on when this step's updates are over, and their events have been heard.
    pub is_due: bool,
    /// Code has just moved it on, so the press that led to that is not meant for it.
    pub is_fresh: bool,
    /// Seconds since the stage began.
    pub age: f64,
}

pub enum Stage {
    /// With how many characters have been typed.
    Line(f64),
    Options(Offer),
    Command,
    /// For this many seconds.
    Wait(f64),
}

pub struct Offer {
    pub options: Vec<(Rc<Choice>, Said)>,
    pub pick: usize,
}

pub struct Said {
    pub line: Rc<Line>,
    pub words: Words,
    /// For its expressions, so that dice fall the same way when it is shown in another language.
    seed: u64,
}

impl Conversation {
    pub fn is_typing(&self) -> bool {
        let Stage::Line(typed) = self.stage else { return false };
        self.said.as_ref().is_some_and(|said| said.words.text.chars().nth(whole(typed)).is_some())
    }

    pub fn option_texts(&self) -> Vec<Text> {
        let Stage::Options(offer) = &self.stage else { return Vec::new() };
        offer.options.iter().map(|(_, said)| said.words.text.clone()).collect()
    }

    fn say(&mut self, line: Rc<Line>, languages: &Languages, memory: &mut Memory) -> Said {
        let seed = self.random.bits();
        Said { words: Words::of(&line, languages, &mut Scope::new(&self.dialogue, memory, seed)), line, seed }
    }

    /// Takes the picked option, if there is one, and runs to the next beat. False at the end.
    fn advance(&mut self, context: &mut Context<'_>, memory: &mut Memory) -> bool {
        let dialogue = self.dialogue.clone();
        let mut scope = Scope::new(&dialogue, memory, self.random.bits());
        if let Stage::Options(offer) = &self.stage {
            self.runner.choose(&offer.options[offer.pick].0, &mut scope);
            context.emit("onChosen", offer.pick + 1);
            self.said = None;
        }
        // A listener may hold the box, so a command that has one is a stage of its own.
        let is_heard = context.events.is_heard(Emitter::Node(context.node), "onCommand");
        let beat = loop {
            match context.report.ok(self.runner.next(&mut scope)) {
                Some(Beat::Command(_)) if !is_heard => {}
                beat => break beat.unwrap_or(Beat::End),
            }
        };
        self.stage = match beat {
            Beat::Line(line) => {
                let said = self.say(line, &context.assets.languages, memory);
                context.emit("onLine", self.said.insert(said).words.text.clone());
                Stage::Line(0.0)
            }
            Beat::Options(choices) => {
                let languages = &context.assets.languages;
                let worded =
                    |choice: Rc<Choice>| (choice.clone(), self.say(choice.line.clone(), languages, memory));
                Stage::Options(Offer { options: choices.into_iter().map(worded).collect(), pick: 0 })
            }
            Beat::Command(text) => {
                context.emit("onCommand", text);
                Stage::Command
            }
            Beat::Wait(seconds) => Stage::Wait(seconds),
            Beat::End => return false,
        };
        if let Stage::Options(_) = self.stage {
            context.emit("onOptions", self.option_texts());
        }
        (self.is_due, self.age) = (matches!(self.stage, Stage::Command), 0.0);
        true
    }

    pub fn translate(&mut self, languages: &Languages, memory: &mut Memory) {
        let was_typing = self.is_typing();
        let options = match &mut self.stage {
            Stage::Options(offer) => &mut offer.options[..],
            Stage::Line(typed) if !was_typing => {
                *typed = f64::INFINITY;
                &mut []
            }
            _ => &mut [],
        };
        for said in options.iter_mut().map(|(_, said)| said).chain(&mut self.said) {
            said.words = Words::of(&said.line, languages, &mut Scope::new(&self.dialogue, memory, said.seed));
        }
        self.locale = languages.locale().into();
    }
}

/// How many characters are wholly typed.
pub fn whole(typed: f64) -> usize {
    (typed + TIME_SLACK) as usize
}

/// A file that could not be read has been reported, and starts nothing.
pub fn start(dialogue_box: &mut NodeMut<'_, DialogueBox>, node: Option<&str>) {
    let NodeMut { props, state, context } = dialogue_box;
    let Some(dialogue) = state.dialogue.clone() else { return };
    let name = [node.unwrap_or(""), &props.start_node].into_iter().find(|name| !name.is_empty());
    let (mut runner, mut random) = (Runner::default(), Random::new(context.random.bits()));
    let memory = Memory::of(context.systems);
    let entered = runner.enter(
        name.unwrap_or(dialogue.start()),
        &mut Scope::new(&dialogue, &mut memory.borrow_mut(), random.bits()),
    );
    // The file's own start was checked with the file.
    if let Some(problem) = entered.err().filter(|problem| name.is_some() || problem.code() == Code::Limit) {
        let origin = context.tree.origin(context.node).filter(|_| node.is_none());
        context
            .report
            .add(origin.into_iter().fold(problem, |problem, at| at.element().place("startNode", problem)));
    }
    state.has_begun = true;
    state.conversation = Some(Box::new(Conversation {
        dialogue,
        runner,
        random,
        stage: Stage::Command,
        said: None,
        locale: context.assets.languages.locale().into(),
        page: Page::default(),
        is_held: false,
        is_due: false,
        is_fresh: true,
        age: 0.0,
    }));
    set_visible(dialogue_box, true);
    advance(dialogue_box);
}

pub fn advance(dialogue_box: &mut NodeMut<'_, DialogueBox>) {
    let NodeMut { props, state, context } = dialogue_box;
    let Some(conversation) = &mut state.conversation else { return };
    let memory = Memory::of(context.systems);
    if !conversation.advance(context, &mut memory.borrow_mut()) {
        return finish(dialogue_box);
    }
    if let (Stage::Line(typed), 0.0) = (&mut conversation.stage, props.type_speed) {
        *typed = f64::INFINITY;
    }
    lay_out(dialogue_box);
}

pub fn finish(dialogue_box: &mut NodeMut<'_, DialogueBox>) {
    dialogue_box.state.conversation = None;
    set_visible(dialogue_box, false);
    dialogue_box.context.emit("onFinished", ());
}

pub fn set_visible(NodeMut { props, context, .. }: &mut NodeMut<'_, DialogueBox>, visible: bool) {
    if props.hide_when_done {
        context.tree.common_mut(context.node).visible = visible;
    }
}

pub fn lay_out(NodeMut { props, state, context }: &mut NodeMut<'_, DialogueBox>) {
    let (Some(conversation), Some(font)) = (&mut state.conversation, &state.font) else { return };
    let middle = context.screen_transform().translation.y + props.box_height / 2.0;
    let grows_up = middle > context.assets.project.height as f32 / 2.0;
    conversation.page = Page::new(props, state.theme.as_deref(), conversation, font, grows_up);
    context.report_missing_glyph(conversation.page.missing());
}

/// Moves on each conversation that is due, and follows a switch of language. True if one has
/// stopped at a command, and goes on at the next call once that has been heard.
pub fn move_conversations_on(world: &mut World) -> bool {
    if world.systems.get::<Memory>().is_none() {
        return false;
    }
    let is_due = |conversation: &Conversation| conversation.is_due && !conversation.is_held;
    let locale = world.assets.languages.locale();
    let boxes = world.tables.get::<DialogueBox>().into_iter().flat_map(|table| table.iter());
    let waiting: Vec<_> = boxes
        .filter(|(.., state)| {
            state.conversation.as_ref().is_some_and(|now| is_due(now) || now.locale != locale)
        })
        .map(|(node, ..)| node)
        .collect();
    let mut has_more = false;
    for node in waiting {
        let Ok(mut dialogue_box) = world.node_mut::<DialogueBox>(node) else { continue };
        let NodeMut { state, context, .. } = &mut dialogue_box;
        let Some(conversation) = &mut state.conversation else { continue };
        if conversation.locale != context.assets.languages.locale() {
            conversation.translate(&context.assets.languages, &mut Memory::of(context.systems).borrow_mut());
        }
        if is_due(conversation) {
            advance(&mut dialogue_box)
        } else {
            lay_out(&mut dialogue_box)
        }
        has_more |= dialogue_box.state.conversation.as_deref().is_some_and(is_due);
    }
    has_more
}
