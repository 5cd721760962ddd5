//! What `check` says about the project as it is in the editor, saved or not.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, CursorIcon, FontId, Role, ScrollArea, Sense, TextFormat, Ui, WidgetInfo, vec2};
use playfield_document::Diagnostic;
use playfield_player::{Location, check};
use playfield_world::PROJECT_FILE;

use super::place::Place;
use crate::look::{self, Icon, Palette};
use crate::model::{Workspace, name_of};
use crate::{Host, Requests};

/// Changes that come closer together than this many seconds are checked as one.
const CALM_SECONDS: f64 = 0.3;
const ROW_HEIGHT: f32 = 24.0;

#[derive(Default)]
pub struct Problems {
    /// Errors first. `None` until the first check ends.
    found: Option<Vec<Diagnostic>>,
    running: Option<Receiver<Vec<Diagnostic>>>,
    /// The workspace's revision as last seen.
    seen: Option<u64>,
    /// When the next check may start.
    due: Option<f64>,
}

impl Problems {
    pub fn count(&self) -> usize {
        self.found.as_ref().map_or(0, Vec::len)
    }

    pub fn follow(
        &mut self,
        context: &egui::Context,
        host: &Host,
        workspace: &Workspace,
        _out: &mut Requests,
    ) {
        let now = context.input(|input| input.time);
        if self.seen.replace(workspace.revision()) != Some(workspace.revision()) {
            self.due = Some(now + CALM_SECONDS);
        }
        match self.running.as_ref().map(Receiver::try_recv) {
            Some(Err(TryRecvError::Empty)) => return,
            Some(outcome) => (self.running, self.found) = (None, outcome.ok().or(self.found.take())),
            None => {}
        }
        match self.due.filter(|_| !workspace.is_in_gesture()) {
            Some(due) if now < due => context.request_repaint_after_secs((due - now) as f32),
            Some(_) => (self.due, self.running) = (None, Some(start_check(context.clone(), host, workspace))),
            None => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, _workspace: &Workspace, out: &mut Requests) {
        let found = match &self.found {
            None => return look::empty_panel(ui, Icon::Hourglass, "Checking the project…"),
            Some(found) if found.is_empty() => {
                return look::empty_panel(ui, Icon::CircleCheck, "No problems.");
            }
            Some(found) => found,
        };
        ui.add_space(4.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, found.len(), |ui, shown| {
            found[shown].iter().for_each(|problem| show_row(ui, problem, out));
        });
    }
}

fn start_check(context: egui::Context, host: &Host, workspace: &Workspace) -> Receiver<Vec<Diagnostic>> {
    let ((report, outcome), files, registry) = (channel(), workspace.files().snapshot(), host.registry);
    // Deeply nested scripts need as much stack here as `playfield check` has.
    _ = std::thread::Builder::new().name("check".into()).stack_size(8 << 20).spawn(move || {
        let mut found =
            Location::new(files, PROJECT_FILE).map_or_else(|why| vec![why], |it| check(it, registry()));
        found.sort_by_key(|problem| !problem.is_error());
        _ = report.send(found);
        context.request_repaint();
    });
    outcome
}

fn show_row(ui: &mut Ui, problem: &Diagnostic, out: &mut Requests) {
    let (rect, row) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    row.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, problem.message()));
    let (palette, painter, font) = (Palette::of(ui), ui.painter(), FontId::proportional(13.0));
    if row.hovered() {
        painter.rect_filled(rect.shrink2(vec2(4.0, 0.0)), 4.0, palette.raised);
    }
    let (icon, color) = if problem.is_error() {
        (Icon::CircleX, palette.error)
    } else {
        (Icon::TriangleAlert, palette.warning)
    };
    painter.text(
        rect.left_center() + vec2(18.0, 0.0),
        Align2::CENTER_CENTER,
        icon.unicode(),
        font.clone(),
        color,
    );
    let place = format!("{}:{}", name_of(problem.file()), problem.line());
    let place = painter.text(
        rect.right_center() - vec2(14.0, 0.0),
        Align2::RIGHT_CENTER,
        place,
        font.clone(),
        palette.weak_text,
    );
    let mut words = LayoutJob {
        wrap: TextWrapping::truncate_at_width(place.left() - rect.left() - 46.0),
        ..Default::default()
    };
    words.append(problem.message(), 0.0, TextFormat::simple(font.clone(), palette.text));
    words.append(problem.fix().unwrap_or_default(), 10.0, TextFormat::simple(font, palette.weak_text));
    let words = painter.layout_job(words);
    painter.galley(rect.left_center() + vec2(34.0, -words.size().y / 2.0), words, palette.text);

    let row = row
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_ui(|ui| _ = ui.label(crate::model::sentence_of(problem)));
    if row.clicked() {
        let place = Place { file: problem.file().into(), line: problem.line(), column: problem.column() };
        out.later(move |desk, _| place.go(desk));
    }
}
