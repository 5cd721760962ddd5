use playfield_document::{Diagnostic, Report};
use playfield_schema::Props;
use playfield_world::{Asset, Assets, Reader, open_document};

/// A `.material.xml` file: what bodies are made of.
#[derive(Props, Clone, Copy, Debug, PartialEq)]
pub struct PhysicsMaterial {
    /// How much a surface grips: 0 is ice.
    #[prop(default = 0.6, min = 0.0, max = 1000.0)]
    pub friction: f32,
    /// How much it bounces, from 0 to 1.
    #[prop(min = 0.0, max = 1.0)]
    pub restitution: f32,
    /// Kilograms for each square metre.
    #[prop(default = 1.0, min = 0.0, max = 1e6)]
    pub density: f32,
}

impl Asset for PhysicsMaterial {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let (document, mut material) = (open_document(path, "material", assets)?, Self::default());
        Reader { assets, report }.read(document.root(), &mut material, &["formatVersion"]);
        Ok(material)
    }
}
