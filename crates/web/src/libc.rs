//! Living with the C library that Luau needs, which was made for WASI and not for a page.
#![allow(unsafe_code, reason = "the allocator and the system calls are C's")]

use std::alloc::{GlobalAlloc, Layout};
use std::sync::{LazyLock, Once};

use web_time::Instant;

unsafe extern "C" {
    fn __wasm_call_ctors();
    fn aligned_alloc(alignment: usize, size: usize) -> *mut u8;
    fn malloc(size: usize) -> *mut u8;
    fn realloc(block: *mut u8, size: usize) -> *mut u8;
    fn free(block: *mut u8);
}

/// Makes C++'s statics. Unless something calls this, the linker has every exported function do it again.
pub fn start() {
    static STARTED: Once = Once::new();
    // SAFETY: it runs once, before any C++.
    STARTED.call_once(|| unsafe { __wasm_call_ctors() });
}

/// C's allocator takes all of memory for its own, so Rust's cannot run beside it.
struct Malloc;

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

const MALLOC_ALIGNMENT: usize = 16;

// SAFETY: these are C's functions for the same jobs, and each block is aligned as its layout asks.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: any size will do, and an alignment is a power of two.
        unsafe {
            if layout.align() <= MALLOC_ALIGNMENT {
                malloc(layout.size())
            } else {
                aligned_alloc(layout.align(), layout.pad_to_align().size())
            }
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: the caller had it from `alloc`.
        unsafe { free(block) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller had the block from `alloc`, and promises that the size suits its alignment.
        unsafe {
            if layout.align() <= MALLOC_ALIGNMENT {
                return realloc(block, size);
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, layout.size().min(size));
                free(block);
            }
            moved
        }
    }
}

/// Luau's garbage collector goes by this. Scripts never see it.
#[unsafe(export_name = "__imported_wasi_snapshot_preview1_clock_time_get")]
extern "C" fn clock_time_get(_clock: u32, _precision: u64, nanoseconds: &mut u64) -> u32 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    *nanoseconds = START.elapsed().as_nanos() as u64;
    0
}

const BAD_DESCRIPTOR: u32 = 8;

/// There are no files. Luau's `print` would write to one, but scripts are given another.
macro_rules! without_files {
    ($($name:ident($($argument:ty),*))*) => {$(
        #[unsafe(export_name = concat!("__imported_wasi_snapshot_preview1_", stringify!($name)))]
        extern "C" fn $name($(_: $argument),*) -> u32 {
            BAD_DESCRIPTOR
        }
    )*};
}

without_files! {
    fd_close(u32) fd_fdstat_get(u32, usize) fd_prestat_get(u32, usize) fd_prestat_dir_name(u32, usize, usize)
    fd_seek(u32, i64, u32, usize) fd_write(u32, usize, usize, usize)
}
