//! The menu bar that macOS gives the window. Tauri's own is English, and its Quit would leave the tray running.

use postbell_engine::phrase;
use tauri::menu::{Menu, MenuEvent, MenuItem, SubmenuBuilder};
use tauri::{AppHandle, Manager};

const QUIT: &str = "quit";

/// Puts it up in the present language.
pub fn show(app: &AppHandle) -> tauri::Result<()> {
    // The page asks for the language again and again, and an open menu must not be replaced for that.
    let language = phrase!("language-name").translated();
    if app.menu().is_some_and(|menu| *menu.id() == language) {
        return Ok(());
    }
    let quit = MenuItem::with_id(app, QUIT, phrase!("keys-quit").translated(), true, Some("Cmd+Q"))?;
    let postbell = SubmenuBuilder::new(app, "Postbell")
        .hide_with_text(phrase!("menu-hide").translated())
        .close_window_with_text(phrase!("keys-close").translated())
        .separator()
        .item(&quit)
        .build()?;
    // Without these items, their keys do nothing in a field.
    let edit = SubmenuBuilder::new(app, phrase!("menu-edit").translated())
        .undo_with_text(phrase!("menu-undo").translated())
        .redo_with_text(phrase!("menu-redo").translated())
        .separator()
        .cut_with_text(phrase!("menu-cut").translated())
        .copy_with_text(phrase!("menu-copy").translated())
        .paste_with_text(phrase!("menu-paste").translated())
        .select_all_with_text(phrase!("menu-select-all").translated())
        .build()?;
    app.set_menu(Menu::with_id_and_items(app, language, &[&postbell, &edit])?).map(drop)
}

/// The page saves what has been typed, and then calls `quit`.
pub fn answer(app: &AppHandle, event: MenuEvent) {
    if event.id() == QUIT {
        for window in app.webview_windows().values() {
            let _ = window.eval("window.dispatchEvent(new Event('quitting'))");
        }
    }
}
