//! Operations that AVX2 has as one instruction, and portable vectors lack. Each gives the same bits
//! either way.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16, u32x8};

/// Returns what an instruction makes of two vectors, if the processor has AVX2.
macro_rules! return_with_avx2 {
    ($instruction:ident($a:expr, $b:expr) as $vector:ident) => {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = $a.simd.level().as_avx2() {
            use std::arch::x86_64::{__m256i, $instruction};
            fearless_simd::kernel!(
                #[inline(always)]
                fn run(_avx2: Avx2, a: __m256i, b: __m256i) -> __m256i {
                    $instruction(a, b)
                }
            );
            let result = run(avx2, bytemuck::cast($a.to_array()), bytemuck::cast($b.to_array()));
            return $vector::load_array($a.simd, bytemuck::cast(result));
        }
    };
}

/// Divides products of two bytes by 255, rounding to nearest.
#[inline(always)]
pub(super) fn divide_by_255<S: Simd>(products: u16x16<S>) -> u16x16<S> {
    // Adding a 256th before dividing by 256 divides by 255.
    let raised = products + 128;
    return_with_avx2!(_mm256_mulhi_epu16(raised, u16x16::splat(raised.simd, 257)) as u16x16);
    (raised + (raised >> 8)) >> 8
}

/// Goes `weight` 256ths of the way from one byte to another, rounding to nearest.
#[inline(always)]
pub(super) fn part_way<S: Simd>(from: u16x16<S>, to: u16x16<S>, weight: u16x16<S>) -> u16x16<S> {
    #[inline(always)]
    fn step<S: Simd>(from: u16x16<S>, distance: u16x16<S>, weight: u16x16<S>) -> u16x16<S> {
        return_with_avx2!(_mm256_mulhrs_epi16(distance, weight << 7) as u16x16);
        // The product may wrap round, but the sum is in range.
        (((from << 8) + distance * weight + 128) >> 8) - from
    }
    from + step(from, to - from, weight)
}

/// The lanes that `order` names, each of which is below eight.
#[inline(always)]
pub(super) fn pick<S: Simd>(lanes: u32x8<S>, order: u32x8<S>) -> u32x8<S> {
    return_with_avx2!(_mm256_permutevar8x32_epi32(lanes, order) as u32x8);
    lanes.swizzle_dyn((order * 0x0404_0404 + u32::from_ne_bytes([0, 1, 2, 3])).bitcast::<u8x32<S>>())
}
