//! How the window widens.

use std::time::Duration;

/// In place of the usual ceiling, where a server is limiting us.
pub const LIMIT_CEILING: Duration = Duration::from_mins(15);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Policy {
    initial: Duration,
    ceiling: Duration,
    factor: f64,
}

/// Why a policy cannot widen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    SmallFactor,
    NoFirstWindow,
    LowCeiling,
}

impl Default for Policy {
    fn default() -> Self {
        Self { initial: Duration::from_secs(1), ceiling: Duration::from_secs(300), factor: 2.0 }
    }
}

impl Policy {
    /// Refuses a policy that cannot widen.
    pub fn new(initial: Duration, ceiling: Duration, factor: f64) -> Result<Self, Flaw> {
        if !factor.is_finite() || factor <= 1.0 {
            Err(Flaw::SmallFactor)
        } else if initial.is_zero() {
            Err(Flaw::NoFirstWindow)
        } else if ceiling < initial {
            Err(Flaw::LowCeiling)
        } else {
            Ok(Self { initial, ceiling, factor })
        }
    }

    pub fn with_ceiling(self, ceiling: Duration) -> Self {
        Self { ceiling, ..self }
    }

    /// `min(ceiling, initial × factorⁿ)`. A product too large for a `Duration` is past any ceiling.
    pub fn window(&self, n: u32) -> Duration {
        let seconds = self.initial.as_secs_f64() * self.factor.powf(f64::from(n));
        Duration::try_from_secs_f64(seconds).map_or(self.ceiling, |window| window.min(self.ceiling))
    }
}
