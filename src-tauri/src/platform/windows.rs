use tauri::{App, WebviewWindow};

/// The notification area's 16 px at twice the scale.
pub const TRAY_ICON_PIXELS: u32 = 32;

pub fn prepare(_is_tray: bool) -> Result<(), &'static str> {
    Ok(())
}

pub fn become_tray(_app: &mut App) {}

pub fn use_activation_token(_window: &WebviewWindow, _token: &str) {}
