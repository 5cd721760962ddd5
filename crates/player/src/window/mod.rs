//! Playing in a window.

mod clock;
mod gamepads;
mod inbox;
mod text_entry;
mod tools;
mod translate;

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::uvec2;
use playfield_document::{Code, Diagnostic};
use playfield_render::Picture;
use playfield_world::{Frame, Image, InputEvent, RendererChoice, STEP_SECONDS, Viewport, World};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Icon, Window, WindowId};

use crate::renderer::Renderer;
use crate::{Game, Playthrough};
use clock::Clock;
use gamepads::Gamepads;
use inbox::Inbox;
use text_entry::TextEntry;
use tools::Tools;
use translate::Translator;

/// Larger icons are refused by some window systems.
const MAX_ICON_SIDE: f32 = 1024.0;

pub(crate) fn play(game: &mut Game, playthrough: &Playthrough) -> Result<Option<Picture>, Diagnostic> {
    let event_loop =
        EventLoop::new().map_err(|_| no_display("there is no display to open a window on".into()))?;
    let mut app = App {
        tools: game.is_in_development().then(Tools::default),
        inbox: Inbox::default(),
        game,
        playthrough,
        window: None,
        translator: Translator::default(),
        text_entry: TextEntry::default(),
        gamepads: Gamepads::watch(),
        clock: Clock::default(),
        last_frame: None,
        next_frame: Instant::now(),
        fullscreen: false,
        outcome: Ok(None),
    };
    event_loop
        .run_app(&mut app)
        .map_err(|error| Diagnostic::new(Code::NoDisplay, format!("the window failed: {error}")))?;
    app.outcome
}

fn no_display(cause: String) -> Diagnostic {
    Diagnostic::new(Code::NoDisplay, format!("{cause}; use --headless to run without one"))
}

struct App<'a> {
    game: &'a mut Game,
    playthrough: &'a Playthrough,
    window: Option<Arc<Window>>,
    tools: Option<Tools>,
    inbox: Inbox,
    translator: Translator,
    text_entry: TextEntry,
    gamepads: Gamepads,
    clock: Clock,
    last_frame: Option<Instant>,
    next_frame: Instant,
    fullscreen: bool,
    outcome: Result<Option<Picture>, Diagnostic>,
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            self.outcome = self.open_window(event_loop).map(|()| None);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if event == WindowEvent::CloseRequested {
            event_loop.exit();
        } else if let Some(window) = &self.window {
            let viewport = Viewport::fit(&self.game.world().assets.project, frame_of(window));
            let (typed, mut events) = (self.text_entry.translate(&event), Vec::new());
            self.translator.translate(event, viewport, &mut |event| events.push(event));
            events.into_iter().chain(typed).for_each(|event| self.hear(event));
        }
    }

    // Frames are made here, not on redraw requests, which a hidden window may never get.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = Instant::now();
        if let Some(window) = self.window.clone().filter(|_| now >= self.next_frame && !self.is_over()) {
            self.outcome = self.make_frame(&window, now).map(|()| None);
            self.next_frame = (self.next_frame + self.frame_period(&window)).max(now);
        }
        if self.is_over() {
            event_loop.exit();
        }
        event_loop.set_control_flow(if self.playthrough.uncapped {
            ControlFlow::Poll
        } else {
            ControlFlow::WaitUntil(self.next_frame)
        });
    }

    // A renderer must not outlive the connection to its display, so the last picture is taken now.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if self.outcome.is_ok() {
            self.outcome = self.game.last_picture(self.playthrough);
        }
        self.game.renderer = Renderer::default();
        self.window = None;
    }
}

impl App<'_> {
    fn is_over(&self) -> bool {
        self.outcome.is_err() || self.game.is_over(self.playthrough.frames)
    }

    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Diagnostic> {
        let project = self.game.world().assets.project.clone();
        self.fullscreen = self.game.world().window.fullscreen;
        let attributes = Window::default_attributes()
            .with_title(if project.name.is_empty() { "Playfield" } else { &project.name })
            .with_inner_size(LogicalSize::new(project.width, project.height))
            .with_fullscreen(self.fullscreen.then_some(Fullscreen::Borderless(None)))
            .with_window_icon(icon(&mut self.game.world_mut()));
        let window = event_loop
            .create_window(attributes)
            .map_err(|error| no_display(format!("cannot open a window: {error}")))?;
        let window = Arc::new(window);
        let start = |choice| Renderer::for_window(choice, &mut self.game.world.borrow_mut().assets, &window);
        self.game.renderer = match start(self.playthrough.renderer.unwrap_or(project.renderer)) {
            // The project's choice was made on another machine, and should not keep this one from playing.
            Err(problem)
                if self.playthrough.renderer.is_none() && project.renderer != RendererChoice::Auto =>
            {
                eprintln!("note: {}; using Auto instead", problem.message());
                start(RendererChoice::Auto)?
            }
            other => other?,
        };
        self.window = Some(window);
        self.next_frame = Instant::now();
        Ok(())
    }

    fn make_frame(&mut self, window: &Window, now: Instant) -> Result<(), Diagnostic> {
        self.game.reload_saved();
        while let Ok(event) = self.gamepads.events.try_recv() {
            self.hear(event);
        }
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

    fn hear(&mut self, event: InputEvent) {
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

    /// The least time from one frame to the next.
    fn frame_period(&self, window: &Window) -> Duration {
        let step = Duration::from_secs_f64(STEP_SECONDS);
        if self.playthrough.uncapped || self.tools.as_ref().is_some_and(Tools::is_rewinding) {
            return Duration::ZERO;
        } else if self.playthrough.frames.is_some() {
            return step;
        }
        let millihertz = window
            .current_monitor()
            .and_then(|monitor| monitor.refresh_rate_millihertz())
            .filter(|rate| *rate > 0);
        let refresh = millihertz.map_or(step, |rate| Duration::from_secs(1000) / rate);
        // With vsync the display sets the pace, and this only keeps a hidden window from spinning.
        if self.game.renderer.has_vsync() { refresh / 2 } else { refresh }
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
