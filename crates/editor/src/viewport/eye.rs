//! Where the viewport looks, and panning and zooming it.

use egui::{CursorIcon, Event, Key, MouseWheelUnit, Response, Ui};
use glam::{Affine2, Vec2};
use playfield_render::Rect;

use super::surface::{area_of, vec};

/// The display's pixels for each unit of the world. From 1 up they are whole, so pixel art is crisp.
#[rustfmt::skip]
const STEPS: [f32; 23] = [
    1. / 64., 1. / 32., 1. / 16., 1. / 12., 1. / 8., 1. / 6., 1. / 4., 1. / 3., 1. / 2., 3. / 4.,
    1., 2., 3., 4., 5., 6., 8., 12., 16., 24., 32., 48., 64.,
];
/// Framing something small zooms no further than this.
const CLOSEST_FIT: f32 = 8.0;
/// How much of the window a framed area may fill.
const FILL: f32 = 0.94;
/// Fingers must spread by this factor, or scroll this many points, for one step.
const PINCH_STEP: f32 = 1.25;
const SCROLL_STEP: f32 = 50.0;

/// The viewport's part of the window.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub area: egui::Rect,
    /// The display's pixels for each point.
    pub density: f32,
}

impl Default for Window {
    fn default() -> Self {
        Self { area: egui::Rect::ZERO, density: 1.0 }
    }
}

impl Window {
    /// The part of the world that it shows.
    pub fn shown(self, to_screen: Affine2) -> Rect {
        area_of(self.area).transformed(to_screen.inverse())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Eye {
    pub center: Vec2,
    /// The window's points for each unit of the world.
    pub zoom: f32,
}

impl Eye {
    /// The closest crisp look that shows all of an area.
    pub fn showing(area: Rect, window: Window) -> Self {
        let fit = (area_of(window.area).size() * FILL / area.size().max(Vec2::ONE)).min_element();
        let pixels = fit.min(CLOSEST_FIT) * window.density;
        let pixels = if pixels >= 1.0 { pixels.floor() } else { pixels.max(STEPS[0]) };
        Self { center: area.center(), zoom: pixels / window.density }
    }

    /// From the world to the window's points. The origin lies on a whole pixel.
    pub fn to_screen(self, Window { area, density }: Window) -> Affine2 {
        let origin = ((vec(area.center()) - self.center * self.zoom) * density).round() / density;
        Affine2::from_translation(origin) * Affine2::from_scale(Vec2::splat(self.zoom))
    }

    /// Zooms in by some steps, or out. What is `still` points from the middle stays where it is.
    pub fn step(&mut self, steps: i32, still: Vec2, density: f32) {
        let mut pixels = self.zoom * density;
        for _ in 0..steps.unsigned_abs() {
            let closer = STEPS.into_iter().find(|&step| step > pixels * 1.01);
            let further = STEPS.into_iter().rfind(|&step| step < pixels * 0.99);
            pixels = if steps > 0 { closer } else { further }.unwrap_or(pixels);
        }
        let zoom = pixels / density;
        *self = Self { center: self.center + still / self.zoom - still / zoom, zoom };
    }
}

/// Reads pans and zooms from the pointer.
#[derive(Default)]
pub(super) struct Steering {
    is_panning: bool,
    /// Scrolling that has not yet come to a whole step of zoom.
    part_of_step: f32,
}

impl Steering {
    /// Moves the eye, and says whether a pan has the pointer.
    pub fn steer(&mut self, ui: &Ui, response: &Response, eye: &mut Eye, window: Window) -> bool {
        let has_space = !ui.ctx().text_edit_focused() && ui.input(|input| input.key_down(Key::Space));
        let was_panning = self.is_panning;
        ui.input(|input| {
            let pointer = &input.pointer;
            if was_panning {
                eye.center -= vec(pointer.delta().to_pos2()) / eye.zoom;
            }
            let begins = pointer.any_pressed() && (pointer.middle_down() || has_space);
            self.is_panning = pointer.any_down() && (was_panning || begins && response.hovered());
            if let Some(place) = pointer.hover_pos().filter(|_| response.contains_pointer()) {
                input.events.iter().for_each(|event| self.scroll(event, eye));
                let steps = self.part_of_step.trunc();
                self.part_of_step -= steps;
                eye.step(steps as i32, vec(place) - vec(window.area.center()), window.density);
            }
        });
        if self.is_panning {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if has_space && response.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        was_panning || self.is_panning
    }

    /// A wheel turns by lines and zooms; a trackpad moves by points and pans.
    fn scroll(&mut self, event: &Event, eye: &mut Eye) {
        let (pan, zoom) = match *event {
            Event::Zoom(factor) if factor > 0.0 => (Vec2::ZERO, factor.log(PINCH_STEP)),
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, modifiers, .. } if modifiers.command => {
                (Vec2::ZERO, delta.y / SCROLL_STEP)
            }
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => (vec(delta.to_pos2()), 0.0),
            Event::MouseWheel { delta, modifiers, .. } if modifiers.shift => {
                (Vec2::X * (delta.x + delta.y) * SCROLL_STEP, 0.0)
            }
            Event::MouseWheel { delta, .. } => (Vec2::X * delta.x * SCROLL_STEP, delta.y),
            _ => return,
        };
        eye.center -= pan / eye.zoom;
        self.part_of_step = if self.part_of_step * zoom < 0.0 { zoom } else { self.part_of_step + zoom };
    }
}
