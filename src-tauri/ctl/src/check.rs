use std::time::Duration;

use postbell_engine::{AccountCount, CountSource, CountState, Counts, Postbell, Time, parse_length};
use serde_json::json;
use tokio::sync::mpsc;

use crate::output::{NO_ACCOUNTS, Result, print, print_json, print_json_in_english, remark, roughly};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  postbellctl check --json\n  postbellctl check --follow --interval 120 --format waybar"
)]
pub struct Options {
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// How to print the answer
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Keep running, and print each new answer
    #[arg(long)]
    pub follow: bool,
    /// The least time between two sign-ins [default: 55, or 60 with --follow]
    #[arg(long, value_name = "SECONDS", allow_hyphen_values = true, value_parser = |text: &str| parse_length(text, Duration::from_secs(1)))]
    interval: Option<Duration>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Waybar,
}

pub async fn run(postbell: &Postbell, options: Options) -> Result {
    let format = if options.json { Format::Json } else { options.format };
    if !options.follow {
        // A 60 s cron job against a 60 s claim would lose every other one.
        return show(&postbell.check(options.interval.unwrap_or(Duration::from_secs(55))).await?, format);
    }
    let (sender, mut answers) = mpsc::channel::<postbell_engine::Result<Counts>>(1);
    let print_answers = async {
        while let Some(answer) = answers.recv().await {
            match answer {
                Ok(counts) => show(&counts, format)?,
                Err(error) => {
                    remark(format!("postbellctl: {error}"));
                    if let Format::Waybar = format {
                        print_waybar("!", &error.to_string(), "failed")?;
                    }
                }
            }
        }
        Ok(())
    };
    tokio::select! {
        never = postbell.follow_check(options.interval.unwrap_or(Duration::from_secs(60)), sender) => match never {},
        stopped = print_answers => stopped,
    }
}

fn show(counts: &Counts, format: Format) -> Result {
    let lines: Vec<_> = counts.accounts.iter().map(|account| line(account, counts.source)).collect();
    let text = if lines.is_empty() { NO_ACCOUNTS.to_owned() } else { lines.join("\n") };
    let any = |state| counts.accounts.iter().any(|account| account.state == state);
    let number = counts.badge.map(|badge| badge.to_string());
    match format {
        Format::Text => print(text),
        Format::Json => print_json_in_english(counts),
        Format::Waybar if any(CountState::Failed) => {
            print_waybar(&format!("{}!", number.unwrap_or_default()), &text, "failed")
        }
        Format::Waybar if any(CountState::Checking) => {
            print_waybar(number.as_deref().unwrap_or("…"), &text, "checking")
        }
        Format::Waybar => print_waybar(
            number.as_deref().unwrap_or("-"),
            &text,
            if counts.badge > Some(0) { "unread" } else { "none" },
        ),
    }
}

fn line(account: &AccountCount, source: CountSource) -> String {
    let tally = &account.tally;
    let count = tally.unread.map(|unread| format!("{unread} unread"));
    let aged = count
        .as_ref()
        .zip(tally.checked_at)
        .map(|(count, at)| format!("{count} ({} ago)", roughly(Time::now().since(at))));
    let words = match (account.state, &tally.problem) {
        (CountState::Paused, _) => "paused".to_owned(),
        (_, Some(problem)) => {
            format!("failed{}. {problem}", aged.map(|aged| format!(", last {aged}")).unwrap_or_default())
        }
        (CountState::Ok, _) => if source == CountSource::Stored { aged } else { count }.unwrap_or_default(),
        _ => "checking".to_owned(),
    };
    format!("{}: {words}", account.name)
}

/// Waybar reads text and tooltip as Pango markup.
fn print_waybar(text: &str, tooltip: &str, class: &str) -> Result {
    print_json(&json!({ "text": text, "tooltip": html_escape::encode_text(tooltip), "class": class }))
}
