//! The current scene, drawn by the engine, and the tools that work on it.

mod picture;
mod surface;

use std::collections::BTreeMap;

use egui::Ui;
use glam::Vec2;
use playfield_schema::Text;

use crate::Requests;
use crate::commands::Group;
use crate::model::Workspace;
use crate::painting::Painting;
use picture::Picture;
use surface::Eye;
pub use surface::Surface;

pub const COMMANDS: &[Group] = &[];

#[derive(Default)]
pub struct Viewport {
    /// Where each tab looks.
    eyes: BTreeMap<Text, Eye>,
    picture: Picture,
    /// From the world to the window's points, as last shown.
    to_screen: glam::Affine2,
}

impl Viewport {
    pub fn show(&mut self, ui: &mut Ui, painting: &mut Painting, workspace: &Workspace, out: &mut Requests) {
        let Some(path) = workspace.path() else { return };
        let eye = self.eyes.entry(path.clone()).or_insert(Eye { center: Vec2::new(160.0, 90.0), zoom: 2.0 });
        let surface = Surface::allocate(ui, *eye);
        self.to_screen = surface.transform;
        self.picture.show(ui, &surface, workspace.stage());
        painting.use_tool(ui, &surface, workspace, out);
    }

    /// Where a point of the world is in the window.
    pub fn place_on_screen(&self, point: Vec2) -> egui::Pos2 {
        self.to_screen.transform_point2(point).to_array().into()
    }
}
