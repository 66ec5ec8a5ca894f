//! The owner, with an icon. It watches just the same where the desktop has no tray to show it in.

mod icon;
mod view;

use std::time::Duration;

use postbell_engine::{Code, Owner, Postbell, QuitHandle, Snapshot, desktop};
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
    let quit = owner.end_process_on_quit();
    let watching = spawn(owner.run());
    let mut app = tauri::Builder::default().build(context)?;
    platform::become_tray(&mut app);
    let view = View::of(&snapshots.borrow());
    match create(app.handle(), postbell, quit, &view) {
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

fn create(app: &AppHandle, postbell: Postbell, quit: QuitHandle, view: &View) -> tauri::Result<TrayIcon> {
    let builder = TrayIconBuilder::with_id("postbell")
        .icon(icon::draw(view.look, view.count))
        .menu(&menu(app, view)?)
        .tooltip(&view.tooltip);
    // Linux shows no tooltip without a title. macOS would print the title in the menu bar.
    let builder = if cfg!(target_os = "linux") { builder.title("Postbell") } else { builder };
    builder
        .show_menu_on_left_click(cfg!(target_os = "macos"))
        .on_menu_event(move |_, event| {
            if let Some(command) = Command::from_id(event.id().as_ref()) {
                obey(&postbell, &quit, command);
            }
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

fn obey(postbell: &Postbell, quit: &QuitHandle, command: Command) {
    let postbell = postbell.clone();
    match command {
        Command::Open => drop(spawn(async { open_window() })),
        Command::Retry => in_background(async move { postbell.retry(None).await }),
        Command::Snooze => in_background(async move { postbell.snooze(60).await }),
        Command::EndSnooze => in_background(async move { postbell.snooze(0).await }),
        // Not through the runtime, so that it works even if that is stuck.
        Command::Quit => quit.quit(),
    }
}

fn in_background(work: impl Future<Output = postbell_engine::Result<()>> + Send + 'static) {
    spawn(async {
        if let Err(error) = work.await {
            eprintln!("postbell: {error}");
        }
    });
}

fn open_window() {
    if let Err(error) = desktop::start_app(&[]) {
        eprintln!("postbell: the window could not be started: {error}");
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
