//! What time and the player do to a box in each step.

use glam::Vec2;
use playfield_schema::NodeId;
use playfield_world::{Control, Input, Key, MouseButton, NodeMut, STEP_SECONDS, TIME_SLACK, World};

use super::DialogueBox;
use super::conversation::{self, Conversation, Stage};
use crate::ui::{Cue, is_pointer_taken};

/// It keeps real time, so a game may stop its own clock for a conversation.
pub fn update(dialogue_box: &mut NodeMut<'_, DialogueBox>, _dt: f64) {
    if !std::mem::replace(&mut dialogue_box.state.has_begun, true) {
        conversation::set_visible(dialogue_box, false);
        if dialogue_box.props.box_autostart {
            conversation::start(dialogue_box, None);
        }
    }
    let NodeMut { props, state, context } = dialogue_box;
    let Some(conversation) = &mut state.conversation else { return };
    let is_fresh = std::mem::take(&mut conversation.is_fresh);
    if !is_fresh && !conversation.is_held && context.tree.is_shown(context.node) {
        let pointer = context.input.pointer() - context.screen_transform().translation;
        let cue = take_input(conversation, context.input, (!is_pointer_taken(context)).then_some(pointer));
        if let Some((theme, cue)) = state.theme.as_ref().zip(cue) {
            theme.play(cue, context);
        }
    }
    conversation.age += STEP_SECONDS;
    match &mut conversation.stage {
        Stage::Line(typed) if props.type_speed == 0.0 => *typed = f64::INFINITY,
        Stage::Line(typed) => *typed += f64::from(props.type_speed) * STEP_SECONDS,
        Stage::Wait(seconds) => conversation.is_due = conversation.age + TIME_SLACK >= *seconds,
        Stage::Options(_) | Stage::Command => {}
    }
}

pub fn covers(world: &mut World, node: NodeId, point: Vec2) -> bool {
    world.node_mut::<DialogueBox>(node).is_ok_and(|NodeMut { state, context, .. }| {
        let point = point - context.screen_transform().translation;
        state.conversation.as_ref().is_some_and(|conversation| conversation.page.area.contains(point))
    })
}

/// A press only makes the conversation due, so scripts that see the same press still find it playing.
/// Gives the sound that goes with what the player did.
fn take_input(conversation: &mut Conversation, input: &Input, pointer: Option<Vec2>) -> Option<Cue> {
    let pressed = |action: &str, keys: &[Key]| {
        let by_key = keys.iter().any(|key| input.went_down(&Control::Key(*key)));
        !input.typing.is_taken && (input.action(action).just_pressed || by_key)
    };
    let is_inside = pointer.is_some_and(|pointer| conversation.page.area.contains(pointer));
    let clicked = |button| is_inside && input.went_down(&Control::Mouse(button));
    let [is_click, wheel_up, wheel_down] =
        [MouseButton::Left, MouseButton::WheelUp, MouseButton::WheelDown].map(clicked);
    let is_accepted = pressed("ui_accept", &[Key::Space, Key::Enter, Key::KeypadEnter]);
    let is_typing = conversation.is_typing();
    match &mut conversation.stage {
        Stage::Line(typed) if is_accepted || is_click => {
            *typed = f64::INFINITY;
            conversation.is_due = !is_typing;
            None
        }
        Stage::Options(offer) => {
            let (page, count) = (&mut conversation.page, offer.options.len());
            let step =
                isize::from(pressed("ui_down", &[Key::Down])) - isize::from(pressed("ui_up", &[Key::Up]));
            if step != 0 {
                offer.pick = (offer.pick + count).saturating_add_signed(step) % count;
                page.bring_into_view(offer.pick);
            }
            page.scroll_by(isize::from(wheel_down) - isize::from(wheel_up));
            if let Some(pointer) = pointer.filter(|_| input.is_down(&Control::Mouse(MouseButton::Left))) {
                page.drag_scroll_bar(pointer);
            }
            let is_pointing = is_click || wheel_up || wheel_down || input.pointer_moved();
            let pointed = pointer.filter(|_| is_pointing).and_then(|pointer| page.row_at(pointer));
            offer.pick = page.nearest_in_view(pointed.unwrap_or(offer.pick));
            conversation.is_due = is_accepted || is_click && pointed.is_some();
            if conversation.is_due { Some(Cue::Press) } else { (step != 0).then_some(Cue::Focus) }
        }
        _ => None,
    }
}
