use super::UserData;

/// A named range of frames: an animation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tag {
    /// Not necessarily unique.
    pub name: String,
    /// Its first frame.
    pub from: usize,
    /// Its last frame. After reading, `from <= to` and both frames exist.
    pub to: usize,
    /// Which way it plays.
    pub direction: Direction,
    /// How many passes it plays, or 0 to loop. Each way of a ping-pong is one pass.
    pub repeat: u32,
    /// Its colour in the timeline, RGBA.
    pub color: [u8; 4],
    /// The notes on it. Their colour is kept in [`color`](Self::color) instead.
    pub user_data: UserData,
}

/// Which way a tag plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    /// First frame to last.
    #[default]
    Forward,
    /// Last frame to first.
    Reverse,
    /// Forward, then back.
    PingPong,
    /// Back, then forward.
    PingPongReverse,
}

impl Direction {
    /// Every direction, in the order the format numbers them.
    pub const ALL: [Self; 4] = [Self::Forward, Self::Reverse, Self::PingPong, Self::PingPongReverse];
}

impl Tag {
    /// The frames of one cycle, ready to loop: a ping-pong over 1 to 4 gives 1 2 3 4 3 2.
    pub fn frame_order(&self) -> Vec<usize> {
        let all = self.from..=self.to;
        let between_ends = (self.from..self.to).skip(1);
        match self.direction {
            Direction::Forward => all.collect(),
            Direction::Reverse => all.rev().collect(),
            Direction::PingPong => all.chain(between_ends.rev()).collect(),
            Direction::PingPongReverse => all.rev().chain(between_ends).collect(),
        }
    }
}
