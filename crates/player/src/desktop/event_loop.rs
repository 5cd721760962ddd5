//! A window of the desktop's, and the pace of its frames.

use std::sync::Arc;
use std::time::{Duration, Instant};

use playfield_document::{Code, Diagnostic};
use playfield_render::{GpuWindow, Picture};
use playfield_world::{RendererChoice, STEP_SECONDS};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

use crate::renderer::{Renderer, start_gpu};
use crate::window::App;
use crate::{Game, Playthrough};

pub(crate) fn play(game: &mut Game, playthrough: &Playthrough) -> Result<Option<Picture>, Diagnostic> {
    let event_loop =
        EventLoop::new().map_err(|_| no_display("there is no display to open a window on".into()))?;
    let app = App::new(game, playthrough);
    let mut desktop = Desktop { app, window: None, next_frame: Instant::now(), outcome: Ok(None) };
    event_loop
        .run_app(&mut desktop)
        .map_err(|error| Diagnostic::new(Code::NoDisplay, format!("the window failed: {error}")))?;
    desktop.outcome
}

fn no_display(cause: String) -> Diagnostic {
    Diagnostic::new(Code::NoDisplay, format!("{cause}; use --headless to run without one"))
}

struct Desktop<'a> {
    app: App<'a>,
    window: Option<Arc<Window>>,
    next_frame: Instant,
    outcome: Result<Option<Picture>, Diagnostic>,
}

impl ApplicationHandler for Desktop<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            self.outcome = self.open_window(event_loop).map(|()| None);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if event == WindowEvent::CloseRequested {
            event_loop.exit();
        } else if let Some(window) = &self.window {
            self.app.hear_window(window, event);
        }
    }

    // Frames are made here, not on redraw requests, which a hidden window may never get.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = Instant::now();
        if let Some(window) = self.window.clone().filter(|_| now >= self.next_frame && !self.is_over()) {
            self.outcome = self.app.make_frame(&window, now).map(|()| None);
            self.next_frame = (self.next_frame + self.frame_period(&window)).max(now);
        }
        if self.is_over() {
            event_loop.exit();
        }
        event_loop.set_control_flow(if self.app.playthrough.uncapped {
            ControlFlow::Poll
        } else {
            ControlFlow::WaitUntil(self.next_frame)
        });
    }

    // A renderer must not outlive the connection to its display, so the last picture is taken now.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if self.outcome.is_ok() {
            self.outcome = self.app.game.last_picture(self.app.playthrough);
        }
        self.app.game.renderer = Renderer::default();
        self.window = None;
    }
}

impl Desktop<'_> {
    fn is_over(&self) -> bool {
        self.outcome.is_err() || self.app.is_over()
    }

    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Diagnostic> {
        let window = event_loop
            .create_window(self.app.window_attributes())
            .map_err(|error| no_display(format!("cannot open a window: {error}")))?;
        let window = Arc::new(window);
        let (asked, projects) =
            (self.app.playthrough.renderer, self.app.game.world().assets.project.renderer);
        self.app.game.renderer = match self.start_renderer(asked.unwrap_or(projects), &window) {
            // The project's choice was made on another machine, and should not keep this one from playing.
            Err(problem) if asked.is_none() && projects != RendererChoice::Auto => {
                eprintln!("note: {}; using Auto instead", problem.message());
                self.start_renderer(RendererChoice::Auto, &window)?
            }
            other => other?,
        };
        self.window = Some(window);
        self.next_frame = Instant::now();
        Ok(())
    }

    fn start_renderer(&self, choice: RendererChoice, window: &Arc<Window>) -> Result<Renderer, Diagnostic> {
        let assets = &mut self.app.game.world_mut().assets;
        match start_gpu(choice, assets, |options| GpuWindow::new(window.clone(), options))? {
            Some(gpu) => Ok(Renderer::GpuWindow(Box::new(gpu))),
            None => Renderer::software_in(window),
        }
    }

    /// The least time from one frame to the next.
    fn frame_period(&self, window: &Window) -> Duration {
        let step = Duration::from_secs_f64(STEP_SECONDS);
        if self.app.playthrough.uncapped || self.app.tools.as_ref().is_some_and(|tools| tools.is_rewinding())
        {
            return Duration::ZERO;
        } else if self.app.playthrough.frames.is_some() {
            return step;
        }
        let millihertz = window
            .current_monitor()
            .and_then(|monitor| monitor.refresh_rate_millihertz())
            .filter(|rate| *rate > 0);
        let refresh = millihertz.map_or(step, |rate| Duration::from_secs(1000) / rate);
        // With vsync the display sets the pace, and this only keeps a hidden window from spinning.
        if self.app.game.renderer.has_vsync() { refresh / 2 } else { refresh }
    }
}
