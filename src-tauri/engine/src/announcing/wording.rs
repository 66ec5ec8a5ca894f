//! The words of each notification, at each level of privacy.

use crate::base::text::{counted, one_line};
use crate::mail::message::{Action, Mail};
use crate::mail::preview::Preview;
use crate::platform::notifications::notifier::{Button, Notice, Sound};
use crate::settings::values::{BUTTONS, PopupButton, Privacy, Settings};
use crate::status::snapshot::AccountStatus;

/// How many of its messages a summary names.
pub const NAMED_IN_SUMMARY: usize = 4;

// Action ids. Users bind keys to them, so they never change.
pub const COPY: &str = "copy";
const EDIT: &str = "edit";

/// Why messages share one notification.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grouping {
    /// They came close together.
    Burst,
    /// They were held back by quiet hours or a snooze.
    Digest,
    /// They came during Do Not Disturb or behind the lock screen.
    Missed,
    /// Their own notifications had to make room for newer ones.
    Earlier,
}

/// Puts mail into words, as far as the settings allow.
pub struct Wording<'a> {
    pub settings: &'a Settings,
    pub several_accounts: bool,
}

impl Wording<'_> {
    pub fn message(&self, mail: &Mail, preview: &Preview) -> Notice {
        let sender = self.with_account(mail.sender(), mail);
        let opening = if self.settings.preview { preview.text.as_str() } else { "" };
        let mut notice = match self.settings.privacy {
            Privacy::Everything => Notice::plain(sender, format!("{}\n{opening}", mail.title()).trim_end()),
            Privacy::Sender => Notice::plain(sender, "New message"),
            Privacy::Count => Notice::plain("1 new message", ""),
        };
        match (&preview.code, self.settings.privacy) {
            (Some(code), Privacy::Everything) => {
                notice.code = Some(code.clone());
                notice.buttons.push(button(COPY, &format!("Copy {code}")));
            }
            (Some(_), Privacy::Sender) => notice.buttons.push(button(COPY, "Copy code")),
            _ => {}
        }
        notice.buttons.extend(self.buttons(mail));
        notice
    }

    /// `latest` are the newest few of the `count` messages.
    pub fn summary(&self, grouping: Grouping, count: usize, latest: &[Mail]) -> Notice {
        let summary = match grouping {
            Grouping::Burst => counted(count, "new message"),
            Grouping::Digest => format!("{} while it was quiet", counted(count, "new message")),
            Grouping::Missed => format!("{} while you were away", counted(count, "new message")),
            Grouping::Earlier => counted(count, "earlier message"),
        };
        let rows = latest.iter().filter_map(|mail| self.headline(mail)).collect();
        let buttons = latest.first().filter(|_| count == 1).map(|mail| self.buttons(mail)).unwrap_or_default();
        Notice { buttons, ..list(summary, rows, count) }
    }

    /// One line about a message, or `None` where privacy allows only a count.
    pub fn headline(&self, mail: &Mail) -> Option<String> {
        let line = match self.settings.privacy {
            Privacy::Everything => format!("{}: {}", one_line(mail.sender(), 30), one_line(mail.title(), 60)),
            Privacy::Sender => one_line(mail.sender(), 60),
            Privacy::Count => return None,
        };
        Some(self.with_account(&line, mail))
    }

    /// The sound of the first of them whose account has one.
    pub fn sound_for(&self, mail: &[Mail]) -> Option<Sound> {
        mail.iter().find_map(|mail| self.settings.sound_of(mail.account_id))
    }

    fn buttons(&self, mail: &Mail) -> Vec<Button> {
        let usable = self.settings.buttons.iter().filter(|&&chosen| chosen == PopupButton::Read || !mail.read_only);
        let with_id = usable.filter_map(|chosen| BUTTONS.iter().find(|(_, known)| known == chosen));
        with_id.map(|&(id, chosen)| button(id, meaning(chosen).1)).collect()
    }

    fn with_account(&self, text: &str, mail: &Mail) -> String {
        if self.several_accounts { format!("{text} · {}", mail.account) } else { text.to_owned() }
    }
}

/// The action of the button with this id.
pub fn action_of(id: &str) -> Option<Action> {
    BUTTONS.iter().find(|(known, _)| *known == id).map(|&(_, button)| meaning(button).0)
}

fn meaning(button: PopupButton) -> (Action, &'static str) {
    match button {
        PopupButton::Read => (Action::MarkRead, "Mark as read"),
        PopupButton::Archive => (Action::Archive, "Archive"),
        PopupButton::Trash => (Action::Trash, "Move to bin"),
        PopupButton::Junk => (Action::Junk, "Junk"),
        PopupButton::Star => (Action::Star, "Star"),
    }
}

pub fn needs_attention(account: &AccountStatus) -> Notice {
    let problem = account.problem.as_ref().map(ToString::to_string).unwrap_or_default();
    Notice {
        buttons: vec![button(EDIT, "Edit account")],
        ..Notice::plain(format!("{} needs attention", account.name), problem)
    }
}

pub fn outage(names: &[&str]) -> Notice {
    let who = match names {
        [name] => (*name).to_owned(),
        _ => counted(names.len(), "account"),
    };
    let names = one_line(&names.join(", "), 200);
    Notice::plain(
        format!("Postbell cannot reach {who}"),
        format!("No connection to {names} for 10 minutes. Postbell keeps trying."),
    )
}

pub fn reminder(unread: u64) -> Notice {
    Notice::plain(counted(unread as usize, "unread message"), "")
}

/// Alerts that have to share one notification.
pub fn alerts(notices: &[&Notice]) -> Notice {
    if let [only] = notices {
        return (*only).clone();
    }
    let rows = notices.iter().take(NAMED_IN_SUMMARY).map(|notice| notice.summary.clone()).collect();
    list(format!("{} from Postbell", counted(notices.len(), "notice")), rows, notices.len())
}

fn list(summary: String, mut rows: Vec<String>, count: usize) -> Notice {
    if !rows.is_empty() && count > rows.len() {
        rows.push(format!("and {} more", count - rows.len()));
    }
    Notice { is_list: true, ..Notice::plain(summary, rows.join("\n")) }
}

fn button(id: &'static str, label: &str) -> Button {
    Button { id, label: label.to_owned() }
}
