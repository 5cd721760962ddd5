//! Text that has been laid out.

use std::ops::Range;
use std::sync::Arc;

use glam::Vec2;

use super::font::{TextAlign, TextFormat};
use super::layout::{Cluster, Layout, Line};

/// Shaped and wrapped text, ready to measure and draw. Places are in pixels from its top left, and
/// clones are cheap. The default is empty.
#[derive(Clone, Default)]
pub struct TextBlock {
    pub(super) layout: Option<Arc<Layout>>,
    /// Pixels to the em.
    pub(super) em: f32,
    align: TextAlign,
    /// The width that lines are aligned in, in ems.
    room: f32,
    /// Only this many bytes of the text are drawn.
    pub(super) shown: usize,
}

impl TextBlock {
    pub(super) fn new(layout: Option<Arc<Layout>>, format: TextFormat<'_>) -> Self {
        let Some(layout) = layout else { return Self::default() };
        let room = layout.request().wrap.unwrap_or(layout.size.x);
        Self { layout: Some(layout), em: format.size, align: format.align, room, shown: usize::MAX }
    }

    /// The width of the longest line, and the height of all the lines.
    pub fn size(&self) -> Vec2 {
        self.layout.as_ref().map_or(Vec2::ZERO, |layout| layout.size * self.em)
    }

    /// The first of its characters that no font has.
    pub fn missing(&self) -> Option<char> {
        self.layout.as_ref()?.missing
    }

    /// What each line says, without the spaces where it wraps.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        let lines = self.layout.iter().flat_map(|layout| layout.lines.iter().map(move |line| (layout, line)));
        lines.map(|(layout, line)| &layout.text[line.range.clone()])
    }

    /// The same, but drawing only its first characters (code points), each where it is in the whole.
    pub fn first_characters(&self, count: usize) -> Self {
        let next = self.layout.as_ref().and_then(|layout| layout.text.char_indices().nth(count));
        Self { shown: next.map_or(usize::MAX, |(byte, _)| byte), ..self.clone() }
    }

    /// How far from the left a caret before this byte of the first line is.
    pub fn caret_at(&self, byte: usize) -> f32 {
        let Some(line) = self.first_line() else { return 0.0 };
        let started = line.clusters.iter().filter(|cluster| cluster.range.start as usize <= byte);
        let Some(cluster) = started.max_by_key(|cluster| cluster.range.start) else { return 0.0 };
        let [before, after] = cluster.ends();
        self.across(line, if byte < cluster.range.end as usize { before.1 } else { after.1 })
    }

    /// The byte of the first line whose caret is nearest to a distance from the left.
    pub fn byte_at(&self, x: f32) -> usize {
        let Some(line) = self.first_line() else { return 0 };
        let reaches = |cluster: &&Cluster| x < self.across(line, cluster.right);
        let Some(cluster) = line.clusters.iter().find(reaches).or(line.clusters.last()) else { return 0 };
        let [before, after] = cluster.ends();
        let distance = |end: f32| (self.across(line, end) - x).abs();
        if distance(before.1) <= distance(after.1) { before.0 } else { after.0 }
    }

    /// What some bytes of the first line cover, from the left. Where directions mix, it is in pieces.
    pub fn stretches(&self, bytes: Range<usize>) -> impl Iterator<Item = Range<f32>> {
        let is_in = move |cluster: &Cluster| bytes.contains(&(cluster.range.start as usize));
        let is_alike = is_in.clone();
        self.first_line()
            .into_iter()
            .flat_map(move |line| {
                let is_alike = is_alike.clone();
                line.clusters.chunk_by(move |a, b| is_alike(a) == is_alike(b)).map(move |run| (line, run))
            })
            .filter(move |(_, run)| is_in(&run[0]))
            .map(|(line, run)| self.across(line, run[0].left)..self.across(line, run[run.len() - 1].right))
    }

    /// Whether its first line reads from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.first_line().is_some_and(|line| line.is_rtl)
    }

    /// Where a line's left end is, in ems.
    pub(super) fn indent(&self, line: &Line) -> f32 {
        let spare = self.room - line.width;
        match self.align {
            TextAlign::Auto if line.is_rtl => spare,
            TextAlign::Auto | TextAlign::Left => 0.0,
            TextAlign::Center => spare / 2.0,
            TextAlign::Right => spare,
        }
    }

    fn first_line(&self) -> Option<&Line> {
        self.layout.as_ref()?.lines.first()
    }

    fn across(&self, line: &Line, ems: f32) -> f32 {
        (self.indent(line) + ems) * self.em
    }
}

impl Cluster {
    /// The byte and the place of its start, and of its end.
    fn ends(&self) -> [(usize, f32); 2] {
        let (start, end) = if self.is_rtl { (self.right, self.left) } else { (self.left, self.right) };
        [(self.range.start as usize, start), (self.range.end as usize, end)]
    }
}
