use std::env;

use tauri::{App, WebviewWindow};

/// Panels scale it down to anything from 16 px.
pub const TRAY_ICON_PIXELS: u32 = 64;

/// Has to be called before any thread is started.
pub fn prepare(is_tray: bool) -> Result<(), &'static str> {
    if ["DISPLAY", "WAYLAND_DISPLAY"].iter().all(|name| env::var_os(name).is_none_or(|value| value.is_empty())) {
        return Err("There is no display. `postbellctl watch` watches without one.");
    }
    // The tray draws nothing, and the GL driver would cost it 10 MB. The window needs no GPU either.
    let (name, value) = if is_tray { ("GDK_GL", "disable") } else { ("WEBKIT_DISABLE_DMABUF_RENDERER", "1") };
    if env::var_os(name).is_none() {
        // SAFETY: this is the only thread.
        unsafe { env::set_var(name, value) };
    }
    Ok(())
}

pub fn become_tray(_app: &mut App) {}

/// Wayland gives the focus only to a window that shows its launcher's token.
pub fn use_activation_token(window: &WebviewWindow, token: &str) {
    use gtk::prelude::GtkWindowExt;

    if let Ok(window) = window.gtk_window() {
        window.set_startup_id(token);
    }
}
