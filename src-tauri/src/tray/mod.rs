//! The owner, with an icon. It watches just the same where the desktop has no tray to show it in.

mod icon;
mod view;

use std::time::Duration;

use postbell_engine::{Code, Guard, MenuHandle, Postbell, QuitHandle, Result, Snapshot, desktop};
use tauri::async_runtime::{block_on, spawn, spawn_blocking};
use tauri::menu::{Menu, MenuItem, PredefinedMenuItem, Submenu};
use tauri::tray::{MouseButton, MouseButtonState, TrayIcon, TrayIconBuilder, TrayIconEvent};
use tauri::{AppHandle, Context};
use tokio::sync::watch;

use self::icon::Style;
use self::view::{Command, Item, View};
use crate::{complain, other_error, platform};

const BETWEEN_UPDATES: Duration = Duration::from_millis(250);
const ID: &str = "postbell";
const STYLE: Style = if cfg!(target_os = "macos") { Style::Template } else { Style::Coloured };

pub fn run(context: Context, guard: Guard) -> Result<()> {
    let Some((postbell, mut owner)) = block_on(guard.start_owner())? else { return Ok(()) };
    let snapshots = owner.snapshots();
    let menu = block_on(async { owner.menu() });
    let quit = owner.end_process_on_quit();
    let watching = spawn(owner.run());

    let builder = tauri::Builder::default();
    // It would take the keyboard from whatever the user is typing in.
    #[cfg(target_os = "macos")]
    let builder = builder.activate_ignoring_other_apps(false);
    let mut app = builder.build(context).map_err(other_error)?;
    platform::become_tray(&mut app);
    app.on_menu_event(move |_, event| {
        if let Ok(command) = serde_json::from_str(event.id().as_ref()) {
            obey(&postbell, &menu, &quit, command);
        }
    });
    spawn(keep_icon(app.handle().clone(), snapshots));

    let handle = app.handle().clone();
    spawn(async move {
        // The guard takes a status of 1 for a crash, and starts us again.
        let has_crashed = match watching.await {
            Ok(Ok(())) => false,
            Ok(Err(error)) => {
                complain(&error);
                error.code != Code::OwnerRunning
            }
            Err(_) => true,
        };
        handle.exit(has_crashed.into());
    });
    app.run(|_, event| {
        if platform::is_reopening(&event) {
            spawn(async {
                #[cfg(target_os = "macos")]
                if desktop::is_being_pressed().await {
                    return;
                }
                open_window();
            });
        }
    });
    Ok(())
}

/// Shows the icon, and again whenever the desktop has lost it.
async fn keep_icon(app: AppHandle, snapshots: watch::Receiver<Snapshot>) {
    loop {
        let (app, view) = (app.clone(), View::of(&snapshots.borrow()));
        let created = spawn_blocking(move || create(&app, &view)).await.and_then(|created| created);
        let show = async {
            match created {
                Ok(tray) => follow(tray, snapshots.clone()).await,
                Err(error) => complain(format!("watching without a tray icon: {error}")),
            }
            std::future::pending().await
        };
        tokio::select! { () = show => {}, () = desktop::until_tray_is_lost() => {} }
    }
}

fn create(app: &AppHandle, view: &View) -> tauri::Result<TrayIcon> {
    app.remove_tray_by_id(ID);
    let builder = TrayIconBuilder::with_id(ID)
        .icon_templated(icon::draw(view.look, view.count, STYLE))
        .menu(&menu(app, view)?)
        .tooltip(&view.tooltip);
    // Linux shows no tooltip without a title. macOS would print the title in the menu bar.
    let builder = if cfg!(target_os = "linux") { builder.title("Postbell") } else { builder };
    builder
        .show_menu_on_left_click(cfg!(target_os = "macos"))
        .on_tray_icon_event(|_, event| {
            if matches!(
                event,
                TrayIconEvent::Click { button: MouseButton::Left, button_state: MouseButtonState::Up, .. }
            ) && !cfg!(target_os = "macos")
            {
                spawn(async { open_window() });
            }
        })
        .build(app)
}

fn obey(postbell: &Postbell, menu: &MenuHandle, quit: &QuitHandle, command: Command) {
    let postbell = postbell.clone();
    match command {
        Command::Open => drop(spawn(async { open_window() })),
        Command::Retry => in_background(async move { postbell.retry(None).await }),
        Command::Mail(choice) => menu.choose(choice),
        Command::Snooze(minutes) => in_background(async move { postbell.snooze(minutes).await }),
        Command::SnoozeUntilTomorrow => in_background(async move { postbell.snooze_until_tomorrow().await }),
        // Not through the runtime, so that it works even if that is stuck.
        Command::Quit => quit.quit(),
    }
}

fn in_background(work: impl Future<Output = Result<()>> + Send + 'static) {
    spawn(async {
        if let Err(error) = work.await {
            complain(error);
        }
    });
}

fn open_window() {
    if let Err(error) = desktop::start_app(&[]) {
        complain(format!("the window could not be started: {error}"));
    }
}

async fn follow(tray: TrayIcon, mut snapshots: watch::Receiver<Snapshot>) {
    let mut shown: Option<View> = None;
    loop {
        let view = View::of(&snapshots.borrow_and_update());
        if shown.as_ref() != Some(&view) {
            let (tray, before, after) = (tray.clone(), shown.replace(view.clone()), view);
            // Each of these waits for the main thread.
            let _ = spawn_blocking(move || update(&tray, before.as_ref(), &after)).await;
            tokio::time::sleep(BETWEEN_UPDATES).await;
        }
        if snapshots.changed().await.is_err() {
            return;
        }
    }
}

fn update(tray: &TrayIcon, before: Option<&View>, view: &View) -> tauri::Result<()> {
    if before.is_none_or(|before| (before.look, before.count) != (view.look, view.count)) {
        tray.set_icon_templated(Some(icon::draw(view.look, view.count, STYLE)))?;
    }
    tray.set_tooltip(Some(&view.tooltip))?;
    if before.is_some_and(|before| before.sections == view.sections) {
        return Ok(());
    }
    let menu = menu(tray.app_handle(), view)?;
    // Windows and macOS would close the menu, or put another command under the pointer.
    while platform::is_menu_open() {
        std::thread::sleep(BETWEEN_UPDATES);
    }
    tray.set_menu(Some(menu))
}

fn menu(app: &AppHandle, view: &View) -> tauri::Result<Menu<tauri::Wry>> {
    let menu = Menu::new(app)?;
    for (index, section) in view.sections.iter().enumerate() {
        if index > 0 {
            menu.append(&PredefinedMenuItem::separator(app)?)?;
        }
        for item in section {
            match item {
                Item::Command(command, label) => menu.append(&menu_item(app, *command, label)?)?,
                Item::Submenu(label, items) => {
                    let submenu = Submenu::new(app, as_text(label), true)?;
                    for (command, label) in items {
                        submenu.append(&menu_item(app, *command, label)?)?;
                    }
                    menu.append(&submenu)?;
                }
            }
        }
    }
    Ok(menu)
}

fn menu_item(app: &AppHandle, command: Command, label: &str) -> tauri::Result<MenuItem<tauri::Wry>> {
    MenuItem::with_id(app, serde_json::to_string(&command)?, as_text(label), true, None::<&str>)
}

/// A lone & marks a mnemonic.
fn as_text(label: &str) -> String {
    label.replace('&', "&&")
}
