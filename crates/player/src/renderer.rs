//! Choosing a back end, and getting its pixels to a window or a picture.

use std::fmt::Display;
use std::num::NonZeroU32;
use std::sync::Arc;

use playfield_document::{Code, Diagnostic, Report};
use playfield_render::{
    Api, DrawList, GpuError, GpuOptions, GpuRenderer, GpuWindow, Picture, SoftwareRenderer,
};
use playfield_schema::Value;
use playfield_world::{Assets, RendererChoice};
use winit::window::Window;

type SoftwareSurface = softbuffer::Surface<Arc<Window>, Arc<Window>>;

pub(crate) enum Renderer {
    Software(Box<SoftwareRenderer>, Option<Box<SoftwareSurface>>),
    Gpu(Box<GpuRenderer>),
    GpuWindow(Box<GpuWindow>),
}

impl Default for Renderer {
    fn default() -> Self {
        Self::Software(Box::default(), None)
    }
}

impl Renderer {
    pub fn offscreen(choice: RendererChoice, assets: &mut Assets) -> Result<Self, Diagnostic> {
        Ok(start_gpu(choice, assets, GpuRenderer::headless)?
            .map_or_else(Self::default, |gpu| Self::Gpu(Box::new(gpu))))
    }

    pub fn software_in(window: &Arc<Window>) -> Result<Self, Diagnostic> {
        let context = softbuffer::Context::new(window.clone()).map_err(cannot_draw)?;
        let surface = softbuffer::Surface::new(&context, window.clone()).map_err(cannot_draw)?;
        Ok(Self::Software(Box::default(), Some(Box::new(surface))))
    }

    /// Whether showing a frame can wait for the display's refresh.
    pub fn has_vsync(&self) -> bool {
        matches!(self, Self::GpuWindow(_))
    }

    /// How many the last frame's first shapes took, where a GPU has joined the list's batches into fewer.
    pub fn draw_calls(&mut self, shapes: usize) -> Option<usize> {
        if let Self::GpuWindow(window) = self { Some(window.renderer().draw_calls(shapes)) } else { None }
    }

    pub fn picture(&mut self, list: &DrawList) -> Result<Picture, Diagnostic> {
        match self {
            Self::Software(software, _) => Ok(software.picture(list)),
            Self::Gpu(gpu) => gpu.picture(list).map_err(cannot_draw),
            Self::GpuWindow(window) => window.renderer().picture(list).map_err(cannot_draw),
        }
    }

    /// Reports the shaders that a list has just been drawn without.
    pub fn report_skipped_shaders(&mut self, list: &DrawList, report: &mut Report) {
        let refused = match self {
            Self::Gpu(gpu) => gpu.take_refused_shaders(),
            Self::GpuWindow(window) => window.renderer().take_refused_shaders(),
            Self::Software(..) => {
                // The report keeps one of each.
                for shader in list.shaders().filter(|shader| shader.needs_gpu()) {
                    let message = "the software renderer cannot run this shader, and draws without it";
                    let problem = Diagnostic::new(Code::NeedsGpu, message).in_file(shader.name());
                    report.add(problem.help("run with --renderer GPU"));
                }
                return;
            }
        };
        for (shader, reason) in refused {
            let message = format!("the GPU refuses this shader, and draws without it: {reason}");
            report.add(Diagnostic::new(Code::ShaderError, message).in_file(shader.name()));
        }
    }

    /// Shows a frame in the window, if there is one and it has any size.
    pub fn present(&mut self, list: &DrawList, vsync: bool) -> Result<(), Diagnostic> {
        let Some((width, height)) = NonZeroU32::new(list.size().x).zip(NonZeroU32::new(list.size().y)) else {
            return Ok(());
        };
        match self {
            Self::Software(software, Some(surface)) => {
                surface.resize(width, height).map_err(cannot_draw)?;
                let mut pixels = surface.buffer_mut().map_err(cannot_draw)?;
                software.render(list, &mut pixels);
                pixels.present().map_err(cannot_draw)
            }
            Self::GpuWindow(window) => window.present(list, vsync).map_err(cannot_draw),
            _ => Ok(()),
        }
    }
}

/// Which GPUs a choice allows, if any.
pub(crate) fn gpu_options(choice: RendererChoice, assets: &mut Assets) -> Option<GpuOptions> {
    let api = match choice {
        RendererChoice::Software => return None,
        RendererChoice::Auto | RendererChoice::Gpu => Api::Any,
        RendererChoice::Vulkan => Api::Vulkan,
        RendererChoice::OpenGl | RendererChoice::OpenGlEs2 => Api::OpenGl,
        RendererChoice::Direct3D11 | RendererChoice::Direct3D12 => Api::Direct3D12,
        RendererChoice::Metal => Api::Metal,
    };
    Some(GpuOptions { api, hardware_only: choice == RendererChoice::Auto && !assets.has_own_shaders() })
}

/// `None` when the choice comes to the software renderer.
pub(crate) fn start_gpu<T>(
    choice: RendererChoice,
    assets: &mut Assets,
    start: impl FnOnce(GpuOptions) -> Result<T, GpuError>,
) -> Result<Option<T>, Diagnostic> {
    let started = gpu_options(choice, assets).map(start).transpose();
    if choice == RendererChoice::Auto {
        return Ok(started.ok().flatten());
    }
    started.map_err(|error| {
        let problem = Diagnostic::new(
            Code::NoRenderer,
            format!("the {} renderer cannot start: {error}", Value::from(choice)),
        );
        problem.help("--renderer Software needs no GPU")
    })
}

fn cannot_draw(error: impl Display) -> Diagnostic {
    Diagnostic::new(Code::NoRenderer, format!("cannot draw: {error}"))
}
