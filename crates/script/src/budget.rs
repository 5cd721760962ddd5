//! The time that one call into a script may take.

use std::cell::Cell;
use std::time::Duration;

use web_time::Instant;

const LIMIT: Duration = Duration::from_secs(3);
pub(crate) const MESSAGE: &std::ffi::CStr =
    c"the script ran for 3 seconds without returning; is this loop endless?";

/// Reading the clock costs as much as a small script, so only every so many checks do it.
const CHECKS_PER_READING: u32 = 32;

struct Budget {
    /// How many calls are under way, one inside another. They share the outermost one's time.
    depth: Cell<u32>,
    checks: Cell<u32>,
    started: Cell<Option<Instant>>,
    spent: Cell<bool>,
}

thread_local! {
    // Luau's interrupt is a bare function, with nowhere else to keep this.
    static BUDGET: Budget = const {
        Budget { depth: Cell::new(0), checks: Cell::new(0), started: Cell::new(None), spent: Cell::new(false) }
    };
}

/// Runs Luau code against the clock.
#[inline]
pub(crate) fn limited<T>(code: impl FnOnce() -> T) -> T {
    BUDGET.with(|budget| {
        budget.depth.set(budget.depth.get() + 1);
        let outcome = code();
        budget.depth.set(budget.depth.get() - 1);
        if budget.depth.get() == 0 {
            renew();
        }
        outcome
    })
}

/// Gives the next call all its time.
#[inline]
pub(crate) fn renew() {
    BUDGET.with(|budget| {
        budget.checks.set(0);
        budget.started.set(None);
        budget.spent.set(false);
    });
}

/// Whether the running call is out of time. Once it is, it stays so, and `pcall` cannot save it.
#[inline]
pub(crate) fn is_spent() -> bool {
    BUDGET.with(|budget| {
        budget.checks.set(budget.checks.get().wrapping_add(1));
        if budget.checks.get().is_multiple_of(CHECKS_PER_READING) && budget.depth.get() > 0 {
            budget.read_clock();
        }
        budget.spent.get()
    })
}

impl Budget {
    #[cold]
    fn read_clock(&self) {
        let now = Instant::now();
        let started = self.started.get().unwrap_or(now);
        self.started.set(Some(started));
        self.spent.set(now - started > LIMIT);
    }
}
