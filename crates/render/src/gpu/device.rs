//! Choosing and opening a device, and turning its failures into errors.

use std::fmt::Display;
use std::sync::{Arc, Mutex, PoisonError};

use glam::UVec2;
use wgpu::Backends;

/// Plain RGBA, not sRGB: values are neither decoded when read nor encoded when written.
pub(super) const IMAGE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// A graphics API.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Api {
    /// Vulkan, Metal, Direct3D 12 or WebGPU, and failing those OpenGL.
    #[default]
    Any,
    /// OpenGL, OpenGL ES or WebGL2.
    OpenGl,
    /// Vulkan.
    Vulkan,
    /// Direct3D 12, on Windows.
    Direct3D12,
    /// Metal, on Apple systems.
    Metal,
}

/// Which devices will do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GpuOptions {
    /// The API to drive it with.
    pub api: Api,
    /// Refuses drivers that draw on the CPU, such as llvmpipe.
    pub hardware_only: bool,
}

/// Why the GPU could not be used.
#[derive(Clone, Debug, thiserror::Error)]
pub enum GpuError {
    /// No device fits the options.
    #[error("no suitable GPU: {0}")]
    NoAdapter(String),
    /// The window cannot be drawn into.
    #[error("cannot draw into the window: {0}")]
    Surface(String),
    /// The target is larger than the device allows.
    #[error("cannot draw {}x{} pixels: this GPU's limit is {limit} a side", size.x, size.y)]
    TargetTooLarge {
        /// The size asked for.
        size: UVec2,
        /// The longest side allowed.
        limit: u32,
    },
    /// The device was lost, ran out of memory or refused a command.
    #[error("the GPU failed: {0}")]
    Device(String),
}

impl GpuError {
    pub(super) fn device(cause: impl Display) -> Self {
        Self::Device(cause.to_string())
    }
}

/// Calls `open` with each group of APIs in turn, so that OpenGL's driver is loaded only if it is needed.
pub(super) async fn try_each_api<T>(
    options: GpuOptions,
    open: impl AsyncFn(Backends) -> Result<T, GpuError>,
) -> Result<T, GpuError> {
    if options.hardware_only && lacks_device_node() {
        return Err(GpuError::NoAdapter("this machine has no graphics device".into()));
    }
    match options.api {
        Api::Any => match open(Backends::PRIMARY).await {
            Err(first) => open(Backends::GL).await.map_err(|_| first),
            opened => opened,
        },
        Api::OpenGl => open(Backends::GL).await,
        Api::Vulkan => open(Backends::VULKAN).await,
        Api::Direct3D12 => open(Backends::DX12).await,
        Api::Metal => open(Backends::METAL).await,
    }
}

/// Whether Linux shows no GPU at all, which is far quicker to find out than by loading drivers.
fn lacks_device_node() -> bool {
    let entries = |folder| std::fs::read_dir(folder).into_iter().flatten().flatten();
    let is_gpu = |name: &str| name.starts_with("nvidia") || name == "dxg";
    cfg!(target_os = "linux")
        && entries("/dev/dri").next().is_none()
        && !entries("/dev").any(|entry| entry.file_name().to_str().is_some_and(is_gpu))
}

pub(super) fn instance(backends: Backends, descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
    let flags = wgpu::InstanceFlags::empty().with_env();
    wgpu::Instance::new(wgpu::InstanceDescriptor { backends, flags, ..descriptor })
}

/// An open device.
pub(super) struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    faults: Arc<Mutex<Faults>>,
}

/// What wgpu has reported through its callbacks. Left to itself, it would panic.
#[derive(Default)]
struct Faults {
    lost: Option<String>,
    first_error: Option<String>,
}

impl Gpu {
    pub async fn open(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
        options: GpuOptions,
    ) -> Result<Self, GpuError> {
        let request = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = instance
            .request_adapter(&request)
            .await
            .map_err(|error| GpuError::NoAdapter(error.to_string()))?;
        let info = adapter.get_info();
        if options.hardware_only && info.device_type == wgpu::DeviceType::Cpu {
            return Err(GpuError::NoAdapter(format!("{} draws on the CPU", info.name)));
        }

        // Asking for no more than WebGL2 offers makes wgpu hold every platform to it.
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = adapter.request_device(&descriptor).await.map_err(GpuError::device)?;

        let faults = Arc::new(Mutex::new(Faults::default()));
        let (on_error, on_loss) = (Arc::clone(&faults), Arc::clone(&faults));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            on_error
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .first_error
                .get_or_insert(error.to_string());
        }));
        device.set_device_lost_callback(move |_, reason| {
            on_loss.lock().unwrap_or_else(PoisonError::into_inner).lost =
                Some(format!("device lost: {reason}"));
        });
        Ok(Self { adapter, device, queue, faults })
    }

    /// Returns the first failure since the last check. A lost device fails every check.
    pub fn check(&self) -> Result<(), GpuError> {
        let mut faults = self.faults.lock().unwrap_or_else(PoisonError::into_inner);
        let error = faults.first_error.take();
        faults.lost.clone().or(error).map_or(Ok(()), |message| Err(GpuError::Device(message)))
    }

    pub fn longest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub fn check_target(&self, size: UVec2) -> Result<(), GpuError> {
        let limit = self.longest_side();
        if size.max_element() > limit { Err(GpuError::TargetTooLarge { size, limit }) } else { Ok(()) }
    }

    pub fn create_texture(&self, label: &str, size: UVec2, usage: wgpu::TextureUsages) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size: extent(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: IMAGE_FORMAT,
            usage,
            view_formats: &[],
        })
    }

    pub fn create_buffer(
        &self,
        label: &str,
        size: u64,
        usage: wgpu::BufferUsages,
    ) -> Result<wgpu::Buffer, GpuError> {
        let descriptor =
            wgpu::BufferDescriptor { label: Some(label), size, usage, mapped_at_creation: false };
        let buffer = self.device.create_buffer(&descriptor);
        self.check().map(|()| buffer)
    }

    /// Writes to a buffer, leaving `spare` bytes after, and says whether a larger one had to be made.
    pub fn fill_buffer(
        &self,
        buffer: &mut Option<wgpu::Buffer>,
        usage: wgpu::BufferUsages,
        bytes: &[u8],
        spare: usize,
    ) -> Result<bool, GpuError> {
        let needed = (bytes.len() + spare) as u64;
        let grows = needed > buffer.as_ref().map_or(0, wgpu::Buffer::size);
        if grows {
            let usage = usage | wgpu::BufferUsages::COPY_DST;
            *buffer = Some(self.create_buffer("frame data", needed.next_power_of_two(), usage)?);
        }
        buffer.iter().for_each(|buffer| self.queue.write_buffer(buffer, 0, bytes));
        Ok(grows)
    }

    /// Binds resources at 0, 1 and so on.
    pub fn bind<const N: usize>(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: [wgpu::BindingResource<'_>; N],
    ) -> wgpu::BindGroup {
        let entries =
            (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource });
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout,
            entries: &Vec::from_iter(entries),
        })
    }
}

pub(super) fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}
