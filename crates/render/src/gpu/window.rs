//! Drawing into a window.

use std::fmt::Debug;

use glam::UVec2;
use wgpu::{CurrentSurfaceTexture, TextureFormat};

use super::GpuRenderer;
use super::device::{self, Gpu, GpuError, GpuOptions};
use crate::DrawList;

type MakeSurface = Box<dyn Fn() -> Result<wgpu::Surface<'static>, GpuError>>;

/// A [`GpuRenderer`] and the window that it presents to.
pub struct GpuWindow {
    /// None after it is lost, until the next frame makes another.
    surface: Option<wgpu::Surface<'static>>,
    make_surface: MakeSurface,
    /// What the surface is set up for, if that still holds.
    configured: Option<Settings>,
    format: TextureFormat,
    alpha_mode: wgpu::CompositeAlphaMode,
    renderer: GpuRenderer,
}

#[derive(Clone, Copy, PartialEq)]
struct Settings {
    size: UVec2,
    vsync: bool,
}

impl GpuWindow {
    /// Opens a device that can present to `window`, which is usually an `Arc` of a winit window.
    pub fn new<W>(window: W, options: GpuOptions) -> Result<Self, GpuError>
    where
        W: wgpu::DisplayAndWindowHandle + Debug + Clone + Send + Sync + 'static,
    {
        pollster::block_on(Self::open(window, options))
    }

    /// [`GpuWindow::new`] for a browser, where nothing may block.
    #[doc(hidden)]
    pub async fn open<W>(window: W, options: GpuOptions) -> Result<Self, GpuError>
    where
        W: wgpu::DisplayAndWindowHandle + Debug + Clone + Send + Sync + 'static,
    {
        device::try_each_api(options, async |backends| {
            let descriptor = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(window.clone()));
            let instance = device::instance(backends, descriptor);
            let (source, window) = (instance.clone(), window.clone());
            let make_surface: MakeSurface = Box::new(move || {
                source.create_surface(window.clone()).map_err(|error| GpuError::Surface(error.to_string()))
            });
            let surface = make_surface()?;
            let gpu = Gpu::open(&instance, Some(&surface), options).await?;

            let offered = surface.get_capabilities(&gpu.adapter);
            let format = choose_format(&offered.formats)?;
            let opaque =
                offered.alpha_modes.into_iter().find(|&mode| mode == wgpu::CompositeAlphaMode::Opaque);
            let (alpha_mode, renderer) = (opaque.unwrap_or_default(), GpuRenderer::new(gpu)?);
            Ok(Self { surface: Some(surface), make_surface, configured: None, format, alpha_mode, renderer })
        })
        .await
    }

    /// Draws the list and shows it. The list's size must be the window's, in physical pixels.
    ///
    /// A frame that the window cannot take just now, as when it is hidden, is skipped without an error.
    pub fn present(&mut self, list: &DrawList, vsync: bool) -> Result<(), GpuError> {
        if list.size().min_element() == 0 {
            return Ok(());
        }
        self.renderer.gpu().check_target(list.size())?;
        if let Some(frame) = self.acquire(Settings { size: list.size(), vsync })? {
            self.renderer.draw(list, &frame.texture, self.format.remove_srgb_suffix())?;
            self.renderer.gpu().queue.present(frame);
        }
        self.renderer.gpu().check()
    }

    /// The renderer behind the window, for taking pictures with the textures it already holds.
    pub fn renderer(&mut self) -> &mut GpuRenderer {
        &mut self.renderer
    }

    fn acquire(&mut self, settings: Settings) -> Result<Option<wgpu::SurfaceTexture>, GpuError> {
        // A stale or lost surface gets one more try in the same frame.
        for _ in 0..2 {
            match self.configured_surface(settings)?.get_current_texture() {
                CurrentSurfaceTexture::Success(frame) => return Ok(Some(frame)),
                CurrentSurfaceTexture::Suboptimal(frame) => {
                    self.configured = None;
                    return Ok(Some(frame));
                }
                CurrentSurfaceTexture::Outdated => self.configured = None,
                CurrentSurfaceTexture::Lost => (self.surface, self.configured) = (None, None),
                CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => break,
                CurrentSurfaceTexture::Validation => {
                    self.configured = None;
                    break;
                }
            }
        }
        Ok(None)
    }

    fn configured_surface(&mut self, settings: Settings) -> Result<&wgpu::Surface<'static>, GpuError> {
        let surface = match self.surface.take() {
            Some(surface) => surface,
            None => (self.make_surface)()?,
        };
        let surface = self.surface.insert(surface);
        if self.configured.take() != Some(settings) {
            let plain_view = self.format.is_srgb().then(|| self.format.remove_srgb_suffix());
            let configuration = wgpu::SurfaceConfiguration {
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
                format: self.format,
                color_space: wgpu::SurfaceColorSpace::Auto,
                width: settings.size.x,
                height: settings.size.y,
                present_mode: if settings.vsync {
                    wgpu::PresentMode::AutoVsync
                } else {
                    wgpu::PresentMode::AutoNoVsync
                },
                desired_maximum_frame_latency: 2,
                alpha_mode: self.alpha_mode,
                view_formats: plain_view.into_iter().collect(),
            };
            surface.configure(&self.renderer.gpu().device, &configuration);
            self.renderer.gpu().check()?;
        }
        self.configured = Some(settings);
        Ok(surface)
    }
}

/// Prefers a format that stores values as they are written, so that blending is in sRGB values.
fn choose_format(offered: &[TextureFormat]) -> Result<TextureFormat, GpuError> {
    use TextureFormat::{Bgra8Unorm, Bgra8UnormSrgb, Rgb10a2Unorm, Rgba8Unorm, Rgba8UnormSrgb};
    [Bgra8Unorm, Rgba8Unorm, Bgra8UnormSrgb, Rgba8UnormSrgb, Rgb10a2Unorm]
        .into_iter()
        .find(|format| offered.contains(format))
        .ok_or_else(|| GpuError::Surface(format!("none of its pixel formats will do: {offered:?}")))
}
