//! The models, sounds and archetypes that a scene names.

use std::collections::BTreeMap;

use glam::{Vec3, vec3};
use playfield_world::{Assets, plain_path};

use super::space::Bounds;
use crate::NewProject;
use crate::names::stem;

const SOUND_ENDINGS: [&str; 4] = [".wav", ".ogg", ".mp3", ".flac"];

/// How far the models that come with the game reach from their middles. Scenes are often passed on
/// without them, and their walls would have gaps if each were taken for a unit cube.
const STOCK_MODELS: [(&str, Vec3); 10] = [
    ("cube", Vec3::splat(0.5)),
    ("default", Vec3::ONE),
    ("floor_tile", vec3(1.9, 0.2, 1.9)),
    ("muzzle_flash", vec3(0.34, 0.95, 0.34)),
    ("pickup_health", vec3(1.0, 1.0, 0.3)),
    ("pickup_key", vec3(0.5, 1.0, 1.0)),
    ("quad", vec3(1.0, 0.0, 1.0)),
    ("sphere", Vec3::ONE),
    ("suzanne", vec3(1.37, 0.98, 0.85)),
    ("wall_tile", vec3(2.0, 2.0, 0.4)),
];

/// The game's assets folder.
pub(super) struct GameFiles<'a> {
    pub assets: &'a mut Assets,
    /// By a folder, its files by their paths in lower case.
    listed: BTreeMap<String, BTreeMap<String, String>>,
    models: BTreeMap<String, Bounds>,
    sounds: BTreeMap<String, Option<String>>,
}

impl<'a> GameFiles<'a> {
    pub fn new(assets: &'a mut Assets) -> Self {
        Self { assets, listed: BTreeMap::new(), models: BTreeMap::new(), sounds: BTreeMap::new() }
    }

    /// A file's real path. The game's own references often have the wrong letter case.
    pub fn find(&mut self, written: &str) -> Option<String> {
        let path = plain_path(written)?;
        if self.assets.folder.locate(&path).is_ok() {
            return Some(path);
        }
        let (top, _) = path.split_once('/')?;
        let listed = self.listed.entry(top.into()).or_insert_with(|| {
            self.assets.folder.files_under(top).into_iter().map(|path| (path.to_lowercase(), path)).collect()
        });
        listed.get(&path.to_lowercase()).cloned()
    }

    fn read(&mut self, written: &str) -> Option<Vec<u8>> {
        let path = self.find(written)?;
        self.assets.folder.read(&path).ok()
    }

    /// The box round a model.
    pub fn model(&mut self, name: &str, project: &mut NewProject) -> Bounds {
        if let Some(known) = self.models.get(name) {
            return *known;
        }
        let bounds = self
            .read(&format!("models/{name}"))
            .and_then(|bytes| bounds_of_model(&bytes))
            .unwrap_or_else(|| {
                let stock = STOCK_MODELS.iter().find(|(own, _)| own.eq_ignore_ascii_case(stem(name)));
                let instead = if stock.is_some() {
                    "that of the game's own model of this name"
                } else {
                    "a unit square"
                };
                project.lose(format_args!(
                    "The model {name:?} is missing or damaged. Its footprint is {instead}."
                ));
                stock.map_or(Bounds::UNIT, |(_, reach)| Bounds::reaching(*reach))
            });
        *self.models.entry(name.into()).or_insert(bounds)
    }

    /// Copies a sound into the project, and gives its path there.
    pub fn sound(&mut self, written: &str, project: &mut NewProject) -> Option<String> {
        if !self.sounds.contains_key(written) {
            let ending = SOUND_ENDINGS.into_iter().find(|ending| written.to_lowercase().ends_with(ending));
            let copy = ending.zip(self.read(written)).map(|(ending, bytes)| {
                let path = project.free_path("sounds", stem(written), ending);
                project.add(&path, bytes);
                path
            });
            if copy.is_none() {
                project.lose(format_args!("The sound {written:?} is missing. What played it is silent."));
            }
            self.sounds.insert(written.into(), copy);
        }
        self.sounds[written].clone()
    }
}

/// A `.symbres` file has four counts, the first two of indices and of vertices, and then those.
fn bounds_of_model(bytes: &[u8]) -> Option<Bounds> {
    let words = bytes.as_chunks::<4>().0;
    let [indices, vertices] =
        [words.first()?, words.get(1)?].map(|count| u32::from_le_bytes(*count) as usize);
    let points = words.get(4..)?.get(indices..)?.as_chunks::<3>().0.get(..vertices)?;
    let points = points.iter().map(|point| Vec3::from(point.map(f32::from_le_bytes)));
    let bounds = Bounds { min: points.clone().reduce(Vec3::min)?, max: points.reduce(Vec3::max)? };
    (bounds.min.abs().max(bounds.max.abs()).cmplt(Vec3::splat(1e5)).all()).then_some(bounds)
}
