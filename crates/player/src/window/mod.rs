//! Playing in a window. The host has the event loop, and says when it is time for a frame.

mod clock;
mod inbox;
mod text_entry;
mod tools;
mod translate;

use glam::uvec2;
use playfield_document::Diagnostic;
use playfield_world::{Frame, Image, InputEvent, Viewport, World};
use web_time::Instant;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use crate::host::Gamepads;
use crate::{Game, Playthrough};
use clock::Clock;
use inbox::Inbox;
use text_entry::TextEntry;
use tools::Tools;
use translate::Translator;

/// Larger icons are refused by some window systems.
const MAX_ICON_SIDE: f32 = 1024.0;

pub(crate) struct App<'a> {
    pub game: &'a mut Game,
    pub playthrough: &'a Playthrough,
    pub tools: Option<Tools>,
    pub text_entry: TextEntry,
    inbox: Inbox,
    translator: Translator,
    gamepads: Gamepads,
    clock: Clock,
    last_frame: Option<Instant>,
    fullscreen: bool,
}

impl<'a> App<'a> {
    pub fn new(game: &'a mut Game, playthrough: &'a Playthrough) -> Self {
        let fullscreen = game.world().window.fullscreen;
        Self {
            tools: game.is_in_development().then(Tools::default),
            game,
            playthrough,
            text_entry: TextEntry::default(),
            inbox: Inbox::default(),
            translator: Translator::default(),
            gamepads: Gamepads::watch(),
            clock: Clock::default(),
            last_frame: None,
            fullscreen,
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over(self.playthrough.frames)
    }

    pub fn window_attributes(&self) -> WindowAttributes {
        let project = self.game.world().assets.project.clone();
        Window::default_attributes()
            .with_title(if project.name.is_empty() { "Playfield" } else { &project.name })
            .with_inner_size(LogicalSize::new(project.width, project.height))
            .with_fullscreen(self.fullscreen.then_some(Fullscreen::Borderless(None)))
            .with_window_icon(icon(&mut self.game.world_mut()))
    }

    pub fn hear_window(&mut self, window: &Window, event: WindowEvent) {
        let viewport = Viewport::fit(&self.game.world().assets.project, frame_of(window));
        let (typed, mut events) = (self.text_entry.translate(&event), Vec::new());
        self.translator.translate(event, viewport, &mut |event| events.push(event));
        events.into_iter().chain(typed).for_each(|event| self.hear(event));
    }

    pub fn make_frame(&mut self, window: &Window, now: Instant) -> Result<(), Diagnostic> {
        self.game.reload_saved();
        self.gamepads.take_events().into_iter().for_each(|event| self.hear(event));
        let mut frame = frame_of(window);
        let last_frame = self.last_frame.replace(now).filter(|_| self.playthrough.frames.is_none());
        let due = last_frame.map(|last_frame| self.clock.advance(now - last_frame));
        self.take_steps(due);
        if self.tools.as_ref().is_some_and(|tools| !tools.is_running()) {
            self.game.sound.hush();
        } else if due.is_some() {
            frame.part = self.clock.part();
        }
        self.follow_wishes(window, frame);

        let (may_wait, work) = (!self.playthrough.uncapped, now.elapsed());
        let Some(tools) = &mut self.tools else { return self.game.present(frame, may_wait, |_, _| None) };
        let overlay = tools.overlay(self.game, frame);
        self.game.present(frame, may_wait, overlay)?;
        // Waiting for the display is not work.
        tools.end_frame(self.game, if self.game.renderer.has_vsync() { work } else { now.elapsed() });
        Ok(())
    }

    pub fn hear(&mut self, event: InputEvent) {
        match &mut self.tools {
            Some(tools) => tools.hear(event, self.game, &mut self.inbox),
            None => self.inbox.push(event),
        }
    }

    /// Takes the steps that the clock asks for, with smoothing between them; without a clock, one.
    fn take_steps(&mut self, due: Option<u32>) {
        let step = |game: &mut Game, inbox: &mut Inbox| {
            let is_live = self.playthrough.takes_live_input(game);
            inbox.drain().filter(|_| is_live).for_each(|event| game.send(event));
            if !game.has_quit() {
                if due.is_some() {
                    game.world_mut().tree.remember_transforms();
                }
                game.take_step(self.playthrough);
            }
        };
        match &mut self.tools {
            Some(tools) => tools.run(self.game, &mut self.inbox, due.unwrap_or(1), step),
            None => (0..due.unwrap_or(1)).for_each(|_| step(self.game, &mut self.inbox)),
        }
    }

    /// Does what the game has asked of the gamepads, the clipboard and the window.
    fn follow_wishes(&mut self, window: &Window, frame: Frame) {
        self.game
            .world_mut()
            .input
            .take_rumbles()
            .into_iter()
            .for_each(|rumble| self.gamepads.rumble(rumble));
        let viewport = Viewport::fit(&self.game.world().assets.project, frame);
        self.text_entry.follow(&mut self.game.world_mut().input.typing, window, viewport);
        let fullscreen = self.game.world().window.fullscreen;
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        }
    }
}

fn frame_of(window: &Window) -> Frame {
    let size = window.inner_size();
    let mut frame = Frame::of_size(uvec2(size.width, size.height));
    frame.density = window.scale_factor() as f32;
    frame
}

/// A missing icon was reported when the project was read.
fn icon(world: &mut World) -> Option<Icon> {
    let project = world.assets.project.clone();
    let root = project.document.as_ref().filter(|_| !project.icon.is_empty())?.root();
    let image = world
        .assets
        .load::<Image>(&project.icon, &mut world.report)
        .map_err(|problem| root.place("icon", problem));
    let image = world.report.ok(image).filter(|image| image.texture.size().max_element() <= MAX_ICON_SIDE)?;
    let picture = image.texture.to_picture();
    Icon::from_rgba(picture.pixels, picture.width, picture.height).ok()
}
