//! Selecting, moving, turning and scaling with the pointer and the arrow keys.

use std::rc::Rc;

use egui::{Align2, CursorIcon, Event, Key, Modifiers, PointerButton, Popup, Pos2, vec2};
use glam::{Affine2, Vec2};

use super::drag::{Drag, set_changed};
use super::handles::Handles;
use super::moment::Moment;
use super::movers::Movers;
use super::picking::{self, Chooser};
use super::sight::Sight;
use super::tool_handles::{Part, ToolHandles};
use super::{View, ink, kinds};
use crate::Requests;
use crate::memo::Memo;
use crate::model::NodeKey;

/// A press becomes a drag once the pointer has gone this many points.
const DRAG_DISTANCE: f32 = 3.0;
const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::NEG_X),
    (Key::ArrowRight, Vec2::X),
    (Key::ArrowUp, Vec2::NEG_Y),
    (Key::ArrowDown, Vec2::Y),
];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    #[default]
    Select,
    Move,
    Rotate,
    Scale,
}

#[derive(Default)]
pub struct Tools {
    pub tool: Tool,
    press: Option<Press>,
    /// The last press was in the viewport, so the arrow keys are its own.
    has_keys: bool,
    grips: Memo<(Moment, Tool, f32), Grips>,
    /// What a click would select, if that is not selected.
    hovered: Memo<(Moment, Pos2, Affine2), Option<NodeKey>>,
}

/// The primary button is down.
struct Press {
    /// In the world, so that the view may move meanwhile.
    start: Vec2,
    /// The workspace's. A drag cannot go on once its file has changed under it.
    revision: u64,
    drag: Option<Drag>,
}

/// What the selection can be taken hold of by.
#[derive(Clone)]
struct Grips {
    movers: Option<Rc<Movers>>,
    handles: Option<Rc<Handles>>,
}

impl Grips {
    fn handle_at(&self, view: View<'_>, place: Pos2) -> Option<(&Rc<Handles>, usize)> {
        self.handles.as_ref().and_then(|handles| Some((handles, handles.at(view, place)?)))
    }

    fn part_at(&self, view: View<'_>, tool: Tool, place: Pos2) -> Option<Part> {
        ToolHandles::new(view, tool, self.movers.as_ref()?).at(place)
    }
}

impl Tools {
    /// Says whether it has used a click, which then opens no menu.
    pub fn work(&mut self, view: View<'_>, sight: &mut Sight, out: &mut Requests) -> bool {
        let (workspace, zoom) = (view.workspace, view.surface.zoom());
        let find = || Grips {
            movers: Movers::of(workspace.stage(), workspace.selection()).map(Rc::new),
            handles: Handles::of_selection(workspace, zoom)
                .filter(|_| self.tool == Tool::Select)
                .map(Rc::new),
        };
        let grips = self.grips.get((Moment::of(workspace), self.tool, zoom), find).clone();
        let was_dragging = self.is_dragging();
        self.notice_press(view);
        self.show_grips(view, &grips, sight);
        self.follow_press(view, &grips, sight, out);
        self.nudge(view, &grips, out);
        was_dragging || remove_point(view, &grips, out)
    }

    fn is_dragging(&self) -> bool {
        self.press.as_ref().is_some_and(|press| press.drag.is_some())
    }

    fn notice_press(&mut self, View { ui, surface, workspace, .. }: View<'_>) {
        let press = |event: &Event| match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => Some(pos),
            _ => None,
        };
        if let Some(place) = ui.input(|input| input.events.iter().find_map(press)) {
            let response = &surface.response;
            self.has_keys =
                response.rect.contains(place) && (response.hovered() || response.is_pointer_button_down_on());
            // A press that closes a menu does nothing else.
            let is_wanted = self.has_keys && !Popup::is_any_open(ui.ctx());
            self.press = is_wanted.then(|| Press {
                start: surface.to_world(place),
                revision: workspace.revision(),
                drag: None,
            });
        }
        let is_cancelled = ui.input(|input| input.key_pressed(Key::Escape));
        self.press
            .take_if(|press| is_cancelled || press.drag.is_some() && press.revision != workspace.revision());
    }

    fn follow_press(&mut self, view: View<'_>, grips: &Grips, sight: &mut Sight, out: &mut Requests) {
        let Some(mut press) = self.press.take() else { return };
        let (place, is_down, is_released) = view.ui.input(|input| {
            (input.pointer.latest_pos(), input.pointer.primary_down(), input.pointer.primary_released())
        });
        let start = view.surface.to_screen(press.start);
        if press.drag.is_none() && place.is_some_and(|place| place.distance(start) >= DRAG_DISTANCE) {
            press.revision = view.workspace.revision();
            press.drag = Some(self.begin_drag(view, grips, sight, start, out));
        }
        match (&mut press.drag, place) {
            (Some(drag), Some(place)) if is_down || is_released => {
                drag.follow(view, press.start, view.surface.to_world(place), out);
                if is_released {
                    drag.finish(view, press.start, view.surface.to_world(place), sight, out);
                }
            }
            (None, _) if is_released => click(view, grips, sight, start, out),
            _ => {}
        }
        self.press = is_down.then_some(press);
    }

    fn begin_drag(
        &self,
        view: View<'_>,
        grips: &Grips,
        sight: &mut Sight,
        start: Pos2,
        out: &mut Requests,
    ) -> Drag {
        if let Some((handles, index)) = grips.handle_at(view, start) {
            return Drag::Handle(handles.clone(), index);
        }
        let (workspace, chooser) = (view.workspace, Chooser::new(view.workspace));
        let (hits, part) = (picking::under(view, sight, start), grips.part_at(view, self.tool, start));
        let has_selection = self.tool != Tool::Select
            || part.is_some()
            || hits.iter().any(|&hit| chooser.is_in_selection(hit));
        if let Some(movers) = grips.movers.clone().filter(|_| has_selection) {
            return Drag::of(self.tool, movers, part.unwrap_or(Part::Whole));
        }
        let is_adding = is_adding(view);
        let is_scenery = |key| {
            workspace.outline().get(key).is_some_and(|row| kinds::is_scenery(workspace.world(), row.node))
        };
        let chosen =
            hits.first().and_then(|&hit| chooser.choice(hit)).filter(|&key| !is_adding && !is_scenery(key));
        let Some(movers) = Movers::of(workspace.stage(), chosen.as_slice()) else {
            return Drag::Box { is_adding };
        };
        out.select(chosen);
        Drag::of(self.tool, movers.into(), Part::Whole)
    }

    /// Draws the handles, and shows what a press would take hold of.
    fn show_grips(&mut self, view: View<'_>, grips: &Grips, sight: &mut Sight) {
        let is_free = !self.is_dragging() && !view.ui.input(|input| input.key_down(Key::Space));
        let place = view.surface.response.hover_pos().filter(|_| is_free);
        let handle = place.and_then(|place| grips.handle_at(view, place));
        let part = place.and_then(|place| grips.part_at(view, self.tool, place));
        if let Some(place) = place.filter(|_| handle.is_none() && part.is_none()) {
            let find = || {
                let chooser = Chooser::new(view.workspace);
                let hit = picking::under(view, sight, place).first().copied();
                hit.and_then(|hit| chooser.choice(hit)).filter(|&key| !chooser.is_selected(key))
            };
            let hovered =
                *self.hovered.get((Moment::of(view.workspace), place, view.surface.transform), find);
            hovered.into_iter().for_each(|node| sight.draw_hovered(view, node));
        }
        grips.movers.iter().for_each(|movers| ToolHandles::new(view, self.tool, movers).draw(view, part));
        grips.handles.iter().for_each(|handles| handles.draw(view, handle.map(|(_, index)| index)));
        if let Some((handles, index)) = handle {
            view.ui.ctx().set_cursor_icon(handles.cursor(index));
            let corner = view.surface.response.rect.left_bottom() + vec2(6.0, -6.0);
            handles
                .hint(index)
                .into_iter()
                .for_each(|hint| ink::badge(view, corner, Align2::LEFT_BOTTOM, hint));
        } else if part.is_some() {
            view.ui.ctx().set_cursor_icon(CursorIcon::Move);
        }
    }

    fn nudge(&self, view: View<'_>, grips: &Grips, out: &mut Requests) {
        let (is_taken, has_dialog) =
            view.ui.memory(|memory| (memory.focused().is_some(), memory.top_modal_layer().is_some()));
        let is_listening = (self.has_keys || view.surface.response.hovered()) && !is_taken && !has_dialog;
        let is_free = self.press.is_none() && !Popup::is_any_open(view.ui.ctx());
        let Some(movers) = grips.movers.as_ref().filter(|_| is_listening && is_free) else { return };
        let presses = |keys, key| view.ui.input_mut(|input| input.count_and_consume_key(keys, key)) as f32;
        let step = |(key, way)| {
            way * (view.snap.cell * presses(Modifiers::SHIFT, key) + presses(Modifiers::NONE, key))
        };
        let by: Vec2 = ARROWS.into_iter().map(step).sum();
        if by != Vec2::ZERO {
            set_changed("Nudge", movers.shifted(by).0, view.workspace, out);
        }
    }
}

fn is_adding(view: View<'_>) -> bool {
    view.ui.input(|input| input.modifiers.shift || input.modifiers.command)
}

fn click(view: View<'_>, grips: &Grips, sight: &mut Sight, place: Pos2, out: &mut Requests) {
    let (is_listing, is_double) = view
        .ui
        .input(|input| (input.modifiers.alt, input.pointer.button_double_clicked(PointerButton::Primary)));
    if is_listing {
        return;
    }
    if let Some((handles, index)) = grips.handle_at(view, place) {
        if handles.adds_point(index) {
            set_changed(
                handles.action(index),
                handles.dragged(index, Vec2::ZERO, view.snap).0,
                view.workspace,
                out,
            );
        }
        return;
    }
    let (chooser, hit) = (Chooser::new(view.workspace), picking::under(view, sight, place).first().copied());
    let choose = if is_double && !is_adding(view) { Chooser::deeper } else { Chooser::choice };
    let chosen = hit.and_then(|hit| choose(&chooser, hit));
    let kept = if is_adding(view) { view.workspace.selection() } else { &[] };
    let added = chosen.filter(|key| !kept.contains(key));
    out.select(kept.iter().copied().filter(|&key| Some(key) != chosen).chain(added));
}

fn remove_point(view: View<'_>, grips: &Grips, out: &mut Requests) -> bool {
    let place =
        view.surface.response.interact_pointer_pos().filter(|_| view.surface.response.secondary_clicked());
    match place
        .and_then(|place| grips.handle_at(view, place))
        .and_then(|(handles, index)| handles.without(index))
    {
        Some(Ok(setting)) => out.set("Remove Point", vec![setting]),
        Some(Err(why)) => out.tell(why),
        None => return false,
    }
    true
}
