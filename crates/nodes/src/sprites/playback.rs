use std::rc::Rc;

use glam::Vec2;
use playfield_document::Diagnostic;
use playfield_schema::Text;
use playfield_world::{Context, TIME_SLACK};

use super::animation_set::Clip;
use super::{AnimationSet, Shown, slices};

/// Where an [`AnimatedSprite`](super::AnimatedSprite) is in its animations.
pub struct Playback {
    pub(super) set: Option<Rc<AnimationSet>>,
    /// The slice of the Aseprite file whose pivot goes on the node's place.
    pub(super) pivot_slice: Text,
    /// The `autoplay` that it was last prepared with.
    pub(super) autoplay: Text,
    pub(super) speed: f32,
    pub(super) playing: bool,
    /// Whether the current animation loops, if that is not left to the animation.
    pub(super) looping: Option<bool>,
    /// How many times an animation has played to its end.
    pub(crate) endings: u32,
    index: usize,
    /// Counted from the animation's first cell.
    frame: u32,
    backwards: bool,
    passes_done: u32,
    /// How long the frame has been shown.
    seconds: f64,
}

impl Default for Playback {
    fn default() -> Self {
        let pivot_slice = Text::default();
        Self {
            set: None,
            pivot_slice,
            autoplay: Text::default(),
            speed: 1.0,
            playing: false,
            looping: None,
            endings: 0,
            index: 0,
            frame: 0,
            backwards: false,
            passes_done: 0,
            seconds: 0.0,
        }
    }
}

impl Playback {
    /// The name of the current animation.
    pub fn animation(&self) -> Text {
        self.clip().map(|clip| clip.name.clone()).unwrap_or_default()
    }

    /// The names of all its animations, in order.
    pub fn animation_names(&self) -> impl Iterator<Item = &Text> {
        self.set.iter().flat_map(|set| set.names())
    }

    /// The frame that shows, counted from the animation's first cell.
    pub fn frame(&self) -> u32 {
        self.frame
    }

    /// False once it has ended, or was stopped or paused.
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// An animation's number. The problem has no place.
    pub(crate) fn index_of(&self, name: &str) -> Result<usize, Diagnostic> {
        self.set.as_ref().map_or(Ok(0), |set| set.index_of(name))
    }

    /// Starts an animation from its beginning, and may say whether it loops this time.
    pub(crate) fn start_with(&mut self, index: usize, looping: Option<bool>, context: &mut Context<'_>) {
        self.start(index, context);
        self.looping = looping;
    }

    pub(super) fn clip(&self) -> Option<&Clip> {
        self.set.as_ref()?.clips.get(self.index)
    }

    /// `None` unless its sheet is an Aseprite file.
    pub(super) fn shown(&self) -> Option<Shown<'_>> {
        let clip = self.clip()?;
        let (file, cell) = (clip.image.as_ref()?.aseprite.as_deref()?, clip.first_cell + self.frame);
        let frame = if clip.follows_file { cell as usize } else { 0 };
        let slice = Some(&self.pivot_slice).filter(|name| !name.is_empty()).and_then(|name| file.slice(name));
        let origin = slice
            .and_then(|slice| slice.key_at(frame))
            .map_or(clip.cells.area(cell).size() / 2.0, slices::pivot);
        Some(Shown { file, frame, corner: -origin, stretch: Vec2::ONE })
    }

    pub(super) fn pivot(&self) -> Option<Vec2> {
        let middle = self.clip()?.cells.size / 2.0;
        Some(self.shown().map_or(middle, |shown| -shown.corner))
    }

    pub(super) fn index(&self) -> usize {
        self.index
    }

    /// Takes other animations, staying where it is if they have the current one. Says whether they do.
    pub(super) fn change_set(&mut self, set: Rc<AnimationSet>) -> bool {
        let kept = self.clip().and_then(|clip| set.names().position(|name| *name == clip.name));
        self.index = kept.unwrap_or(0);
        self.frame = self.frame.min(set.clips[self.index].frames - 1);
        self.set = Some(set);
        kept.is_some()
    }

    pub(super) fn start(&mut self, index: usize, context: &mut Context<'_>) {
        if std::mem::replace(&mut self.index, index) != index {
            context.emit("animation.onAnimationChanged", index);
        }
        let Some(clip) = self.clip() else { return };
        let (backwards, last) = (clip.mode.starts_backwards(), clip.frames - 1);
        (self.backwards, self.passes_done, self.playing, self.looping) = (backwards, 0, true, None);
        context.emit("animation.onAnimationStarted", index);
        self.jump_to(if backwards { last } else { 0 }, context);
    }

    /// Shows a frame from its beginning.
    pub(super) fn jump_to(&mut self, frame: u32, context: &mut Context<'_>) {
        self.seconds = 0.0;
        self.show(frame, context);
    }

    fn show(&mut self, frame: u32, context: &mut Context<'_>) {
        self.frame = frame;
        context.emit("animation.onFrameChanged", frame);
        for event in self.clip().map_or(&[][..], |clip| clip.events(frame)) {
            context.emit("animation.onFrameEvent", event.clone());
        }
    }

    /// Lets time pass. What is left over carries into the next frame.
    pub(super) fn advance(&mut self, dt: f64, context: &mut Context<'_>) {
        let Some(set) = self.set.clone().filter(|_| self.playing) else { return };
        let clip = &set.clips[self.index];
        self.seconds += dt * f64::from(self.speed);
        while self.playing && self.seconds + TIME_SLACK >= clip.seconds(self.frame) {
            self.seconds -= clip.seconds(self.frame);
            self.next_frame(clip, context);
        }
    }

    fn next_frame(&mut self, clip: &Clip, context: &mut Context<'_>) {
        let last = clip.frames - 1;
        let at_end = self.frame == if self.backwards { 0 } else { last };
        if at_end {
            // There and back on a single frame is that frame, once.
            self.passes_done =
                self.passes_done.wrapping_add(if last == 0 && clip.mode.turns_round() { 2 } else { 1 });
            let passes = match self.looping {
                Some(true) => None,
                Some(false) => clip.passes.or(Some(if clip.mode.turns_round() { 2 } else { 1 })),
                None => clip.passes,
            };
            if passes.is_some_and(|passes| self.passes_done >= passes) {
                (self.playing, self.endings) = (false, self.endings.wrapping_add(1));
                return context.emit("animation.onAnimationEnded", self.index);
            }
            if !clip.mode.turns_round() || self.passes_done.is_multiple_of(2) {
                context.emit("animation.onAnimationLooped", self.index);
            }
            self.backwards ^= clip.mode.turns_round();
        }
        let next = match (at_end && !clip.mode.turns_round(), self.backwards) {
            (true, false) => 0,
            (true, true) => last,
            (false, false) => (self.frame + 1).min(last),
            (false, true) => self.frame.saturating_sub(1),
        };
        self.show(next, context);
    }
}
