//! The strip that tells about the chosen file.

use egui::{Label, RichText, Sense, Ui, vec2};
use playfield_document::Source;
use playfield_nodes::audio::Sound;
use playfield_player::FileType;
use playfield_schema::Text;
use playfield_world::Image;

use super::Thumbnails;
use crate::look::{self, Palette};
use crate::memo::Memo;
use crate::model::{Workspace, name_of};

pub(super) const HEIGHT: f32 = 92.0;
const MAX_LINES: usize = 3;

/// The lines about a file, by its path and the assets' revision.
#[derive(Default)]
pub(super) struct Preview(Memo<(Text, u64), Vec<String>>);

impl Preview {
    pub fn show(&mut self, ui: &mut Ui, path: &Text, thumbnails: &mut Thumbnails, workspace: &Workspace) {
        let lines = self.0.get((path.clone(), workspace.assets_revision()), || describe(workspace, path));
        ui.horizontal_centered(|ui| {
            let (place, _) = ui.allocate_exact_size(vec2(76.0, 76.0), Sense::hover());
            ui.painter().rect_filled(place, 4.0, Palette::of(ui).well);
            thumbnails.paint(ui, place.shrink(4.0), workspace, path);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.add_space(6.0);
                ui.add(Label::new(look::bold(name_of(path))).truncate());
                for line in lines.iter().take(MAX_LINES) {
                    ui.add(Label::new(RichText::new(line).size(12.0).weak()).truncate());
                }
            });
        });
    }
}

fn describe(workspace: &Workspace, path: &str) -> Vec<String> {
    let lines = match FileType::of_name(path) {
        Some(FileType::Image | FileType::Aseprite) => {
            workspace.load::<Image>(path).map(|image| describe_image(&image))
        }
        Some(FileType::Sound) => workspace.load::<Sound>(path).map(|sound| {
            let channels = if sound.channels() == 1 { "mono" } else { "stereo" };
            vec![
                format!("{:.2} seconds", sound.duration()),
                format!("{} Hz, {channels}", sound.sample_rate()),
            ]
        }),
        Some(FileType::Scene | FileType::Component) => workspace.document_at(path).map(|document| {
            vec![look::count(document.root().descendants().filter(|it| it.name() == "node").count(), "node")]
        }),
        Some(
            FileType::Script | FileType::Shader | FileType::Yarn | FileType::Data | FileType::Translations,
        ) => {
            let bytes = workspace.files().content(path).map(|content| content.to_bytes().unwrap_or_default());
            bytes.and_then(|bytes| Source::decode(path, bytes)).map(|source| {
                let lines = source
                    .text()
                    .lines()
                    .map(str::trim)
                    .filter(|it| !it.is_empty() && !it.starts_with("--!"));
                lines.take(MAX_LINES).map(|line| line.chars().take(120).collect()).collect()
            })
        }
        _ => Ok(Vec::new()),
    };
    let size =
        workspace.files().folder().join(path).metadata().map(|it| format!("{} KiB", it.len().div_ceil(1024)));
    lines.unwrap_or_else(|problem| vec![problem.message().into()]).into_iter().chain(size).collect()
}

fn describe_image(image: &Image) -> Vec<String> {
    let mut lines = vec![format!("{} × {} pixels", image.texture.size().x, image.texture.size().y)];
    if let Some(file) = image.aseprite.as_ref().filter(|file| file.frames.len() > 1) {
        lines.push(look::count(file.frames.len(), "frame"));
        lines.extend(
            (!file.tags.is_empty())
                .then(|| Vec::from_iter(file.tags.iter().map(|tag| tag.name.as_str())).join(", ")),
        );
    }
    lines
}
