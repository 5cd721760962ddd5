use super::UserData;

/// A row of the timeline. Its pictures are the [`Cel`](super::Cel)s that name it.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// Not necessarily unique.
    pub name: String,
    /// What it holds.
    pub kind: LayerKind,
    /// The index of the group it is in.
    pub parent: Option<usize>,
    /// Its own eye in the timeline. A hidden group hides its layers whatever this says.
    pub visible: bool,
    /// Whether it is the opaque layer behind all others.
    pub background: bool,
    /// Whether it is only there to trace over. Such a layer is never drawn.
    pub reference: bool,
    /// How it mixes with what lies beneath.
    pub blend_mode: BlendMode,
    /// From 0, unseen, to 255.
    pub opacity: u8,
    /// An id that survives renaming and reordering, if the file keeps them.
    pub uuid: Option<[u8; 16]>,
    /// The notes on it.
    pub user_data: UserData,
}

impl Layer {
    /// A visible, opaque image layer outside any group.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            name: String::new(),
            kind: LayerKind::Image,
            parent: None,
            visible: true,
            background: false,
            reference: false,
            blend_mode: BlendMode::Normal,
            opacity: u8::MAX,
            uuid: None,
            user_data: UserData::default(),
        }
    }
}

/// What a layer holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LayerKind {
    /// Cels of pixels.
    #[default]
    Image,
    /// Other layers.
    Group,
    /// Cels of tiles.
    Tilemap {
        /// An index into [`Aseprite::tilesets`](super::Aseprite::tilesets).
        tileset: usize,
    },
}

/// How a layer's colours mix with those beneath.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BlendMode {
    /// Covers them.
    #[default]
    Normal,
    /// The product, which darkens.
    Multiply,
    /// The inverted product of the inverses, which lightens.
    Screen,
    /// Multiplies where they are dark and screens where they are light.
    Overlay,
    /// The lower of each channel.
    Darken,
    /// The higher of each channel.
    Lighten,
    /// Divides them by the layer's inverse.
    ColorDodge,
    /// Divides their inverse by the layer, and inverts that.
    ColorBurn,
    /// Multiplies where the layer is dark and screens where it is light.
    HardLight,
    /// A gentler hard light.
    SoftLight,
    /// The distance between the two.
    Difference,
    /// A gentler difference.
    Exclusion,
    /// Takes only the layer's hue.
    Hue,
    /// Takes only the layer's saturation.
    Saturation,
    /// Takes the layer's hue and saturation.
    Color,
    /// Takes only the layer's luminosity.
    Luminosity,
    /// The sum.
    Addition,
    /// Takes the layer away from them.
    Subtract,
    /// Divides them by the layer.
    Divide,
}

impl BlendMode {
    /// Every mode, in the order the format numbers them.
    pub const ALL: [Self; 19] = [
        Self::Normal,
        Self::Multiply,
        Self::Screen,
        Self::Overlay,
        Self::Darken,
        Self::Lighten,
        Self::ColorDodge,
        Self::ColorBurn,
        Self::HardLight,
        Self::SoftLight,
        Self::Difference,
        Self::Exclusion,
        Self::Hue,
        Self::Saturation,
        Self::Color,
        Self::Luminosity,
        Self::Addition,
        Self::Subtract,
        Self::Divide,
    ];
}
