//! The draw list, with its software and wgpu back ends.
