//! The owner, with an icon. It watches just the same where the desktop has no tray to show it in.

mod icon;
mod view;

use std::time::Duration;

use postbell_engine::{Code, Owner, Postbell, Snapshot, desktop};
use tauri::async_runtime::{block_on, spawn, spawn_blocking};
use tauri::menu::{Menu, MenuItem, PredefinedMenuItem};
use tauri::tray::{MouseButton, MouseButtonState, TrayIcon, TrayIconBuilder, TrayIconEvent};
use tauri::{AppHandle, Context};
use tokio::sync::watch;

use self::view::{Command, View};
use crate::{Outcome, platform};

const BETWEEN_UPDATES: Duration = Duration::from_millis(250);

/// At log-in nobody reads our output, so a failure opens the window, which tells of it and can start us again.
pub fn run(context: Context) -> Outcome {
    watch_in_tray(context).inspect_err(|_| block_on(async { open_window() }))
}

fn watch_in_tray(context: Context) -> Outcome {
    let postbell = block_on(Postbell::open())?;
    let owner = match block_on(Owner::start(&postbell)) {
        Err(error) if error.code == Code::OwnerRunning => return Ok(()),
        started => started?,
    };
    let snapshots = owner.snapshots();
    let watching = spawn(owner.run());
    let mut app = tauri::Builder::default().build(context)?;
    platform::become_tray(&mut app);
    let view = View::of(&snapshots.borrow());
    match create(app.handle(), postbell, &view) {
        Ok(tray) => drop(spawn(follow(tray, snapshots))),
        Err(error) => eprintln!("postbell: watching without a tray icon: {error}"),
    }
    let handle = app.handle().clone();
    spawn(async move {
        let failure = watching
            .await
            .map_or_else(|error| Some(error.to_string()), |stopped| stopped.err().map(|error| error.to_string()));
        if let Some(why) = &failure {
            eprintln!("postbell: {why}");
            open_window();
        }
        handle.exit(failure.is_some().into());
    });
    app.run(|_, _| {});
    Ok(())
}

fn create(app: &AppHandle, postbell: Postbell, view: &View) -> tauri::Result<TrayIcon> {
    let builder = TrayIconBuilder::with_id("postbell")
        .icon(icon::draw(view.look, view.count))
        .menu(&menu(app, view)?)
        .tooltip(&view.tooltip);
    // Linux shows no tooltip without a title. macOS would print the title in the menu bar.
    let builder = if cfg!(target_os = "linux") { builder.title("Postbell") } else { builder };
    builder
        .show_menu_on_left_click(cfg!(target_os = "macos"))
        .on_menu_event(move |_, event| {
            Command::from_id(event.id().as_ref())
                .into_iter()
                .for_each(|command| drop(spawn(obey(postbell.clone(), command))))
        })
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

async fn obey(postbell: Postbell, command: Command) {
    let outcome = match command {
        Command::Open => return open_window(),
        Command::Retry => postbell.retry(None).await,
        Command::Snooze => postbell.snooze(60).await,
        Command::EndSnooze => postbell.snooze(0).await,
        Command::Quit => postbell.quit_owner().await,
    };
    outcome.err().iter().for_each(|error| eprintln!("postbell: {error}"));
}

fn open_window() {
    desktop::start_app(&[])
        .err()
        .iter()
        .for_each(|error| eprintln!("postbell: the window could not be started: {error}"));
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
        tray.set_icon(Some(icon::draw(view.look, view.count)))?;
    }
    tray.set_tooltip(Some(&view.tooltip))?;
    tray.set_menu(Some(menu(tray.app_handle(), view)?))
}

fn menu(app: &AppHandle, view: &View) -> tauri::Result<Menu<tauri::Wry>> {
    let menu = Menu::new(app)?;
    for (index, section) in view.sections.iter().enumerate() {
        if index > 0 {
            menu.append(&PredefinedMenuItem::separator(app)?)?;
        }
        for (command, label) in section {
            // A lone & marks a mnemonic.
            menu.append(&MenuItem::with_id(app, command.id(), label.replace('&', "&&"), true, None::<&str>)?)?;
        }
    }
    Ok(menu)
}
