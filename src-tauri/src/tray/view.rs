//! What the tray shows of a snapshot.

use postbell_engine::{AccountStatus, Action, Headline, Holding, MenuChoice, Mode, Snapshot, State, Topic};
use serde::{Deserialize, Serialize};

use super::icon::Look;

/// GNOME does not scroll a menu, and with more its commands would be off a small screen.
const MOST_ACCOUNT_LINES: usize = 5;

#[derive(Clone, PartialEq)]
pub struct View {
    pub look: Look,
    pub count: u64,
    pub tooltip: String,
    pub sections: Vec<Vec<Item>>,
}

#[derive(Clone, PartialEq)]
pub enum Item {
    Command(Command, String),
    Submenu(String, Vec<(Command, String)>),
}

/// As JSON it is its menu item's id.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Open,
    Mail(MenuChoice),
    Retry,
    /// In minutes. 0 ends it.
    Snooze(u32),
    SnoozeUntilTomorrow,
    Quit,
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
        lines.extend(holding_lines(&snapshot.holding));
        let item = |command, label: &str| Item::Command(command, label.to_owned());
        let mut mail: Vec<_> = snapshot.latest.iter().map(message_menu).collect();
        mail.extend((snapshot.unread > 0).then(|| item(Command::Mail(MenuChoice::MarkAllRead), "Mark all as read")));
        mail.extend(snapshot.can_undo.then(|| item(Command::Mail(MenuChoice::Undo), "Undo")));
        let mut commands = vec![item(Command::Open, "Open Postbell")];
        commands.extend((any(State::Waiting) || any(State::NeedsAttention)).then(|| item(Command::Retry, "Retry now")));
        commands.push(snooze_item(snapshot));
        let lines = lines.into_iter().map(|line| Item::Command(Command::Open, line)).collect();
        let mut sections = vec![lines, mail, commands, vec![item(Command::Quit, "Quit")]];
        sections.retain(|section| !section.is_empty());
        // Some panels read a tooltip as markup, so it holds no text of anyone else's.
        Self { look, count: snapshot.badge, tooltip: format!("{verdict}, {} unread", snapshot.unread), sections }
    }
}

fn holding_lines(holding: &Holding) -> Vec<String> {
    let quiet = holding.quiet_hours.then(|| match holding.held {
        0 => "Quiet hours: new mail is held back".to_owned(),
        1 => "Quiet hours: 1 message held back".to_owned(),
        held => format!("Quiet hours: {held} messages held back"),
    });
    quiet.into_iter().chain(holding.vip_only.then(|| "VIPs only: other mail is not announced".to_owned())).collect()
}

fn message_menu(message: &Headline) -> Item {
    let act = |action, label| (MenuChoice::Act(message.id, action), label);
    let mut choices = vec![act(Action::Open, "Open")];
    choices.extend(message.has_code.then_some((MenuChoice::CopyCode(message.id), "Copy code")));
    choices.push(act(Action::MarkRead, "Mark as read"));
    if !message.read_only {
        let star = if message.starred { act(Action::Unstar, "Remove the star") } else { act(Action::Star, "Star") };
        choices.extend([
            act(Action::Archive, "Archive"),
            act(Action::Trash, "Move to bin"),
            act(Action::Junk, "Junk"),
            star,
        ]);
    }
    let items = choices.into_iter().map(|(choice, label)| (Command::Mail(choice), label.to_owned()));
    Item::Submenu(message.text.clone(), items.collect())
}

fn snooze_item(snapshot: &Snapshot) -> Item {
    if let Some(until) = snapshot.snoozed_until {
        return Item::Command(Command::Snooze(0), format!("End the snooze (until {})", until.local("%R")));
    }
    let lengths = [
        (Command::Snooze(30), "For 30 minutes"),
        (Command::Snooze(60), "For an hour"),
        (Command::Snooze(240), "For 4 hours"),
        (Command::SnoozeUntilTomorrow, "Until tomorrow"),
    ];
    Item::Submenu("Snooze".to_owned(), lengths.map(|(command, label)| (command, label.to_owned())).into())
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
