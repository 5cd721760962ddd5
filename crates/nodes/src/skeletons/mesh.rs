//! A `<mesh>` element, and the numbers in it.

use glam::Vec2;
use playfield_document::{Code, Diagnostic, Report};
use playfield_schema::{Props, Text, Type, Value};

use crate::motion::Place;

/// How many bones can move one vertex.
const MAX_INFLUENCES: usize = 4;

/// The triangles of a [`SkinnedMesh`](crate::SkinnedMesh), and the bones that they follow.
#[derive(Props, Clone, Debug, PartialEq)]
pub struct Mesh {
    /// Each vertex's place at rest, in the node's space: `0,0 40,0 0,20`.
    pub vertices: Text,
    /// Each vertex's place in the picture, in pixels from its top left.
    pub uvs: Text,
    /// Three vertex numbers, from 0, for each triangle: `0,1,2 2,1,3`.
    pub triangles: Text,
    /// The paths to the bones, separated by commas.
    pub bones: Text,
    /// For each vertex, up to four of `bone:weight`, with the bones numbered from 0: `0:1;0:0.25 1:0.75`.
    pub weights: Text,
}

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub rest: Vec2,
    pub texel: Vec2,
    /// Bones' numbers and weights. One that is not used has no weight.
    pub influences: [(usize, f32); MAX_INFLUENCES],
}

/// A mesh that has been read. Every number in it names something that is there.
#[derive(Default)]
pub(super) struct Geometry {
    pub points: Vec<Point>,
    pub indices: Vec<u32>,
    pub bones: Vec<Text>,
}

struct MeshReader<'a> {
    place: &'a Place,
    report: &'a mut Report,
}

impl Mesh {
    pub(super) fn read(&self, place: &Place, report: &mut Report) -> Geometry {
        let mut reader = MeshReader { place, report };
        let rests = reader.points("vertices", &self.vertices);
        let Some(rests) = rests else { return Geometry::default() };
        let texels = reader.points("uvs", &self.uvs);
        reader.expect_one_each("uvs", texels.as_ref().map(Vec::len), rests.len(), "the others are 0,0");
        let paths = Some(self.bones.as_str()).filter(|paths| !paths.trim().is_empty());
        let bones: Vec<_> =
            paths.iter().flat_map(|paths| paths.split(',')).map(|path| path.trim().into()).collect();
        let groups = reader.weights(&self.weights, bones.len(), rests.len()).unwrap_or_default();
        let point = |(index, &rest)| Point {
            rest,
            texel: texels.as_ref().and_then(|texels| texels.get(index)).copied().unwrap_or_default(),
            influences: groups.get(index).copied().unwrap_or_default(),
        };
        let points = rests.iter().enumerate().map(point).collect();
        Geometry {
            points,
            indices: reader.triangles(&self.triangles, rests.len()).unwrap_or_default(),
            bones,
        }
    }
}

impl MeshReader<'_> {
    fn complain(&mut self, attribute: &str, message: String) {
        self.place.report(self.report, attribute, || Diagnostic::new(Code::BadValue, message));
    }

    /// `None` if any part cannot be read, which is reported.
    fn list<'t, T>(
        &mut self,
        attribute: &str,
        parts: impl Iterator<Item = &'t str>,
        form: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<Vec<T>> {
        let items = parts.filter(|part| !part.is_empty()).map(|part| read(part).ok_or(part));
        let unreadable = |part| {
            let part = Value::from(part).described();
            self.complain(
                attribute,
                format!("{attribute} holds {part}, which is not {form}; ignoring all of them"),
            );
        };
        items.collect::<Result<_, &str>>().map_err(unreadable).ok()
    }

    fn points(&mut self, attribute: &str, text: &str) -> Option<Vec<Vec2>> {
        self.list(attribute, text.split_whitespace(), "a point like 3,-4.5 with no space in it", |part| {
            Type::Vector.parse(part).and_then(playfield_schema::Field::from_value)
        })
    }

    fn expect_one_each(&mut self, attribute: &str, count: Option<usize>, vertices: usize, if_too_few: &str) {
        if let Some(count) = count.filter(|count| *count != vertices) {
            let outcome = if count < vertices { if_too_few } else { "ignoring the others" };
            self.complain(
                attribute,
                format!("there are {vertices} vertices, and {attribute} for {count}; {outcome}"),
            );
        }
    }

    fn triangles(&mut self, text: &str, vertices: usize) -> Option<Vec<u32>> {
        let parts = text.split(|character: char| character == ',' || character.is_whitespace());
        let indices: Vec<u32> =
            self.list("triangles", parts, "a vertex's number", |part| part.parse().ok())?;
        let (whole, spare) = indices.as_chunks::<3>();
        if !spare.is_empty() {
            let count = indices.len();
            self.complain(
                "triangles",
                format!("triangles needs three numbers for each, and has {count}; ignoring all of them"),
            );
            return None;
        }
        let exists = |index: &u32| (*index as usize) < vertices;
        if let Some(index) = indices.iter().find(|index| !exists(index)) {
            let message = format!(
                "there is no vertex {index}: there are {vertices}, numbered from 0; leaving out its triangles"
            );
            self.complain("triangles", message);
        }
        Some(whole.iter().filter(|corners| corners.iter().all(exists)).flatten().copied().collect())
    }

    fn weights(
        &mut self,
        text: &str,
        bones: usize,
        vertices: usize,
    ) -> Option<Vec<[(usize, f32); MAX_INFLUENCES]>> {
        if text.trim().is_empty() && bones == 0 {
            return None;
        }
        let (mut groups, mut first_fault) = (Vec::new(), None);
        for (vertex, group) in text.split(';').enumerate() {
            let entries = self.list("weights", group.split_whitespace(), "like 0:0.75", |entry| {
                let (bone, weight) = entry.split_once(':')?;
                Some((
                    bone.parse::<usize>().ok()?,
                    weight.parse::<f32>().ok().filter(|weight| weight.is_finite())?,
                ))
            })?;
            // A semicolon after the last group starts no other.
            if vertex >= vertices && entries.is_empty() {
                continue;
            }
            let mut influences = [(0, 0.0); MAX_INFLUENCES];
            for (slot, (bone, weight)) in entries.into_iter().enumerate() {
                let fault = match influences.get_mut(slot) {
                    None => format!("has more than {MAX_INFLUENCES} weights; ignoring the others"),
                    Some(_) if bone >= bones => {
                        format!("follows bone {bone}, but there are {bones}, numbered from 0")
                    }
                    Some(_) if weight < 0.0 => {
                        format!("has the weight {weight}, which is below 0; ignoring it")
                    }
                    Some(influence) => {
                        *influence = (bone, weight);
                        continue;
                    }
                };
                first_fault.get_or_insert((vertex, fault));
            }
            groups.push(influences);
        }
        if let Some((vertex, fault)) = first_fault {
            self.complain("weights", format!("vertex {vertex} {fault}"));
        }
        let count = if text.trim().is_empty() { 0 } else { groups.len() };
        self.expect_one_each("weights", Some(count), vertices, "the others stay at rest");
        Some(groups)
    }
}
