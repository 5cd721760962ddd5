//! Arithmetic on single channels, where 255 stands for 1.
//!
//! It keeps to 16 bits where it can, which lets a vector instruction do eight or more at once.

use std::sync::LazyLock;

/// `value * amount / 255`, rounded.
pub fn scale(value: u8, amount: u8) -> u8 {
    divide_by_255(u16::from(value) * u16::from(amount) + 128)
}

fn divide_by_255(value: u16) -> u8 {
    ((value + (value >> 8)) >> 8) as u8
}

pub fn screen(back: u8, front: u8) -> u8 {
    back + (front - scale(back, front))
}

pub fn exclusion(back: u8, front: u8) -> u8 {
    screen(back, front) - scale(back, front)
}

pub fn hard_light(back: u8, front: u8) -> u8 {
    let doubled = front.wrapping_mul(2);
    if front < 128 { scale(back, doubled) } else { screen(back, doubled + 1) }
}

/// Every result of a formula of two channels that is slow to work out, filled on first use.
pub struct Table(LazyLock<Vec<[u8; 256]>>);

impl Table {
    pub fn formula(&self) -> impl Fn(u8, u8) -> u8 + Copy {
        let rows = &self.0[..256];
        |back, front| rows[usize::from(back)][usize::from(front)]
    }
}

fn tabulate(formula: impl Fn(u8, u8) -> u8) -> Vec<[u8; 256]> {
    (0..=u8::MAX).map(|back| std::array::from_fn(|front| formula(back, front as u8))).collect()
}

pub static DIVIDE: Table = Table(LazyLock::new(|| tabulate(divide)));
pub static SOFT_LIGHT: Table = Table(LazyLock::new(|| tabulate(soft_light)));

fn divide(back: u8, front: u8) -> u8 {
    let divisor = u16::from(front.max(1));
    ((255 * u16::from(back) + divisor / 2) / divisor).min(255) as u8
}

/// As the W3C's compositing standard defines it.
fn soft_light(back: u8, front: u8) -> u8 {
    let (back, front) = (f64::from(back) / 255.0, f64::from(front) / 255.0);
    let result = if front <= 0.5 {
        back - (1.0 - 2.0 * front) * back * (1.0 - back)
    } else {
        let lifted = if back <= 0.25 { ((16.0 * back - 12.0) * back + 4.0) * back } else { back.sqrt() };
        back + (2.0 * front - 1.0) * (lifted - back)
    };
    (result * 255.0 + 0.5) as u8
}
