//! The freedesktop.org ways.

#[path = "unix.rs"]
mod unix;

use std::io;

use futures_util::StreamExt;
use tokio::process::Command;
use zbus::OwnedVariant;

pub use self::unix::{kill_tree, set_apart, shell, until_asked_to_stop};

/// Opening a `mailto:` link would start a new message, so the program is started by its desktop entry.
pub async fn open_mail_program() -> io::Result<()> {
    let output = Command::new("xdg-mime").args(["query", "default", "x-scheme-handler/mailto"]).output().await?;
    let entry = String::from_utf8_lossy(&output.stdout);
    if entry.trim().is_empty() {
        return Err(io::Error::other("this desktop has no default mail program"));
    }
    let mut launch = Command::new("gtk-launch");
    launch.arg(entry.trim());
    super::detach(launch).map(drop)
}

/// With no host the tray library still reports success, so the bus has to be asked.
pub async fn has_tray_host() -> bool {
    let ask = async {
        let bus = zbus::Connection::session().await?;
        let name = "org.kde.StatusNotifierWatcher";
        zbus::Proxy::new(&bus, name, "/StatusNotifierWatcher", name)
            .await?
            .get_property("IsStatusNotifierHostRegistered")
            .await
    };
    matches!(tokio::time::timeout(std::time::Duration::from_secs(3), ask).await, Ok(zbus::Result::Ok(true)))
}

/// GNOME and KDE tell of dark mode through the portal, which GTK 3 does not read.
pub async fn follow_dark_mode(apply: impl Fn(bool)) {
    const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
    const DARK: u32 = 1;
    let follow = async {
        let bus = zbus::Connection::session().await?;
        let portal = zbus::Proxy::new(
            &bus,
            "org.freedesktop.portal.Desktop",
            "/org/freedesktop/portal/desktop",
            "org.freedesktop.portal.Settings",
        )
        .await?;
        let mut changes = portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)]).await?;
        loop {
            let scheme: OwnedVariant = portal.call("Read", &SETTING).await?;
            apply(scheme.downcast_ref::<u32>().is_ok_and(|scheme| scheme == DARK));
            if changes.next().await.is_none() {
                return zbus::Result::Ok(());
            }
        }
    };
    // With no portal the GTK theme decides.
    let _ = follow.await;
}

/// For desktops that ignore autostart entries: the line for their configuration.
pub fn autostart_line() -> Option<String> {
    let desktop = std::env::var("XDG_CURRENT_DESKTOP").unwrap_or_default().to_lowercase();
    let is =
        |name: &str, socket: &str| desktop.split(':').any(|part| part == name) || std::env::var_os(socket).is_some();
    let keyword = if is("hyprland", "HYPRLAND_INSTANCE_SIGNATURE") {
        "exec-once ="
    } else if is("sway", "SWAYSOCK") || is("i3", "I3SOCK") {
        "exec"
    } else {
        return None;
    };
    Some(format!("{keyword} {} --hidden", super::app_path().display()))
}
