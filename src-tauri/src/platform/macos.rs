use tauri::{ActivationPolicy, App, WebviewWindow};

/// The menu bar's 22 points on a Retina display.
pub const TRAY_ICON_PIXELS: u32 = 44;

pub fn prepare(_is_tray: bool) -> Result<(), &'static str> {
    Ok(())
}

/// No icon in the Dock.
pub fn become_tray(app: &mut App) {
    app.set_activation_policy(ActivationPolicy::Accessory);
}

pub fn activation_token() -> Option<String> {
    None
}

pub fn raise(window: &WebviewWindow, _activation_token: Option<&str>) {
    let _ = window.unminimize().and(window.show()).and(window.set_focus());
}
