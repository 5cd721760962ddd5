use playfield::nodes::audio::Sound;
use serde_json::{Value as Json, json};

pub fn to_json(sound: &Sound) -> Json {
    let peak = sound.samples(0, true).flatten().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
    json!({
        "format": sound.format(),
        "sampleRate": sound.sample_rate(),
        "channels": sound.channels(),
        "frames": sound.frames(),
        "duration": sound.duration(),
        "peak": (f64::from(peak) * 1e4).round() / 1e4,
    })
}
