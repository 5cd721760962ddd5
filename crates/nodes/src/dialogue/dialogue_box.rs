use std::rc::Rc;

use glam::{Vec2, vec2};
use playfield_render::Font;
use playfield_schema::{Color, Props, Text};
use playfield_world::{Canvas, Category, Declaration, Gizmos, Kind, Languages, NodeMut, Result};

use super::conversation::{self, Conversation, Said, Stage};
use super::memory::Memory;
use super::{Dialogue, controls};
use crate::ui::Theme;

/// Plays a conversation: who speaks, each line typed out, and options to choose from. Its place is
/// its top left, and it neither turns nor scales.
#[derive(Props, Clone, Debug)]
#[non_exhaustive]
pub struct DialogueBox {
    /// A `.dialogue.xml` or `.yarn` file. A change holds from the next start.
    #[prop(asset = File)]
    pub dialogue: Text,
    /// The node that it starts at; empty for the file's choice.
    pub start_node: Text,
    /// Its width in pixels.
    #[prop(default = 600.0, min = 16.0)]
    pub box_width: f32,
    /// Its height in pixels. It grows for what does not fit.
    #[prop(default = 140.0, min = 16.0)]
    pub box_height: f32,
    /// Characters a second; 0 shows a line at once.
    #[prop(default = 40.0, min = 0.0)]
    pub type_speed: f32,
    /// Pixels to the em.
    #[prop(default = 20.0, min = 4.0)]
    pub text_size: f32,
    /// A TrueType, OpenType or BMFont file; empty for its theme's, or else the built-in font.
    #[prop(asset = Font)]
    pub box_font: Text,
    /// A `.theme.xml` file whose font, frame and sounds it takes, to match the controls.
    #[prop(asset = File)]
    pub theme: Text,
    /// Pixels between its edge and the text.
    #[prop(default = 14.0, min = 0.0)]
    pub box_padding: f32,
    /// Pixels more at the left of the text: room for a portrait.
    #[prop(min = 0.0)]
    pub text_indent: f32,
    /// The colour behind the text.
    #[prop(default = Color { a: 0xe6, ..Color::hex(0x10121c) })]
    pub box_color: Color,
    /// The colour of lines and options.
    #[prop(default = Color::hex(0xf0f0f0))]
    pub text_color: Color,
    /// The colour of the speaker's name.
    #[prop(default = Color::hex(0xffd26e))]
    pub name_color: Color,
    /// The colour of the picked option, and of the mark that asks for more.
    #[prop(default = Color::hex(0x78c8ff))]
    pub pick_color: Color,
    /// Starts at its first update.
    #[prop(default = true)]
    pub box_autostart: bool,
    /// Is visible, with its children, only while it plays.
    #[prop(default = true)]
    pub hide_when_done: bool,
}

/// What a box has loaded, and the conversation that it is playing.
#[derive(Default)]
pub struct DialogueState {
    pub(super) dialogue: Option<Rc<Dialogue>>,
    pub(super) font: Option<Rc<Font>>,
    pub(super) theme: Option<Rc<Theme>>,
    pub(super) conversation: Option<Box<Conversation>>,
    /// It has had its first update, or code has started it before that.
    pub(super) has_begun: bool,
}

impl DialogueState {
    fn said(&self) -> Option<&Said> {
        self.conversation.as_ref()?.said.as_ref()
    }

    fn of_said<T: Default>(&self, get: impl Fn(&Said) -> T) -> T {
        self.said().map(get).unwrap_or_default()
    }

    fn of_conversation<T: Default>(&self, get: impl Fn(&Conversation) -> T) -> T {
        self.conversation.as_deref().map(get).unwrap_or_default()
    }
}

impl Kind for DialogueBox {
    type State = DialogueState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Ui);
        kind.each_step(controls::update);
        kind.on_join(|world, node| crate::ui::share_pointer(world, node, controls::covers));
        kind.event("onLine", "A line begins. Carries its text.").carries("string");
        kind.event("onOptions", "Options are offered. Carries the list of their texts.")
            .carries("{ string }");
        kind.event("onChosen", "An option was chosen. Carries its place in that list, from 1.")
            .carries("number");
        kind.event("onCommand", "A command other than wait was reached. Carries its text.").carries("string");
        kind.event("onFinished", "The conversation is over.");
        declare_properties(kind);
        kind.method(
            "start",
            ["node"],
            "Starts afresh, at a node or else at `startNode`.",
            |dialogue_box, (node,): (Option<Text>,)| Self::start(dialogue_box, node.as_deref()),
        );
        kind.method("stop", [], "Ends the conversation.", |dialogue_box, ()| {
            Self::stop(dialogue_box);
            Ok(())
        });
        kind.method(
            "hold",
            [],
            "Keeps it where it is, and from the player, until `continue()`.",
            |dialogue_box, ()| {
                Self::hold(dialogue_box);
                Ok(())
            },
        );
        kind.method(
            "continue",
            [],
            "Ends a hold, and goes past the line, command or wait.",
            |dialogue_box, ()| {
                Self::go_on(dialogue_box);
                Ok(())
            },
        );
        kind.method(
            "choose",
            ["option"],
            "Chooses one of `options`, counted from 1.",
            |dialogue_box, (option,): (usize,)| Self::choose(dialogue_box, option),
        );
    }

    fn prepare(dialogue_box: &mut NodeMut<'_, Self>) {
        let NodeMut { props, state, context } = dialogue_box;
        state.theme = (!props.theme.is_empty()).then(|| context.load("theme", &props.theme)).flatten();
        state.font = Some(match &state.theme {
            Some(theme) if props.box_font.is_empty() => theme.loaded_font.clone(),
            _ => context.font("boxFont", &props.box_font),
        });
        let loaded: Option<Rc<Dialogue>> =
            (!props.dialogue.is_empty()).then(|| context.load("dialogue", &props.dialogue)).flatten();
        if let Some(dialogue) = &loaded {
            if state.dialogue.as_ref().is_none_or(|known| !Rc::ptr_eq(known, dialogue)) {
                Memory::of(context.systems).borrow_mut().declare(dialogue);
            }
            // Code sets the file and the node one at a time, so they need agree only at the start.
            if context.origin().is_some() && !props.start_node.is_empty() {
                _ = dialogue
                    .expect_node(&props.start_node)
                    .map_err(|problem| context.report_at("startNode", problem));
            }
        }
        state.dialogue = loaded;
        conversation::lay_out(dialogue_box);
    }

    fn draw(&self, state: &DialogueState, canvas: &mut Canvas<'_>) {
        if let Some(conversation) = &state.conversation {
            canvas.keep_upright();
            conversation.page.draw(self, state.theme.as_deref(), conversation, canvas);
        }
    }

    fn gizmo(&self, _: &DialogueState, gizmos: &mut Gizmos<'_>) {
        let (upright, size) = (gizmos.to_world().matrix2.inverse(), vec2(self.box_width, self.box_height));
        let corners = [Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)];
        gizmos.ring(&corners.map(|corner| upright * corner), self.pick_color);
    }
}

fn declare_properties(kind: &mut Declaration<'_, DialogueBox>) {
    kind.read_only("playing", "A conversation is under way.", |_, state| state.conversation.is_some());
    kind.read_only("held", "It waits for `continue()`.", |_, state| state.of_conversation(|now| now.is_held));
    kind.read_only("typing", "A line is still being typed out.", |_, state| {
        state.of_conversation(Conversation::is_typing)
    });
    kind.read_only("currentNode", "The name of the dialogue's node that it is in.", |_, state| {
        state.of_conversation(|now| now.runner.node_name())
    });
    kind.read_only("text", "All of the latest line.", |_, state| {
        state.of_said(|said| said.words.text.clone())
    });
    kind.read_only("speaker", "Who says the latest line, as it is shown.", |_, state| {
        state.of_said(|said| said.words.speaker.clone())
    });
    kind.read_only(
        "speakerId",
        "The speaker as the file has it, without an @: the same in every language.",
        |_, state| {
            state.of_said(|said| {
                Text::from(Languages::key_in(&said.line.speaker).unwrap_or(&said.line.speaker))
            })
        },
    );
    kind.read_only("tags", "The latest line's Yarn tags, without their #.", |_, state| {
        state.of_said(|said| said.line.tags.clone())
    });
    kind.read_only("options", "The texts of the options on offer.", |_, state| {
        state.of_conversation(Conversation::option_texts)
    });
    kind.read_only("pick", "The highlighted option, from 1; 0 when none is on offer.", |_, state| {
        state.of_conversation(|now| if let Stage::Options(offer) = &now.stage { offer.pick + 1 } else { 0 })
    });
}

impl DialogueBox {
    /// Starts afresh, at a node or else at [`DialogueBox::start_node`].
    pub fn start(dialogue_box: &mut NodeMut<'_, Self>, node: Option<&str>) -> Result<()> {
        if dialogue_box.props.dialogue.is_empty() {
            return Err("the box has no dialogue to start".into());
        }
        conversation::start(dialogue_box, node);
        Ok(())
    }

    /// Ends the conversation, if there is one.
    pub fn stop(dialogue_box: &mut NodeMut<'_, Self>) {
        if dialogue_box.state.conversation.is_some() {
            conversation::finish(dialogue_box);
        }
    }

    /// Keeps it where it is, and from the player, until [`DialogueBox::go_on`].
    pub fn hold(dialogue_box: &mut NodeMut<'_, Self>) {
        if let Some(conversation) = &mut dialogue_box.state.conversation {
            conversation.is_held = true;
        }
    }

    /// Ends a hold, and goes past the line, command or wait. Scripts call it `continue`.
    pub fn go_on(dialogue_box: &mut NodeMut<'_, Self>) {
        let Some(conversation) = &mut dialogue_box.state.conversation else { return };
        (conversation.is_held, conversation.is_fresh) = (false, true);
        if !matches!(conversation.stage, Stage::Options(_)) {
            conversation.runner.silent_steps = 0;
            conversation::advance(dialogue_box);
        }
    }

    /// Chooses one of the options on offer, counted from 1. This ends a hold.
    pub fn choose(dialogue_box: &mut NodeMut<'_, Self>, option: usize) -> Result<()> {
        let Some(Conversation { stage: Stage::Options(offer), is_held, is_fresh, .. }) =
            dialogue_box.state.conversation.as_deref_mut()
        else {
            return Err("no options are on offer".into());
        };
        let count = offer.options.len();
        if !(1..=count).contains(&option) {
            return Err(format!("there is no option {option}: {count} are on offer, counted from 1").into());
        }
        (offer.pick, *is_held, *is_fresh) = (option - 1, false, true);
        conversation::advance(dialogue_box);
        Ok(())
    }
}
