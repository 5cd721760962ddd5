//! What the panel shows for a map that has no file: the project's files that would do.

use egui::{Frame, Margin, ScrollArea, Ui};
use playfield_aseprite::{Aseprite, is_aseprite_path};
use playfield_levels::binary::is_binary_world;

use super::starter::starter_tileset;
use super::target::Source;
use crate::Requests;
use crate::look::{self, Icon};
use crate::memo::Memo;
use crate::model::{Change, Content, NodeKey, Outcome, Setting, Usage, Workspace, refusal};

/// The files of one sort, with the workspace's `assets_revision`.
#[derive(Default)]
pub struct Offer(Memo<(Source, u64), Vec<String>>);

impl Offer {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        map: NodeKey,
        source: Source,
        workspace: &Workspace,
        out: &mut Requests,
    ) {
        let files = self.0.get((source, workspace.assets_revision()), || fitting_files(workspace, source));
        let (lack, none, icon) = match source {
            Source::Tileset => {
                ("This map has no tileset.", "None of the project's Aseprite files has one.", Icon::Grid3x3)
            }
            Source::World => {
                ("This map has no world that can be read.", "The project has no .dat world.", Icon::Map)
            }
        };
        ScrollArea::vertical().id_salt("offer").auto_shrink(false).show(ui, |ui| {
            Frame::NONE.inner_margin(Margin::same(12)).show(ui, |ui| {
                ui.label(look::bold(lack));
                ui.weak(if files.is_empty() { none } else { "Choose one of the project's files:" });
                ui.add_space(4.0);
                ui.horizontal_wrapped(|ui| {
                    for path in files.iter().filter(|path| look::button(ui, icon, path).clicked()) {
                        let path = path.clone();
                        out.change("Choose the Map's File", move |it| use_file(it, map, source, &path));
                    }
                });
                if source == Source::Tileset {
                    let button = look::button(ui, Icon::Sparkles, "Make a Starter Tileset");
                    if button
                        .on_hover_text("A new Aseprite file with ground, bricks, planks, spikes and water")
                        .clicked()
                    {
                        out.change("Make a Starter Tileset", move |it| use_starter(it, map));
                    }
                }
            });
        });
    }
}

fn fitting_files(workspace: &Workspace, source: Source) -> Vec<String> {
    let bytes_of = |path| workspace.files().content(path).ok()?.to_bytes();
    let all = workspace.all_files();
    let fitting = all.iter().filter(|&path| match source {
        Source::Tileset => {
            is_aseprite_path(path)
                && workspace.load::<Aseprite>(path).is_ok_and(|file| !file.tilesets.is_empty())
        }
        Source::World => {
            path.to_lowercase().ends_with(".dat") && bytes_of(path).is_some_and(|it| is_binary_world(&it))
        }
    });
    fitting.cloned().collect()
}

fn use_file(workspace: &Workspace, map: NodeKey, source: Source, path: &str) -> Outcome {
    let usage = if source == Source::Tileset { Usage::TILE_MAP } else { Usage::WORLD_MAP };
    Ok(Change::from(workspace.write_settings(&[Setting::new(map, usage.attribute, path)])?))
}

fn use_starter(workspace: &Workspace, map: NodeKey) -> Outcome {
    let taken = workspace.all_files();
    let paths = (1..).map(|number| {
        format!("art/tiles{}.aseprite", if number > 1 { number.to_string() } else { String::new() })
    });
    let path = { paths }
        .find(|path| !taken.iter().any(|other| other.eq_ignore_ascii_case(path)))
        .unwrap_or_default();
    let bytes =
        starter_tileset(workspace.project().size()).to_bytes().map_err(|why| refusal(why.to_string()))?;
    Ok(use_file(workspace, map, Source::Tileset, &path)?.put(&path, Content::Bytes(bytes.into())))
}
