use tauri::{App, WebviewWindow};

/// The notification area's 16 px at twice the scale.
pub const TRAY_ICON_PIXELS: u32 = 32;

pub fn prepare(_is_tray: bool) -> Result<(), &'static str> {
    Ok(())
}

pub fn become_tray(_app: &mut App) {}

pub fn activation_token() -> Option<String> {
    None
}

pub fn raise(window: &WebviewWindow, _activation_token: Option<&str>) {
    let _ = window.unminimize().and(window.show()).and(window.set_focus());
}
