use glam::Vec2;
use playfield_world::Random;

/// A trembling of the picture that dies away.
pub(super) struct Shake {
    strength: f32,
    duration: f32,
    elapsed: f32,
    direction: Vec2,
    next_turn: f32,
    /// A stream of its own, so that shaking changes no other random number.
    random: Random,
}

impl Shake {
    pub fn new(strength: f32, duration: f32, seed: u64) -> Self {
        Self {
            strength,
            duration,
            elapsed: 0.0,
            direction: Vec2::ZERO,
            next_turn: 0.0,
            random: Random::new(seed),
        }
    }

    /// How far it moves the picture now, in game pixels.
    pub fn reach(&self) -> f32 {
        let left = (1.0 - self.elapsed / self.duration).max(0.0);
        self.strength * left * left
    }

    pub fn shift(&self) -> Vec2 {
        self.direction * self.reach()
    }

    /// Lets time pass, turning `frequency` times a second or, at 0, in every step. False once it is over.
    pub fn advance(&mut self, frequency: f32, dt: f32) -> bool {
        if self.elapsed >= self.next_turn {
            self.direction = Vec2::from_angle(self.random.between(0.0, std::f32::consts::TAU));
            self.next_turn += if frequency > 0.0 { 1.0 / frequency } else { 0.0 };
        }
        self.elapsed += dt;
        self.elapsed < self.duration - dt / 100.0
    }
}
