use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;

const SECOND: Duration = Duration::from_secs(1);

#[test]
fn the_default_windows_double_up_to_five_minutes() {
    let windows: Vec<_> = (0..11).map(|n| Policy::default().window(n)).collect();
    assert_eq!(windows, [1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300].map(Duration::from_secs));
}

#[test]
fn a_window_never_shrinks_passes_the_ceiling_or_overflows() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..2_000 {
        let initial = Duration::from_millis(rng.random_range(1..100_000));
        let widest = [initial, initial * rng.random_range(1..10_000), Duration::MAX];
        let ceiling = widest[rng.random_range(0..3)];
        let factor = 1.0 + 10f64.powf(rng.random_range(-9.0..300.0f64).min(rng.random_range(-2.0..300.0)));
        let policy = Policy::new(initial, ceiling, factor).unwrap();
        let mut attempts: Vec<u32> = (0..70).chain([i32::MAX as u32 + 1, u32::MAX]).collect();
        attempts.extend((0..30).map(|_| rng.random::<u32>()));
        attempts.sort();
        let windows: Vec<_> = attempts.iter().map(|&n| policy.window(n)).collect();
        assert_eq!(windows[0], initial, "{policy:?}");
        assert!(windows.is_sorted(), "{policy:?}");
        assert!(windows.iter().all(|&window| window <= ceiling), "{policy:?}");
    }
}

/// Chi-squared over 20 equal parts of the window. 43.8 is passed by chance once in a thousand.
fn covers_evenly(mut draw: impl FnMut() -> Draw) -> bool {
    let mut parts = [0.0; 20];
    for _ in 0..20_000 {
        let Draw { window, delay, .. } = draw();
        assert!(delay < window);
        parts[(delay.div_duration_f64(window) * 20.0) as usize] += 1.0;
    }
    parts.iter().map(|seen: &f64| (seen - 1_000.0).powi(2) / 1_000.0).sum::<f64>() < 43.8
}

#[test]
fn draws_cover_the_whole_window_evenly_and_half_window_jitter_does_not() {
    let mut rng = StdRng::seed_from_u64(2);
    for attempts in [0, 3, 40] {
        let mut full = || Schedule { policy: Policy::default(), attempts }.next(&mut rng, None);
        assert!(covers_evenly(&mut full));
        assert!(!covers_evenly(|| {
            let draw = full();
            Draw { delay: (draw.window + draw.delay) / 2, ..draw }
        }));
    }
}

#[test]
fn a_one_draw_ceiling_leaves_the_count_alone() {
    let mut rng = StdRng::seed_from_u64(3);
    let mut schedule = Schedule::new(Policy::default());
    for n in 0..200 {
        let ceiling = [None, Some(SECOND * 900), Some(SECOND * 3)][rng.random_range(0..3)];
        let draw = schedule.next(&mut rng, ceiling);
        let expected = (SECOND * (1 << n.min(20))).min(ceiling.unwrap_or(SECOND * 300));
        assert_eq!((draw.attempt, draw.window), (n + 1, expected));
        assert_eq!(schedule.window(None), Policy::default().window(n + 1));
    }
}

#[test]
fn reset_starts_over_and_the_count_saturates() {
    let mut rng = StdRng::seed_from_u64(4);
    let mut schedule = Schedule { policy: Policy::default(), attempts: u32::MAX };
    assert_eq!(schedule.next(&mut rng, None).attempt, u32::MAX);
    schedule.reset();
    assert!(schedule.spread(&mut rng) < SECOND);
    let draw = schedule.next(&mut rng, None);
    assert_eq!((draw.attempt, draw.window), (1, SECOND));
}

#[test]
fn a_policy_that_cannot_widen_is_refused() {
    for factor in [1.0, 0.5, -2.0, f64::NAN, f64::INFINITY] {
        assert!(Policy::new(SECOND, SECOND * 9, factor).is_err(), "{factor}");
    }
    assert!(Policy::new(Duration::ZERO, SECOND, 2.0).is_err());
    assert!(Policy::new(SECOND * 2, SECOND, 2.0).is_err());
}
