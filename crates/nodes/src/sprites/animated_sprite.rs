use std::rc::Rc;

use glam::Vec2;
use playfield_aseprite::is_aseprite_path;
use playfield_render::Rect;
use playfield_schema::{Props, Text, Value};
use playfield_world::{
    Canvas, Category, Context, Declaration, ImagePath, Kind, NodeMut, Origin, Reader, Result,
};

use super::animation_set::SheetAnimations;
use super::{Animation, AnimationSet, PlayMode, Playback, shown, slices};

const MAX_SPEED: f32 = 100.0;

/// Plays animations from a sprite sheet, an `.anim.xml` file or an Aseprite file's tags.
#[derive(Props, Clone, Debug)]
pub struct AnimatedSprite {
    /// An `.anim.xml` or Aseprite file, whose animations it plays instead of its own.
    #[prop(name = "animations", asset = Animation)]
    pub animation_file: Text,
    /// The animation to start with; else the file's choice, else the first.
    pub autoplay: Text,
    /// The Aseprite layers or groups to draw, separated by commas; empty for those that are visible.
    pub layers: Text,
    /// The Aseprite slice whose pivot goes on its place, frame by frame.
    pub pivot_slice: Text,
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
    /// With no animations listed, it plays every cell at this many a second.
    #[prop(default = 8.0)]
    pub fps: f32,
    /// With no animations listed, it starts again when it ends.
    #[prop(name = "loop", default = true)]
    pub looping: bool,
    /// With no animations listed, the order of the cells.
    pub play_mode: PlayMode,
    /// Each is an animation of its own.
    #[prop(element = "animation")]
    pub animations: Vec<Animation>,
}

impl Kind for AnimatedSprite {
    type State = Playback;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Graphics);
        kind.each_step(|sprite, dt| sprite.state.advance(dt, &mut sprite.context));
        declare_events(kind);
        declare_properties(kind);
        declare_methods(kind);
        shown::declare(kind);
    }

    fn prepare(sprite: &mut NodeMut<'_, Self>) {
        let NodeMut { props, state, context } = sprite;
        let Some(set) = props.load_set(context) else {
            state.change_set(Rc::new(AnimationSet::placeholder()));
            return;
        };
        let images = set.clips.iter().filter_map(|clip| clip.image.as_ref());
        let file = images.filter_map(|image| image.aseprite.as_deref()).next();
        slices::check_layers(context, file, &props.layers);
        state.pivot_slice = slices::find(context, file, "pivotSlice", &props.pivot_slice)
            .map_or_else(Text::default, |_| props.pivot_slice.clone());

        let own_choice = (!props.autoplay.is_empty()).then(|| match set.index_of(&props.autoplay) {
            Err(problem) if props.animation_file.is_empty() && is_aseprite_path(&props.texture) => {
                Err(problem
                    .help("to play an Aseprite file's tags, name it in animations=\"...\", not in texture"))
            }
            found => found,
        });
        let own_choice =
            own_choice.and_then(|found| found.map_err(|problem| context.report_at("autoplay", problem)).ok());
        let first = own_choice.or_else(|| set.names().position(|name| *name == set.autoplay)).unwrap_or(0);
        // A sprite that had nothing to show has not really started.
        let had_picture = state.clip().is_some_and(|clip| clip.image.is_some());
        let is_edited = std::mem::replace(&mut state.autoplay, props.autoplay.clone()) != props.autoplay;
        if !(state.change_set(set) && had_picture) || is_edited && context.is_reloading() {
            state.start(first, context);
        }
    }

    fn draw(&self, playback: &Playback, canvas: &mut Canvas<'_>) {
        let Some((clip, image)) = playback.clip().and_then(|clip| Some((clip, clip.image.as_ref()?))) else {
            return;
        };
        let source = clip.cells.area(clip.first_cell + playback.frame());
        let corner = playback.shown().map_or(-source.size() / 2.0, |shown| shown.corner);
        canvas.image(&image.texture, image.filter, source, Rect::new(corner, source.size()));
    }
}

impl AnimatedSprite {
    /// Starts an animation, unless it is already playing. An unknown name is reported, and changes nothing.
    pub fn play(sprite: &mut NodeMut<'_, Self>, name: &str) {
        let Some(found) = sprite.state.set.as_ref().map(|set| set.index_of(name)) else { return };
        if let Some(index) = sprite
            .context
            .report
            .ok(found)
            .filter(|index| *index != sprite.state.index() || !sprite.state.playing)
        {
            sprite.state.start(index, &mut sprite.context);
        }
    }

    /// Starts the current animation again from its beginning.
    pub fn restart(sprite: &mut NodeMut<'_, Self>) {
        sprite.state.start(sprite.state.index(), &mut sprite.context);
    }

    /// Stays on the frame that shows.
    pub fn stop(sprite: &mut NodeMut<'_, Self>) {
        if std::mem::take(&mut sprite.state.playing) {
            sprite.context.emit("animation.onAnimationStopped", sprite.state.index());
        }
    }

    /// Shows a frame, counted from the animation's first cell.
    pub fn set_frame(sprite: &mut NodeMut<'_, Self>, frame: u32) -> Result<()> {
        let frames = sprite.state.clip().map_or(1, |clip| clip.frames);
        sprite.state.jump_to(frame.min(frames - 1), &mut sprite.context);
        Ok(())
    }

    /// `None` when its animation file cannot be used, which is reported.
    fn load_set(&self, context: &mut Context<'_>) -> Option<Rc<AnimationSet>> {
        if !self.animation_file.is_empty() {
            let path = ImagePath { layers: &self.layers, ..ImagePath::parse(&self.animation_file) };
            return context.load("animations", &path.to_string());
        }
        let Self { columns, rows, margin, spacing, fps, looping, play_mode, .. } = *self;
        let animations = match &self.animations[..] {
            [] => vec![Animation { fps, looping, play_mode, ..Animation::default() }],
            listed => listed.to_vec(),
        };
        let own = SheetAnimations {
            texture: self.texture.clone(),
            columns,
            rows,
            margin,
            spacing,
            autoplay: Text::default(),
            animations,
        };
        let (origin, version) = (context.origin(), context.format_version());
        let mut reader = Reader { assets: context.assets, report: context.report };
        Some(Rc::new(own.resolve(&self.layers, version, origin.as_ref().map(Origin::element), &mut reader)))
    }
}

fn declare_events(kind: &mut Declaration<'_, AnimatedSprite>) {
    kind.event("animation.onAnimationStarted", "An animation started. Carries its number, from 0.")
        .carries("number");
    kind.event("animation.onAnimationChanged", "Another animation is about to start. Carries its number.")
        .carries("number");
    kind.event("animation.onAnimationLooped", "The animation began another round. Carries its number.")
        .carries("number");
    kind.event(
        "animation.onAnimationEnded",
        "The last frame has had its time. Carries the animation's number.",
    )
    .carries("number");
    kind.event("animation.onAnimationStopped", "Code stopped the animation. Carries its number.")
        .carries("number");
    kind.event("animation.onFrameChanged", "A frame shows. Carries the frame, from 0.").carries("number");
    kind.event("animation.onFrameEvent", "A frame that has an event shows. Carries the event's name.")
        .carries("string");
}

fn declare_properties(kind: &mut Declaration<'_, AnimatedSprite>) {
    kind.computed(
        "animation",
        "The current animation. Setting it plays that one.",
        |_, playback| playback.animation(),
        |sprite, name| {
            AnimatedSprite::play(sprite, &name);
            Ok(())
        },
    );
    kind.computed(
        "frame",
        "The frame that shows, from 0.",
        |_, playback| playback.frame(),
        AnimatedSprite::set_frame,
    );
    kind.computed(
        "speed",
        "How fast it plays: 1 as drawn, 0 held, 100 at most.",
        |_, playback| playback.speed,
        |sprite, speed| {
            sprite.state.speed = speed.clamp(0.0, MAX_SPEED);
            Ok(())
        },
    );
    kind.read_only("playing", "False once it has ended or was stopped.", |_, playback| playback.playing);
    kind.read_only("frameCount", "How many frames the current animation has.", |_, playback| {
        playback.clip().map_or(0, |clip| clip.frames)
    });
    kind.read_only("size", "The size of a frame, before scaling.", |_, playback| {
        playback.clip().map_or(Vec2::ZERO, |clip| clip.cells.size)
    });
}

fn declare_methods(kind: &mut Declaration<'_, AnimatedSprite>) {
    kind.method(
        "play",
        ["name"],
        "Starts an animation, or the current one for nil, unless it is already playing.",
        |sprite, (name,): (Option<Text>,)| {
            AnimatedSprite::play(sprite, &name.unwrap_or_else(|| sprite.state.animation()));
            Ok(())
        },
    );
    kind.method("restart", [], "Starts the current animation again from its beginning.", |sprite, ()| {
        AnimatedSprite::restart(sprite);
        Ok(())
    });
    kind.method("stop", [], "Stays on the frame that shows.", |sprite, ()| {
        AnimatedSprite::stop(sprite);
        Ok(())
    });
    kind.method("animationNames", [], "The names of its animations, in order.", |sprite, ()| {
        Ok(sprite.state.animation_names().cloned().map(Value::Text).collect::<Value>())
    })
    .gives("{ string }");
}
