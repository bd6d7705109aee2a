//! Whether this device is slow just now. Heat, a low battery or another program can change that.

use gloo::utils::{body, window};
use std::cell::Cell;

const CALLS: u32 = 800;
/// The benchmarks' machine takes 0.4 to 0.8 ms, and about 3 when it is slowed four times.
const SLOW_MILLISECONDS: f64 = 1.05;
/// Timing costs a slow device some milliseconds, so it is not timed again for this many.
const REST_MILLISECONDS: f64 = 10_000.0;
/// A slow device has quick moments, so it takes this many quick timings in a row to clear it.
const TIMINGS_TO_CLEAR: u8 = 6;

thread_local!(static DOUBT: Cell<u8> = const { Cell::new(0) });
thread_local!(static NEXT_TIMING: Cell<f64> = const { Cell::new(0.0) });

pub fn is_slow() -> bool {
    DOUBT.get() > 0
}

/// Times some calls into the DOM, of which a render makes many.
pub fn time_device() {
    let Some(clock) = window().performance().filter(|clock| clock.now() >= NEXT_TIMING.get())
    else {
        return;
    };
    let body = body();
    // Several tries, so that an interruption is not taken for slowness.
    let slow = (0..4).all(|_| {
        let started = clock.now();
        (0..CALLS).for_each(|_| _ = body.matches("a"));
        clock.now() - started > SLOW_MILLISECONDS
    });
    DOUBT.set(if slow { TIMINGS_TO_CLEAR } else { DOUBT.get().saturating_sub(1) });
    if slow {
        NEXT_TIMING.set(clock.now() + REST_MILLISECONDS);
    }
}
