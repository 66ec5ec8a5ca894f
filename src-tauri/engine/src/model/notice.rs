//! The words of each notification, at each level of privacy. They are plain text here.

use super::account::AccountId;
use super::mail::{Action, Glimpse, Mail, MailId};
use super::settings::{Privacy, Settings};
use super::status::AccountStatus;
use super::text::{counted, one_line};

/// How many of its messages a summary names.
pub const NAMED_IN_SUMMARY: usize = 4;

#[derive(Clone, Default, PartialEq)]
pub struct Notice {
    pub summary: String,
    pub body: String,
    pub click: Press,
    pub buttons: Vec<(String, Press)>,
    pub sound: bool,
}

/// What a click or a button does.
#[derive(Clone, Default, PartialEq)]
pub enum Press {
    #[default]
    OpenWindow,
    Edit(AccountId),
    Act(MailId, Action),
    Copy(String),
}

/// Why several messages share one notification.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gathering {
    Burst,
    Digest,
    Earlier,
}

pub struct Voice<'a> {
    pub settings: &'a Settings,
    pub several_accounts: bool,
}

impl Voice<'_> {
    pub fn message(&self, mail: &Mail, glimpse: &Glimpse) -> Notice {
        let account = if self.several_accounts { format!(" · {}", mail.account) } else { String::new() };
        let preview = if self.settings.preview { glimpse.preview.as_str() } else { "" };
        let (summary, body) = match self.settings.privacy {
            Privacy::Everything => (format!("{}{account}", mail.sender()), format!("{}\n{preview}", mail.title())),
            Privacy::Sender => (format!("{}{account}", mail.sender()), "New message".to_owned()),
            Privacy::Count => ("1 new message".to_owned(), String::new()),
        };
        let copy = glimpse.code.as_ref().and_then(|code| match self.settings.privacy {
            Privacy::Everything => Some((format!("Copy {code}"), Press::Copy(code.clone()))),
            Privacy::Sender => Some(("Copy code".to_owned(), Press::Copy(code.clone()))),
            Privacy::Count => None,
        });
        let actions = [("Mark as read", Action::MarkRead), ("Archive", Action::Archive)];
        Notice {
            summary,
            body: body.trim_end().to_owned(),
            click: Press::Act(mail.id, Action::Open),
            buttons: copy
                .into_iter()
                .chain(actions.map(|(label, action)| (label.to_owned(), Press::Act(mail.id, action))))
                .collect(),
            sound: false,
        }
    }

    /// `latest` are the newest few of the `count` messages.
    pub fn summary(&self, gathering: Gathering, count: usize, latest: &[Mail]) -> Notice {
        let mut lines: Vec<_> = latest.iter().filter_map(|mail| self.headline(mail)).collect();
        if !lines.is_empty() && count > lines.len() {
            lines.push(format!("and {} more", count - lines.len()));
        }
        let summary = match gathering {
            Gathering::Burst => counted(count, "new message"),
            Gathering::Digest => format!("{} while it was quiet", counted(count, "new message")),
            Gathering::Earlier => counted(count, "earlier message"),
        };
        Notice { summary, body: lines.join("\n"), ..Notice::default() }
    }

    /// One line about a message, or `None` where privacy allows only a count.
    pub fn headline(&self, mail: &Mail) -> Option<String> {
        let line = match self.settings.privacy {
            Privacy::Everything => format!("{}: {}", one_line(mail.sender(), 30), one_line(mail.title(), 60)),
            Privacy::Sender => one_line(mail.sender(), 60),
            Privacy::Count => return None,
        };
        Some(if self.several_accounts { format!("{line} · {}", mail.account) } else { line })
    }
}

impl Notice {
    pub fn plain(summary: impl Into<String>, body: impl Into<String>) -> Self {
        Self { summary: summary.into(), body: body.into(), ..Self::default() }
    }

    pub fn attention(account: &AccountStatus) -> Self {
        let problem = account.problem.as_ref().map(ToString::to_string).unwrap_or_default();
        Self {
            click: Press::Edit(account.id),
            buttons: vec![("Edit account".to_owned(), Press::Edit(account.id))],
            ..Self::plain(format!("{} needs attention", account.name), problem)
        }
    }

    pub fn outage(names: &[&str]) -> Self {
        let who = match names {
            [name] => (*name).to_owned(),
            _ => counted(names.len(), "account"),
        };
        let names = one_line(&names.join(", "), 200);
        Self::plain(
            format!("Postbell cannot reach {who}"),
            format!("No connection to {names} for 10 minutes. Postbell keeps trying."),
        )
    }

    pub fn reminder(unread: u64) -> Self {
        Self::plain(counted(unread as usize, "unread message"), "")
    }
}
