use std::hash::BuildHasher;
use std::rc::Rc;

use glam::Vec2;
use playfield_document::{Code, Diagnostic};
use playfield_render::Rect;
use playfield_schema::{Props, Text};
use playfield_world::{Canvas, Category, Context, Declaration, Image, ImagePath, Kind, NodeMut};
use rustc_hash::FxBuildHasher;

use super::{Shown, atlas, shown, slices};

/// Draws an image, centred on its place.
#[derive(Props, Clone, Debug, PartialEq)]
pub struct Sprite {
    /// An image, an atlas, or an Aseprite file: its first frame, or all of them with `#sheet` after the path.
    #[prop(asset = Image)]
    pub texture: Text,
    /// The part of an atlas to draw.
    pub region: Text,
    /// The Aseprite layers or groups to draw, separated by commas; empty for those that are visible.
    pub layers: Text,
    /// The Aseprite slice whose pivot goes on its place.
    pub pivot_slice: Text,
    /// An Aseprite nine-patch slice to draw, instead of the whole image.
    pub nine_slice: Text,
    /// The size that the nine-patch is stretched to; 0 for the slice's own.
    #[prop(attrs = ["nineWidth", "nineHeight"], min = 0.0)]
    pub nine_size: Vec2,
}

/// What a [`Sprite`]'s properties come to.
#[derive(Clone)]
pub struct Picture {
    image: Rc<Image>,
    source: Rect,
    /// Where it is drawn, in the node's space.
    place: Rect,
    /// The part of `source` that stretches, measured from its corner.
    nine_patch_center: Option<Box<Rect>>,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        let Self { image, source, place, nine_patch_center } = self;
        Rc::ptr_eq(image, &other.image)
            && (source, place, nine_patch_center) == (&other.source, &other.place, &other.nine_patch_center)
    }
}

impl Kind for Sprite {
    type State = Option<Picture>;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Graphics);
        kind.shares_rows(|Self { texture, region, layers, pivot_slice, nine_slice, nine_size }| {
            let size = nine_size.to_array().map(f32::to_bits);
            FxBuildHasher.hash_one((texture, region, layers, pivot_slice, nine_slice, size))
        });
        shown::declare(kind);
        kind.read_only("size", "The size of its picture, before scaling.", |_, picture| {
            picture.as_ref().map_or(Vec2::ZERO, |picture| picture.place.size())
        });
    }

    fn prepare(sprite: &mut NodeMut<'_, Self>) {
        *sprite.state = sprite.props.picture(&mut sprite.context);
    }

    fn draw(&self, picture: &Option<Picture>, canvas: &mut Canvas<'_>) {
        let Some(Picture { image, source, place, nine_patch_center }) = picture else { return };
        let Some(center) = nine_patch_center else {
            return canvas.image(&image.texture, image.filter, *source, *place);
        };
        for (source, part) in slices::nine_patch(*source, **center, place.size()) {
            canvas.image(
                &image.texture,
                image.filter,
                source,
                Rect { min: place.min + part.min, max: place.min + part.max },
            );
        }
    }
}

impl Picture {
    fn centered(image: Rc<Image>, source: Rect) -> Self {
        Self { image, source, place: Rect::new(-source.size() / 2.0, source.size()), nine_patch_center: None }
    }

    pub(super) fn shown(&self) -> Option<Shown<'_>> {
        let stretch = self.place.size() / self.source.size();
        let corner = self.place.min - self.source.min * stretch;
        Some(Shown { file: self.image.aseprite.as_deref()?, frame: 0, corner, stretch })
    }

    pub(super) fn pivot(&self) -> Vec2 {
        Vec2::ZERO - self.place.min
    }

    fn placeholder() -> Self {
        let image = Rc::new(Image::placeholder());
        Self::centered(image.clone(), image.texture.bounds())
    }
}

impl Sprite {
    fn picture(&self, context: &mut Context<'_>) -> Option<Picture> {
        if self.texture.is_empty() {
            return None;
        }
        if self.texture.ends_with(atlas::ENDING) {
            let (image, source) = atlas::load_region(context, &self.texture, &self.region)?;
            return Some(Picture::centered(image, source));
        }
        atlas::expect_no_region(context, &self.region);
        let image = match self.layers.as_str() {
            "" => context.load::<Image>("texture", &self.texture),
            layers => {
                context.load("texture", &ImagePath { layers, ..ImagePath::parse(&self.texture) }.to_string())
            }
        };
        let Some(image) = image else { return Some(Picture::placeholder()) };
        let mut picture = Picture::centered(image.clone(), image.texture.bounds());
        let file = image.aseprite.as_deref();
        slices::check_layers(context, file, &self.layers);
        let pivot =
            slices::find(context, file, "pivotSlice", &self.pivot_slice).and_then(|slice| slice.key_at(0));
        if let Some(key) =
            slices::find(context, file, "nineSlice", &self.nine_slice).and_then(|slice| slice.key_at(0))
        {
            if key.center.is_none() {
                let problem =
                    Diagnostic::new(Code::BadValue, "the slice is not a nine-patch; all of it is stretched");
                context.report_at(
                    "nineSlice",
                    problem.help("tick 9-Slices in the slice's properties in Aseprite"),
                );
            }
            picture.source = slices::to_rect(key.bounds);
            picture.nine_patch_center = key.center.map(|center| Box::new(slices::to_rect(center)));
            let size = Vec2::select(self.nine_size.cmpgt(Vec2::ZERO), self.nine_size, picture.source.size());
            picture.place = Rect::new(-size / 2.0, size);
        }
        if let Some(key) = pivot {
            let stretch = picture.place.size() / picture.source.size();
            picture.place =
                Rect::new((picture.source.min - slices::pivot(key)) * stretch, picture.place.size());
        }
        Some(picture)
    }
}
