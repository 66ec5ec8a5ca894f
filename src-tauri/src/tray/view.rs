//! What the tray shows of a snapshot.

use postbell_engine::{AccountStatus, Mode, Snapshot, State, Topic};

use super::icon::Look;

const MOST_ACCOUNT_LINES: usize = 25;

#[derive(Clone, PartialEq)]
pub struct View {
    pub look: Look,
    pub count: u64,
    pub tooltip: String,
    pub sections: Vec<Vec<(Command, String)>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Open,
    Retry,
    Snooze,
    EndSnooze,
    Quit,
}

impl Command {
    pub fn id(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Retry => "retry",
            Self::Snooze => "snooze",
            Self::EndSnooze => "end-snooze",
            Self::Quit => "quit",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        [Self::Open, Self::Retry, Self::Snooze, Self::EndSnooze, Self::Quit]
            .into_iter()
            .find(|command| command.id() == id)
    }
}

impl View {
    pub fn of(snapshot: &Snapshot) -> Self {
        let any = |state| snapshot.accounts.iter().any(|account| account.state == state);
        let is_down = any(State::Waiting) || any(State::Connecting);
        let is_cut_off = snapshot.offline && snapshot.accounts.iter().any(AccountStatus::may_lack_network);
        let (look, verdict) = match () {
            () if any(State::NeedsAttention) || !snapshot.warnings.is_empty() => {
                (Look::NeedsAttention, "Needs attention")
            }
            () if is_cut_off => (Look::Reconnecting, "No network"),
            () if is_down => (Look::Reconnecting, "Reconnecting"),
            () if any(State::Watching) => (Look::Well, "Watching"),
            () => (Look::Idle, "Not watching any account"),
        };
        let mut accounts: Vec<_> = snapshot.accounts.iter().collect();
        if accounts.len() > MOST_ACCOUNT_LINES {
            accounts.sort_by_key(|account| matches!(account.state, State::Watching | State::Paused));
        }
        let mut lines: Vec<_> = is_cut_off.then(|| "No network".to_owned()).into_iter().collect();
        lines.extend(snapshot.warnings.iter().map(|warning| title(warning.topic).to_owned()));
        lines.extend(accounts.iter().take(MOST_ACCOUNT_LINES).map(|account| line(account)));
        lines.extend(accounts.len().checked_sub(MOST_ACCOUNT_LINES + 1).map(|rest| format!("and {} more", rest + 1)));
        let snooze = match snapshot.snoozed_until {
            Some(until) => (Command::EndSnooze, format!("End the snooze (until {})", until.local("%R"))),
            None => (Command::Snooze, "Snooze for an hour".to_owned()),
        };
        let opening = |lines: Vec<String>| lines.into_iter().map(|line| (Command::Open, line)).collect();
        let commands =
            vec![(Command::Open, "Open Postbell".to_owned()), (Command::Retry, "Retry now".to_owned()), snooze];
        let mut sections: Vec<Vec<_>> = vec![
            opening(lines),
            opening(snapshot.headlines.clone()),
            commands,
            vec![(Command::Quit, "Quit".to_owned())],
        ];
        sections.retain(|section| !section.is_empty());
        // Some panels read a tooltip as markup, so it holds no text of anyone else's.
        Self { look, count: snapshot.badge, tooltip: format!("{verdict}, {} unread", snapshot.unread), sections }
    }
}

fn title(topic: Topic) -> &'static str {
    match topic {
        Topic::Notifications => "Notifications cannot be shown",
        Topic::Hook => "Your command for new mail failed",
        Topic::Action => "An action on a message failed",
        Topic::Owner => "Postbell keeps stopping",
        _ => "Postbell has trouble with its storage",
    }
}

fn line(account: &AccountStatus) -> String {
    let mut line = format!("{}: {}", account.name, account.state);
    if account.state == State::Watching {
        line +=
            &format!("{}, {} unread", if account.mode == Some(Mode::Poll) { " (polling)" } else { "" }, account.unread);
    } else if account.attempts > 0 {
        line += &format!(", attempt {}", account.attempts);
    }
    if let Some(retry) = account.retry {
        line += &format!(", next try at {}", retry.at.local("%T"));
    }
    line
}
