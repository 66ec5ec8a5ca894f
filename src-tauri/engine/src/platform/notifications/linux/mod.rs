//! org.freedesktop.Notifications, over one lasting connection. notify-rust would open a connection for
//! each notification, and GNOME takes updates only from the connection that made the notification.

mod desktop_notifier;
mod leftovers;
mod presence;
mod service;
mod shown;
mod sound;

pub use self::desktop_notifier::{DesktopNotifier, check_sound, service_name};
