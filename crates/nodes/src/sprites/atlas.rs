use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec2;
use playfield_document::{Code, Diagnostic, Report, did_you_mean};
use playfield_render::Rect;
use playfield_schema::{Props, Text};
use playfield_world::{Asset, Assets, Context, Image, Reader, TextureFilter, open_document};

pub(super) const ENDING: &str = ".atlas.xml";

/// An `.atlas.xml` file: one picture with named parts.
#[derive(Props)]
pub(crate) struct AtlasFile {
    /// The packed picture.
    #[prop(asset = Image)]
    image: Text,
    /// How it is smoothed.
    filter: TextureFilter,
    /// Pixels between regions, for tools that pack it again.
    padding: u32,
    /// Its named parts.
    #[prop(element = "region")]
    regions: Vec<Region>,
}

#[derive(Props)]
struct Region {
    /// What a Sprite's `region` calls it.
    name: Text,
    /// The picture it was packed from, for tools that pack it again.
    #[prop(refers = Source)]
    source: Text,
    /// Its top left corner, in pixels.
    #[prop(attrs = ["x", "y"], min = 0.0)]
    corner: Vec2,
    /// Its size, in pixels.
    #[prop(attrs = ["w", "h"], min = 0.0)]
    size: Vec2,
}

/// An `.atlas.xml` file: one picture with named parts.
pub struct Atlas {
    pub(super) image: Rc<Image>,
    regions: BTreeMap<Text, Rect>,
}

impl Asset for Atlas {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let document = open_document(path, "atlas", assets)?;
        let root = document.root();
        let mut file = AtlasFile::default();
        let mut reader = Reader { assets, report };
        reader.read(root, &mut file, &["formatVersion"]);
        reader.expect_unique_names(root, "region");
        let packed =
            assets.load::<Image>(&file.image, report).map_err(|problem| root.place("image", problem))?;

        let (bounds, mut regions) = (packed.texture.bounds(), BTreeMap::new());
        for (region, element) in file.regions.into_iter().zip(root.children_named("region")) {
            let area = Rect::new(region.corner, region.size);
            if area.max.cmpgt(bounds.max).any() {
                let message = format!(
                    "the region reaches outside the {} x {} image; it is cut to fit",
                    bounds.max.x, bounds.max.y
                );
                report.add_with(|| element.problem("name", Code::BadValue, message));
            }
            regions.entry(region.name).or_insert(area.intersect(bounds));
        }
        let filter = file.filter.chosen().unwrap_or(packed.filter);
        Ok(Self {
            image: Rc::new(Image { texture: packed.texture.clone(), filter, aseprite: None }),
            regions,
        })
    }
}

impl Atlas {
    /// Where a region is in the image. The problem has no place.
    pub fn region(&self, name: &str) -> Result<Rect, Diagnostic> {
        self.regions.get(name).copied().ok_or_else(|| {
            Diagnostic::new(
                Code::UnknownName,
                format!("the atlas has no region {name:?}{}", did_you_mean(name, self.regions.keys())),
            )
        })
    }
}

/// The image that a node's `texture` names, or the placeholder, and the part of it that its `region`
/// does. `None` for a region that the atlas lacks. Mistakes are reported.
pub(crate) fn load_region(
    context: &mut Context<'_>,
    texture: &str,
    region: &str,
) -> Option<(Rc<Image>, Rect)> {
    let image = if texture.ends_with(ENDING) {
        let atlas = context.load::<Atlas>("texture", texture);
        if let Some(atlas) = atlas.as_ref().filter(|_| !region.is_empty()) {
            let part = atlas.region(region).map_err(|problem| context.report_at("region", problem)).ok()?;
            return Some((atlas.image.clone(), part));
        }
        atlas.map(|atlas| atlas.image.clone())
    } else {
        expect_no_region(context, region);
        context.load("texture", texture)
    };
    let image = image.unwrap_or_else(|| Rc::new(Image::placeholder()));
    Some((image.clone(), image.texture.bounds()))
}

pub(super) fn expect_no_region(context: &mut Context<'_>, region: &str) {
    if !region.is_empty() {
        let problem =
            Diagnostic::new(Code::BadValue, "region works only with an .atlas.xml texture; ignoring it");
        context.report_at("region", problem);
    }
}
