use std::time::Instant;

/// The median of 201 turns of some work, in milliseconds.
pub fn median_ms(mut work: impl FnMut(u32)) -> f64 {
    let time = |turn| {
        let start = Instant::now();
        work(turn);
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<_> = (0..201).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[100]
}
