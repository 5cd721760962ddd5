//! Turning a grid of cells into few rectangles.

use glam::{UVec2, uvec2};

/// Covers exactly the cells that hold a value with rectangles of equal cells, each given as its
/// value, its top-left cell and its size.
///
/// Rows are scanned from the top. A rectangle grows to the right, then down while its whole width
/// matches.
pub(crate) fn merge_cells<T: Copy + PartialEq>(
    size: UVec2,
    cell: impl Fn(UVec2) -> Option<T>,
) -> Vec<(T, UVec2, UVec2)> {
    let mut rectangles = Vec::new();
    // For each column, the first row that no rectangle covers yet.
    let mut free_from = vec![0; size.x as usize];
    for top in 0..size.y {
        for left in 0..size.x {
            let is_free = |x: u32| free_from[x as usize] <= top;
            if !is_free(left) {
                continue;
            }
            let Some(value) = cell(uvec2(left, top)) else { continue };
            let matches = |x, y| cell(uvec2(x, y)) == Some(value);
            let right = (left + 1..size.x).find(|&x| !is_free(x) || !matches(x, top)).unwrap_or(size.x);
            let bottom = (top + 1..size.y).find(|&y| !(left..right).all(|x| matches(x, y))).unwrap_or(size.y);
            free_from[left as usize..right as usize].fill(bottom);
            rectangles.push((value, uvec2(left, top), uvec2(right - left, bottom - top)));
        }
    }
    rectangles
}
