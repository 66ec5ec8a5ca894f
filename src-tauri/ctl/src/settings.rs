use std::collections::BTreeMap;

use auto_launch::{AutoLaunch, AutoLaunchBuilder};
use postbell_engine::desktop::{Desktop, app_path};
use postbell_engine::{Postbell, parse_switch};

use crate::output::{Result, Stop, print, print_json, print_table, remark};

/// The system keeps this one, not the store.
const START_AT_LOGIN: &str = "start-at-login";

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  postbellctl settings set privacy sender\n  postbellctl settings set quiet-hours 'mon-fri 22:00-07:00'"
)]
pub struct Options {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print every setting (the default)
    List,
    /// Print one setting
    Get { key: String },
    /// Change one setting
    Set {
        key: String,
        #[arg(allow_hyphen_values = true)]
        value: String,
    },
}

pub async fn run(postbell: &Postbell, options: Options) -> Result {
    let clean = |key: String| key.trim().to_lowercase().replace('_', "-");
    match options.command.unwrap_or(Command::List) {
        Command::List if options.json => print_json(&BTreeMap::from_iter(entries(postbell).await?)),
        Command::List => print_table(
            &entries(postbell).await?.into_iter().map(|(key, value)| vec![key.to_owned(), value]).collect::<Vec<_>>(),
            "",
        ),
        Command::Get { key } => {
            let key = clean(key);
            let value = BTreeMap::from_iter(entries(postbell).await?).remove(key.as_str());
            let value = value.ok_or_else(|| {
                Stop::failed(format!("There is no setting {key:?}. `postbellctl settings` lists them."))
            })?;
            if options.json { print_json(&value) } else { print(value) }
        }
        Command::Set { key, value } => match clean(key) {
            key if key == START_AT_LOGIN => {
                set_start_at_login(parse_switch(&value).map_err(|why| Stop::failed(format!("{key}: {why}")))?).await?;
                // So that an open window reads the switch again.
                Ok(postbell.change_settings(Vec::new()).await.map(drop)?)
            }
            key => Ok(postbell.change_settings(vec![(key, value)]).await.map(drop)?),
        },
    }
}

async fn entries(postbell: &Postbell) -> Result<Vec<(&'static str, String)>> {
    let mut entries = postbell.settings().await?.entries();
    let starts = autostart()?.is_enabled().unwrap_or(false);
    entries.push((START_AT_LOGIN, if starts { "on" } else { "off" }.to_owned()));
    Ok(entries)
}

async fn set_start_at_login(on: bool) -> Result {
    if !on {
        return autostart()?.disable().map_err(Stop::failed);
    }
    autostart()?.enable().map_err(Stop::failed)?;
    if let Some(line) = Desktop::look().await.autostart_line {
        remark(format!("This desktop ignores autostart entries. Add this line to its configuration:\n  {line}"));
    }
    Ok(())
}

/// The same entry as the window's switch writes.
fn autostart() -> Result<AutoLaunch> {
    AutoLaunchBuilder::new()
        .set_app_name("Postbell")
        .set_app_path(&app_path().to_string_lossy())
        .set_args(&["--hidden"])
        .build()
        .map_err(Stop::failed)
}
