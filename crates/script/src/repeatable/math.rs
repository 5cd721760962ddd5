//! The C maths functions that Luau calls, from the `libm` crate instead of the platform.
//!
//! Platforms round these differently. Replacing `math.sin` would miss `^`, `vector.angle`, the
//! compiler's constant folding and the interpreter's fast calls; the linker reaches them all, since
//! it takes a program's own symbols before a system library's. Microsoft's headers bind the calls to
//! their DLL, so its toolchain is left out.
#![allow(unsafe_code, reason = "naming a symbol is unsafe; each has the signature that C gives it")]

macro_rules! from_libm {
    ($($name:ident($($argument:ident),*))*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: f64),*) -> f64 {
            libm::$name($($argument),*)
        }
    )*};
}

from_libm! {
    sin(x) cos(x) tan(x) asin(x) acos(x) atan(x) atan2(y, x) sinh(x) cosh(x) tanh(x)
    exp(x) log(x) log2(x) log10(x) pow(x, y)
}
