//! The numbers that the reader and the writer agree on.

pub const FILE_MAGIC: u16 = 0xA5E0;
pub const FRAME_MAGIC: u16 = 0xF1FA;

pub mod header_flag {
    pub const LAYER_OPACITY: u32 = 1;
    pub const GROUP_BLENDING: u32 = 2;
    pub const LAYER_UUIDS: u32 = 4;
}

pub mod chunk {
    pub const OLD_PALETTE: u16 = 0x0004;
    pub const OLD_PALETTE_6_BIT: u16 = 0x0011;
    pub const LAYER: u16 = 0x2004;
    pub const CEL: u16 = 0x2005;
    pub const COLOR_PROFILE: u16 = 0x2007;
    pub const EXTERNAL_FILES: u16 = 0x2008;
    pub const TAGS: u16 = 0x2018;
    pub const PALETTE: u16 = 0x2019;
    pub const USER_DATA: u16 = 0x2020;
    pub const SLICE: u16 = 0x2022;
    pub const TILESET: u16 = 0x2023;
}

pub mod layer_flag {
    pub const VISIBLE: u16 = 1;
    pub const EDITABLE: u16 = 2;
    pub const LOCK_MOVEMENT: u16 = 4;
    pub const BACKGROUND: u16 = 8;
    pub const REFERENCE: u16 = 64;
}

pub mod layer_type {
    pub const IMAGE: u16 = 0;
    pub const GROUP: u16 = 1;
    pub const TILEMAP: u16 = 2;
}

pub mod cel_type {
    pub const RAW: u16 = 0;
    pub const LINKED: u16 = 1;
    pub const COMPRESSED: u16 = 2;
    pub const TILEMAP: u16 = 3;
}

pub mod slice_flag {
    pub const NINE_PATCH: u32 = 1;
    pub const PIVOT: u32 = 2;
}

pub mod tileset_flag {
    pub const EXTERNAL: u32 = 1;
    pub const EMBEDDED: u32 = 2;
    pub const ZERO_IS_EMPTY: u32 = 4;
}

pub mod user_data_flag {
    pub const TEXT: u32 = 1;
    pub const COLOR: u32 = 2;
    pub const PROPERTIES: u32 = 4;
}

/// The key of the user's own map of properties. Other keys belong to extensions.
pub const USER_PROPERTIES: u32 = 0;

pub mod property_type {
    /// In place of a list's element type: each element states its own.
    pub const MIXED: u16 = 0x00;
    pub const BOOL: u16 = 0x01;
    pub const I8: u16 = 0x02;
    pub const U8: u16 = 0x03;
    pub const I16: u16 = 0x04;
    pub const U16: u16 = 0x05;
    pub const I32: u16 = 0x06;
    pub const U32: u16 = 0x07;
    pub const I64: u16 = 0x08;
    pub const U64: u16 = 0x09;
    pub const FIXED: u16 = 0x0A;
    pub const F32: u16 = 0x0B;
    pub const F64: u16 = 0x0C;
    pub const STRING: u16 = 0x0D;
    pub const POINT: u16 = 0x0E;
    pub const SIZE: u16 = 0x0F;
    pub const RECT: u16 = 0x10;
    pub const LIST: u16 = 0x11;
    pub const MAP: u16 = 0x12;
    pub const UUID: u16 = 0x13;
}
