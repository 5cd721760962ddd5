//! A canvas in a page, with a frame whenever the browser asks for one.

use std::fmt::Display;
use std::sync::Arc;

use playfield_document::{Code, Diagnostic};
use playfield_render::{Api, GpuOptions, GpuWindow};
use playfield_world::InputEvent;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowId};

use super::page;
use crate::renderer::{Renderer, gpu_options};
use crate::sound::Outputs;
use crate::window::App;
use crate::{Game, Playthrough};

/// Starts a game that goes on after this returns, for as long as its page does.
pub fn play_in_page(mut game: Game, playthrough: Playthrough) -> Result<(), Diagnostic> {
    game.print_new_problems();
    game.sound = Outputs::open(&playthrough, &game.world.borrow().assets.project)?;
    let event_loop = EventLoop::with_user_event().build().map_err(no_canvas)?;
    let app = App::new(Box::leak(Box::new(game)), Box::leak(Box::new(playthrough)));
    let browser =
        Browser { untried: ways_to_draw(&app), app, window: None, proxy: event_loop.create_proxy() };
    event_loop.spawn_app(browser);
    Ok(())
}

fn no_canvas(cause: impl Display) -> Diagnostic {
    Diagnostic::new(Code::NoDisplay, format!("cannot use the page's canvas: {cause}"))
}

/// The best comes last: WebGPU, after WebGL2, after `None` for the software renderer.
fn ways_to_draw(app: &App) -> Vec<Option<GpuOptions>> {
    let assets = &mut app.game.world_mut().assets;
    let choice = app.playthrough.renderer.unwrap_or(assets.project.renderer);
    let Some(wanted) = gpu_options(choice, assets) else { return vec![None] };
    let apis = if wanted.api == Api::OpenGl { &[Api::OpenGl][..] } else { &[Api::OpenGl, Api::Any] };
    [None].into_iter().chain(apis.iter().map(|&api| Some(GpuOptions { api, ..wanted }))).collect()
}

/// How the start of a renderer turned out.
type Attempt = Result<(Arc<Window>, Renderer), Diagnostic>;

struct Browser {
    app: App<'static>,
    /// `None` while a renderer is starting.
    window: Option<Arc<Window>>,
    untried: Vec<Option<GpuOptions>>,
    proxy: EventLoopProxy<Attempt>,
}

impl ApplicationHandler<Attempt> for Browser {
    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if cause == StartCause::Init {
            self.start_renderer(event_loop);
        }
    }

    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn user_event(&mut self, event_loop: &ActiveEventLoop, attempt: Attempt) {
        let (window, mut renderer) = match attempt {
            Ok(started) => started,
            Err(problem) => return self.fall_back(event_loop, &problem),
        };
        page::playing(&match &mut renderer {
            Renderer::GpuWindow(gpu) => gpu.renderer().adapter_name(),
            _ => "Software".into(),
        });
        window.request_redraw();
        (self.app.game.renderer, self.window) = (renderer, Some(window));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(window) = self.window.clone().filter(|window| window.id() == id) else { return };
        if event != WindowEvent::RedrawRequested {
            return self.app.hear_window(&window, event);
        }
        if page::is_canvas_lost() {
            self.untried = ways_to_draw(&self.app);
            return self.start_renderer(event_loop);
        }
        let pasted = page::take_paste().and_then(|text| self.app.text_entry.paste(&text));
        pasted.into_iter().for_each(|event| self.app.hear(event));
        match self.app.make_frame(&window, Instant::now()) {
            Err(problem) => self.fall_back(event_loop, &problem),
            Ok(()) if self.app.is_over() => {
                let steps = self.app.game.world().steps;
                page::ended(steps as f64, &format!("{:016x}", self.app.game.state_hash()));
                event_loop.exit();
            }
            Ok(()) => window.request_redraw(),
        }
    }

    // Also when the page is closed.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.app.game.finish();
        self.app.game.print_new_problems();
    }
}

impl Browser {
    fn fall_back(&mut self, event_loop: &ActiveEventLoop, problem: &Diagnostic) {
        if self.untried.is_empty() {
            page::fail(&problem.to_string());
            event_loop.exit();
        } else {
            page::show_problem(&format!("note: {}; trying another renderer", problem.message()), false);
            self.start_renderer(event_loop);
        }
    }

    /// Each try gets a new canvas, since one that has been given to an API is refused to every other.
    fn start_renderer(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.take().is_some() {
            self.app.game.renderer = Renderer::default();
            self.app.hear(InputEvent::FocusLost);
        }
        let attributes = self.app.window_attributes().with_canvas(Some(page::new_canvas()));
        // The page chooses which keys to keep from the browser.
        let window = event_loop.create_window(attributes.with_prevent_default(false)).map_err(no_canvas);
        let (gpu, proxy) = (self.untried.pop().flatten(), self.proxy.clone());
        wasm_bindgen_futures::spawn_local(async move { _ = proxy.send_event(attempt(window, gpu).await) });
    }
}

async fn attempt(window: Result<Window, Diagnostic>, gpu: Option<GpuOptions>) -> Attempt {
    let window = Arc::new(window?);
    let renderer = match gpu {
        Some(options) => {
            let gpu = GpuWindow::open(window.clone(), options).await;
            Renderer::GpuWindow(Box::new(
                gpu.map_err(|error| Diagnostic::new(Code::NoRenderer, error.to_string()))?,
            ))
        }
        None => Renderer::software_in(&window)?,
    };
    Ok((window, renderer))
}
