//! Windows announces a wake to any program that asks, also to one with no window.

use std::ffi::c_void;
use std::sync::{LazyLock, Once};

use tokio::sync::watch;
use windows::Win32::Foundation::HANDLE;
use windows::Win32::System::Power::{DEVICE_NOTIFY_SUBSCRIBE_PARAMETERS, PowerRegisterSuspendResumeNotification};
use windows::Win32::UI::WindowsAndMessaging::{DEVICE_NOTIFY_CALLBACK, PBT_APMRESUMEAUTOMATIC};

static WAKES: LazyLock<watch::Sender<()>> = LazyLock::new(watch::Sender::default);

/// A change of the clock is told only to windows. `JumpDetector` finds it when the owner next has work.
pub async fn watch_clock(woke: impl Fn()) {
    static REGISTERED: Once = Once::new();
    let mut wakes = WAKES.subscribe();
    REGISTERED.call_once(register);
    while wakes.changed().await.is_ok() {
        woke();
    }
}

pub async fn watch_services(_woke: impl Fn(), _connectivity_changed: impl Fn()) {}

fn register() {
    let recipient =
        DEVICE_NOTIFY_SUBSCRIBE_PARAMETERS { Callback: Some(on_power_event), Context: std::ptr::null_mut() };
    let recipient = HANDLE(Box::into_raw(Box::new(recipient)).cast());
    // SAFETY: the recipient is never freed, and the registration lasts as long as the process.
    let outcome =
        unsafe { PowerRegisterSuspendResumeNotification(DEVICE_NOTIFY_CALLBACK, recipient, &mut std::ptr::null_mut()) };
    if let Err(error) = outcome.ok() {
        tracing::warn!("a wake cannot be watched for: {error}");
    }
}

/// Every wake sends this event, whether or not a user has caused it.
extern "system" fn on_power_event(_context: *const c_void, event: u32, _setting: *const c_void) -> u32 {
    if event == PBT_APMRESUMEAUTOMATIC {
        WAKES.send_replace(());
    }
    0
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::time::Duration;

    use windows::Win32::UI::WindowsAndMessaging::{PBT_APMRESUMESUSPEND, PBT_APMSUSPEND};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_sleep_and_its_two_resume_events_are_one_wake() {
        let wakes = Cell::new(0);
        let sleep_and_wake = async {
            for event in [PBT_APMSUSPEND, PBT_APMRESUMEAUTOMATIC, PBT_APMRESUMESUSPEND] {
                on_power_event(std::ptr::null(), event, std::ptr::null());
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
        };
        tokio::select! { biased; () = watch_clock(|| wakes.set(wakes.get() + 1)) => {}, () = sleep_and_wake => {} }
        assert_eq!(wakes.get(), 1);
    }
}
