//! The Tauri shell, with no mail logic. It runs as one of two processes: the tray, which is the owner,
//! or the window. WebKit never gives its memory back, and its crash must not stop the watching.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg_attr(target_os = "linux", path = "platform/linux.rs")]
#[cfg_attr(target_os = "macos", path = "platform/macos.rs")]
#[cfg_attr(windows, path = "platform/windows.rs")]
mod platform;
mod tray;
mod window;

use std::process::ExitCode;

use clap::Parser;
use postbell_engine::{AccountId, Owner};

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// Opens Postbell's window, and starts the tray if nothing is watching yet
#[derive(Parser)]
#[command(name = "postbell", version, after_help = "The command line is `postbellctl`.")]
struct Cli {
    /// Be the tray alone, as at log-in; leave quietly if one is running
    #[arg(long)]
    hidden: bool,
    /// How an alert opens its account's form.
    #[arg(long, hide = true, conflicts_with = "hidden")]
    edit: Option<AccountId>,
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("postbell: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Outcome {
    if cli.hidden {
        Owner::prepare_process();
    }
    platform::prepare(cli.hidden)?;
    // One worker carries hundreds of idle connections, and each further thread costs memory all day.
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    tauri::async_runtime::set(runtime.handle().clone());
    let context = tauri::generate_context!();
    if cli.hidden { tray::run(context) } else { window::run(context, cli.edit) }
}
