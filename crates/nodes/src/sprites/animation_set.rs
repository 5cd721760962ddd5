use std::rc::Rc;

use glam::{UVec2, uvec2};
use playfield_aseprite::{Aseprite, Direction, Tag, is_aseprite_path};
use playfield_document::{Code, Diagnostic, Element, Report, did_you_mean};
use playfield_schema::{Props, Text};
use playfield_world::{
    Asset, Assets, Image, ImagePath, REPEAT_COUNTS_PASSES_SINCE, Reader, format_version, open_document,
};

use super::animation::{Animation, Cells, PlayMode};

/// Frames shorter than this are made this long, so that no step passes countless of them.
const SHORTEST_FRAME_SECONDS: f64 = 0.001;

/// An `.anim.xml` file. An AnimatedSprite describes its own animations in the same words.
#[derive(Props)]
pub(crate) struct SheetAnimations {
    /// The sheet of the animations that name none of their own.
    #[prop(asset = Image)]
    pub texture: Text,
    /// Cells across the sheet.
    #[prop(default = 1, min = 1)]
    pub columns: u32,
    /// Cells down the sheet.
    #[prop(default = 1, min = 1)]
    pub rows: u32,
    /// Pixels around the cells.
    #[prop(min = 0.0)]
    pub margin: f32,
    /// Pixels between the cells.
    #[prop(min = 0.0)]
    pub spacing: f32,
    /// The animation to start with; else the first.
    pub autoplay: Text,
    /// The animations.
    #[prop(element = "animation")]
    pub animations: Vec<Animation>,
}

/// An animation ready to play.
pub(super) struct Clip {
    pub name: Text,
    /// `None` when no sheet is named.
    pub image: Option<Rc<Image>>,
    pub cells: Cells,
    pub first_cell: u32,
    pub frames: u32,
    pub mode: PlayMode,
    /// How many times it goes from one end to the other; `None` for ever.
    pub passes: Option<u32>,
    /// The cells are the frames of `image`'s Aseprite file, so slices follow them.
    pub follows_file: bool,
    fps: f32,
    durations_ms: Vec<f32>,
    events: Vec<Vec<Text>>,
}

impl Clip {
    /// How long a frame shows; for ever if nothing says.
    pub fn seconds(&self, frame: u32) -> f64 {
        let own =
            self.durations_ms.get(frame as usize).filter(|ms| **ms > 0.0).map(|ms| f64::from(*ms) / 1000.0);
        own.unwrap_or(1.0 / f64::from(self.fps.max(0.0)).abs()).max(SHORTEST_FRAME_SECONDS)
    }

    pub fn events(&self, frame: u32) -> &[Text] {
        self.events.get(frame as usize).map_or(&[], Vec::as_slice)
    }
}

/// Animations ready to play, from an `.anim.xml` file, an Aseprite file's tags, or a node's own.
pub struct AnimationSet {
    /// Never empty.
    pub(super) clips: Vec<Clip>,
    pub(super) autoplay: Text,
}

impl AnimationSet {
    /// The animations' names, in order.
    pub fn names(&self) -> impl Iterator<Item = &Text> {
        self.clips.iter().map(|clip| &clip.name)
    }

    /// An animation's place in the set. The problem has no place.
    pub fn index_of(&self, name: &str) -> Result<usize, Diagnostic> {
        self.names().position(|known| known == name).ok_or_else(|| {
            let problem = Diagnostic::new(
                Code::UnknownAnimation,
                format!("there is no animation {name:?}{}", did_you_mean(name, self.names())),
            );
            problem.help(format!(
                "there are: {}",
                self.names().take(20).map(Text::as_str).collect::<Vec<_>>().join(", ")
            ))
        })
    }

    /// One still frame of the placeholder image.
    pub(super) fn placeholder() -> Self {
        Self {
            clips: vec![Sheet::placeholder().clip(&Animation::default(), false)],
            autoplay: Text::default(),
        }
    }

    fn from_tags(path: ImagePath<'_>, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let file = assets.load::<Aseprite>(path.file, report)?;
        let image = assets.load::<Image>(&ImagePath { sheet: true, ..path }.to_string(), report)?;
        let counts = file.sheet_grid().map_or(UVec2::ONE, UVec2::from);
        let sheet =
            Sheet { cells: Cells::by_count(image.texture.size(), counts, 0.0, 0.0), image: Some(image) };
        let whole = [Tag { name: "default".into(), to: file.frames.len() - 1, ..Tag::default() }];
        let tags = if file.tags.is_empty() { &whole[..] } else { &file.tags };
        if tags.iter().map(|tag| tag.to + 1 - tag.from).sum::<usize>() > MAX_TAGGED_FRAMES {
            return Err(Diagnostic::new(
                Code::Limit,
                format!("the tags of {:?} cover more than {MAX_TAGGED_FRAMES} frames", path.file),
            ));
        }
        let events: Vec<Vec<Text>> = (0..file.frames.len())
            .map(|frame| file.frame_events(frame).into_iter().map(Text::from).collect())
            .collect();
        let clip = |tag: &Tag| Clip {
            events: events[tag.from..=tag.to].to_vec(),
            ..sheet.clip(&animation_of(tag, &file), false)
        };
        Ok(Self { clips: tags.iter().map(clip).collect(), autoplay: Text::default() })
    }
}

const MAX_TAGGED_FRAMES: usize = 1_000_000;

fn animation_of(tag: &Tag, file: &Aseprite) -> Animation {
    Animation {
        name: tag.name.as_str().into(),
        start: tag.from as u32,
        end: tag.to as i32,
        looping: tag.repeat == 0,
        repeat: tag.repeat,
        durations: file.frames[tag.from..=tag.to].iter().map(|frame| frame.duration_ms as f32).collect(),
        play_mode: match tag.direction {
            Direction::Forward => PlayMode::Forward,
            Direction::Reverse => PlayMode::Reverse,
            Direction::PingPong => PlayMode::PingPong,
            Direction::PingPongReverse => PlayMode::PingPongReverse,
        },
        ..Animation::default()
    }
}

/// The path may end in `?layers=`, as an image's may.
impl Asset for AnimationSet {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let path = ImagePath::parse(path);
        if is_aseprite_path(path.file) {
            return Self::from_tags(path, assets, report);
        }
        if !assets.folder.locate(path.file)?.to_lowercase().ends_with(".xml") {
            let problem = Diagnostic::new(
                Code::InvalidFile,
                format!("{:?} is not an .anim.xml or Aseprite file", path.file),
            );
            return Err(problem.help("a plain sheet goes in texture=\"...\", with columns and rows"));
        }
        let document = open_document(path.file, "animations", assets)?;
        let root = document.root();
        let mut file = SheetAnimations::default();
        let mut reader = Reader { assets, report };
        reader.read(root, &mut file, &["formatVersion", "name"]);
        if file.animations.is_empty() {
            file.animations.push(Animation { looping: true, ..Animation::default() });
        }
        let set = file.resolve(path.layers, format_version(&document), Some(root), &mut reader);
        if !set.autoplay.is_empty() {
            report.ok(set.index_of(&set.autoplay).map_err(|problem| root.place("autoplay", problem)));
        }
        Ok(set)
    }
}

impl SheetAnimations {
    /// Loads the sheets, drawing only `layers` of those from Aseprite. Problems are placed in `element`.
    pub fn resolve(
        &self,
        layers: &str,
        version: u32,
        element: Option<Element<'_>>,
        reader: &mut Reader<'_>,
    ) -> AnimationSet {
        element.inspect(|element| reader.expect_unique_names(*element, "animation"));
        let mut load =
            |path: &str, element: Option<Element<'_>>, attribute, cut: &dyn Fn(glam::Vec2) -> Cells| {
                if path.is_empty() {
                    return Sheet { image: None, cells: cut(glam::Vec2::ZERO) };
                }
                let path = ImagePath::parse(path);
                let path = if layers.is_empty() { path } else { ImagePath { layers, ..path } };
                let image = reader.assets.load::<Image>(&path.to_string(), reader.report);
                let image = image.map_err(|problem| {
                    element.into_iter().fold(problem, |problem, element| element.place(attribute, problem))
                });
                reader.report.ok(image).map_or_else(Sheet::placeholder, |image| Sheet {
                    cells: cut(image.texture.size()),
                    image: Some(image),
                })
            };
        let shared = load(&self.texture, element, "texture", &|size| {
            Cells::by_count(size, uvec2(self.columns, self.rows), self.margin, self.spacing)
        });
        let mut elements = element.into_iter().flat_map(|element| element.children_named("animation"));
        let mut seen = std::collections::BTreeSet::new();
        let clips = self.animations.iter().filter_map(|animation| {
            let element = elements.next();
            let own = (!animation.sheet.is_empty())
                .then(|| load(&animation.sheet, element, "sheet", &|size| Cells::of(animation, size)));
            seen.insert(&animation.name).then(|| {
                own.as_ref().unwrap_or(&shared).clip(animation, version < REPEAT_COUNTS_PASSES_SINCE)
            })
        });
        AnimationSet { clips: clips.collect(), autoplay: self.autoplay.clone() }
    }
}

/// An image, cut into cells.
struct Sheet {
    image: Option<Rc<Image>>,
    cells: Cells,
}

impl Sheet {
    fn placeholder() -> Self {
        let image = Image::placeholder();
        Self {
            cells: Cells::by_count(image.texture.size(), UVec2::ONE, 0.0, 0.0),
            image: Some(Rc::new(image)),
        }
    }

    fn clip(&self, animation: &Animation, repeat_counts_round_trips: bool) -> Clip {
        let file = self.image.as_ref().and_then(|image| image.aseprite.as_ref());
        let file = file.filter(|file| self.cells.size == uvec2(file.width, file.height).as_vec2());
        // An Aseprite sheet's last row may not be full.
        let last = file.map_or(u32::MAX, |file| file.frames.len() as u32).min(self.cells.count()) - 1;
        let first_cell = animation.start.min(last);
        let last_cell = u32::try_from(animation.end).map_or(last, |end| end.clamp(first_cell, last));
        let passes = match (animation.play_mode.turns_round(), animation.repeat) {
            (false, times) => times.max(1),
            (true, 0) => 2,
            (true, trips) if repeat_counts_round_trips => trips.saturating_mul(2),
            (true, passes) => passes,
        };
        let names = |frame: &str| {
            frame.split(',').map(str::trim).filter(|name| !name.is_empty()).map(Text::from).collect()
        };
        Clip {
            name: animation.name.clone(),
            image: self.image.clone(),
            cells: self.cells,
            first_cell,
            frames: last_cell - first_cell + 1,
            mode: animation.play_mode,
            passes: (!animation.looping).then_some(passes),
            follows_file: file.is_some(),
            fps: animation.fps,
            durations_ms: animation.durations.clone(),
            events: animation.events.split_terminator(';').map(names).collect(),
        }
    }
}
