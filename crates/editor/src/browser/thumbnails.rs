//! Small pictures of files, drawn by the engine.

use std::collections::BTreeMap;

use egui::{Align2, Color32, ColorImage, FontId, TextureHandle, TextureOptions, Ui, pos2};
use glam::{Affine2, UVec2, Vec2};
use playfield_document::Document;
use playfield_player::FileType;
use playfield_render::{Rect, SoftwareRenderer};
use playfield_schema::{Color, Text};
use playfield_world::{FreeView, Painter};

use crate::look::{self, Palette};
use crate::model::{Stage, Usage, Workspace, scene_of_one_node};

/// The longest side of a picture, in pixels.
const SIDE: f32 = 160.0;
/// What lies further than this from the origin is left out of a picture.
const REACH: f32 = 4096.0;

/// A picture that covers less of its box than this would show as a speck.
const LEAST_COVER: f32 = 0.04;

struct Thumbnail {
    texture: TextureHandle,
    /// What it shows, round the origin.
    area: Rect,
}

/// They are made one to a frame, as they come into view.
#[derive(Default)]
pub struct Thumbnails {
    /// Each with the revision of the assets that it was made from. `None` for a file with nothing to show.
    made: BTreeMap<Text, (u64, Option<Thumbnail>)>,
    stage: Option<(u64, Stage)>,
    painter: Painter,
    last_pass: Option<u64>,
}

impl Thumbnails {
    /// Draws a file's picture as large as fits in `place`, or else the icon of its type.
    pub fn paint(&mut self, ui: &Ui, place: egui::Rect, workspace: &Workspace, path: &str) {
        self.paint_with(ui, ui.painter(), place, workspace, path);
    }

    pub fn paint_with(
        &mut self,
        ui: &Ui,
        painter: &egui::Painter,
        place: egui::Rect,
        workspace: &Workspace,
        path: &str,
    ) {
        let Some(texture) = self.get(ui.ctx(), workspace, path) else {
            let (icon, font) =
                (look::icon_of_file(path).unicode(), FontId::proportional((place.height() * 0.45).max(13.0)));
            painter.text(place.center(), Align2::CENTER_CENTER, icon, font, Palette::of(ui).weak_text);
            return;
        };
        let density = ui.pixels_per_point();
        let fit = (place.size() * density / texture.size_vec2()).min_elem();
        let size = texture.size_vec2() * if fit > 1.0 { fit.floor() } else { fit } / density;
        let corner = ((place.center() - size / 2.0) * density).round() / density;
        let whole = egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        painter.image(texture.id(), egui::Rect::from_min_size(corner, size), whole, Color32::WHITE);
    }

    /// A file's picture. One that is out of date serves until its turn comes.
    pub fn get(
        &mut self,
        context: &egui::Context,
        workspace: &Workspace,
        path: &str,
    ) -> Option<TextureHandle> {
        let (revision, pass) = (workspace.assets_revision(), Some(context.cumulative_pass_nr()));
        if has_picture(path) && self.made.get(path).is_none_or(|(made_at, _)| *made_at != revision) {
            if self.last_pass == pass || workspace.is_in_gesture() {
                context.request_repaint();
            } else {
                let options =
                    TextureOptions { magnification: egui::TextureFilter::Nearest, ..TextureOptions::LINEAR };
                let load =
                    |(image, area)| Thumbnail { texture: context.load_texture(path, image, options), area };
                let thumbnail = self.draw(workspace, path).map(load);
                self.made.insert(path.into(), (revision, thumbnail));
                self.last_pass = pass;
            }
        }
        Some(self.made.get(path)?.1.as_ref()?.texture.clone())
    }

    /// The box that a file's picture takes round its origin, once the picture is made.
    pub fn area_of(&self, path: &str) -> Option<Rect> {
        Some(self.made.get(path)?.1.as_ref()?.area)
    }

    fn draw(&mut self, workspace: &Workspace, path: &str) -> Option<(ColorImage, Rect)> {
        let (document, revision) = (document_for(workspace, path)?, workspace.assets_revision());
        self.stage.take_if(|(made_at, _)| *made_at != revision);
        let new =
            || (revision, Stage::new(workspace.world().registry().clone(), workspace.new_assets(), None));
        let (_, stage) = self.stage.get_or_insert_with(new);
        stage.rebuild(None, Some(&document));
        let area = if FileType::of_name(path) == Some(FileType::Scene) {
            Rect::new(Vec2::ZERO, workspace.project().size().as_vec2())
                .transformed(stage.world().scene().view().inverse())
        } else {
            stage.preview(|world, _| world.scene_mut().settings.background = Some(Color::CLEAR));
            drawn_area(&mut self.painter, stage)?
        };
        let scale = (SIDE / area.size().max_element()).min(1.0);
        let to_target = Affine2::from_scale(Vec2::splat(scale)) * Affine2::from_translation(-area.min);
        let view = FreeView { size: (area.size() * scale).round().as_uvec2().max(UVec2::ONE), to_target };
        let picture = SoftwareRenderer::default().picture(self.painter.paint_free(stage.world(), view, true));
        let image = ColorImage::from_rgba_unmultiplied(
            [picture.width as usize, picture.height as usize],
            &picture.pixels,
        );
        let covered = image.pixels.iter().filter(|pixel| pixel.a() > 0).count();
        (covered as f32 >= image.pixels.len() as f32 * LEAST_COVER).then_some((image, area))
    }
}

fn has_picture(path: &str) -> bool {
    matches!(FileType::of_name(path), Some(FileType::Scene | FileType::Component)) || node_for(path).is_some()
}

/// The node that draws a file. Its name alone says which, since this is asked for each row in each frame.
fn node_for(path: &str) -> Option<Usage> {
    let draws = |usage: &Usage| {
        [Usage::SPRITE, Usage::ANIMATED_SPRITE].contains(usage) || Usage::MAPS.contains(usage)
    };
    Usage::by_name(path).filter(draws)
}

fn document_for(workspace: &Workspace, path: &str) -> Option<Document> {
    let Some(usage) = node_for(path) else {
        return workspace.document_at(path).ok().as_deref().cloned();
    };
    scene_of_one_node(usage.attributes(path)).ok()
}

/// The box round all that a stage draws near its origin.
fn drawn_area(painter: &mut Painter, stage: &Stage) -> Option<Rect> {
    let view = FreeView {
        size: UVec2::splat(2 * REACH as u32),
        to_target: Affine2::from_translation(Vec2::splat(REACH)),
    };
    let extent = painter.paint_free(stage.world(), view, false).extent()?;
    Some(Rect::new(extent.min - REACH, extent.size()))
}
