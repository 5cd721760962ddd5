//! Decodes a sound a packet at a time, into stereo.

use std::collections::VecDeque;
use std::f32::consts::FRAC_1_SQRT_2;
use std::sync::Arc;

use symphonia::core::audio::{Channels, Position};
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::packet::Packet;

use super::packets::{Packets, guarded};

/// Ogg and MP3 packets lean on those before them, so this many are decoded ahead of a starting point.
const RUN_UP: usize = 24;
/// Files of floats can hold anything. Samples are kept within this.
const LOUDEST: f32 = 16.0;

/// Gives exactly as many frames as the packets claim, with silence for one that cannot be decoded, so
/// that what is heard stays in step with the game's playheads.
pub(super) struct Decoder {
    bytes: Arc<[u8]>,
    packets: Packets,
    codec: Box<dyn AudioDecoder>,
    planes: Vec<Vec<f32>>,
    frames: Vec<[f32; 2]>,
    next: usize,
}

impl Decoder {
    /// Starts at the frame `first`. Packets are counted up to it, which is exact in every format.
    pub fn open(bytes: &Arc<[u8]>, first: u64) -> Option<Self> {
        let packets = Packets::open(bytes).ok()?;
        let codec = packets.codec().ok()?;
        let mut decoder =
            Self { bytes: bytes.clone(), packets, codec, planes: Vec::new(), frames: Vec::new(), next: 0 };
        let (mut run_up, mut to_skip) = (VecDeque::new(), first);
        while let Some((packet, frames)) = decoder.packets.next() {
            if frames > to_skip {
                run_up.iter().for_each(|earlier| decoder.decode(earlier, 0));
                decoder.decode(&packet, frames);
                decoder.next = to_skip as usize;
                break;
            }
            to_skip -= frames;
            if run_up.len() == RUN_UP {
                run_up.pop_front();
            }
            run_up.push_back(packet);
        }
        Some(decoder)
    }

    pub fn rewind(&mut self) {
        if let Ok(packets) = Packets::open(&self.bytes) {
            self.packets = packets;
            self.codec.reset();
            self.frames.clear();
        }
    }

    fn decode(&mut self, packet: &Packet, frames: u64) {
        self.next = 0;
        self.frames.clear();
        self.frames.resize(frames as usize, [0.0; 2]);
        let codec = &mut self.codec;
        if guarded(|| codec.decode(packet).map(drop)).is_err() {
            return;
        }
        let decoded = codec.last_decoded();
        decoded.copy_to_vecs_planar(&mut self.planes);
        for (index, plane) in self.planes.iter().enumerate() {
            let [left, right] = share(decoded.spec().channels(), index);
            for (frame, sample) in self.frames.iter_mut().zip(plane).filter(|(_, sample)| !sample.is_nan()) {
                let sample = sample.clamp(-LOUDEST, LOUDEST);
                *frame = [frame[0] + sample * left, frame[1] + sample * right];
            }
        }
    }
}

impl Iterator for Decoder {
    type Item = [f32; 2];

    fn next(&mut self) -> Option<[f32; 2]> {
        while self.next >= self.frames.len() {
            let (packet, frames) = self.packets.next()?;
            self.decode(&packet, frames);
        }
        self.next += 1;
        Some(self.frames[self.next - 1])
    }
}

/// How much of a channel goes to the left and to the right: the usual fold-down of surround sound.
fn share(channels: &Channels, index: usize) -> [f32; 2] {
    let position = match channels {
        Channels::Positioned(positions) => positions.iter().nth(index),
        _ => None,
    };
    match (channels.count(), index, position) {
        (1, ..) => [1.0, 1.0],
        (_, 0, _) => [1.0, 0.0],
        (_, 1, _) => [0.0, 1.0],
        (.., Some(Position::LFE1)) => [0.0, 0.0],
        (.., Some(Position::REAR_LEFT | Position::SIDE_LEFT | Position::FRONT_LEFT_CENTER)) => {
            [FRAC_1_SQRT_2, 0.0]
        }
        (.., Some(Position::REAR_RIGHT | Position::SIDE_RIGHT | Position::FRONT_RIGHT_CENTER)) => {
            [0.0, FRAC_1_SQRT_2]
        }
        _ => [FRAC_1_SQRT_2; 2],
    }
}
