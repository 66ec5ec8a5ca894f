//! Listing, opening and asking after folders. Names here are wire names.

use super::classify::{ReplyTo, classify};
use super::reply::{Code, FolderState, Reply};
use super::search::{FetchDepth, fetch_items};
use super::session::{Answer, Arrivals, Session, quote};
use crate::base::failure::{Failure, Kind};
use crate::base::text::same_text;
use crate::base::utf7;
use crate::sources::folder::Folder;

pub struct Opened {
    pub uid_validity: u32,
    pub uid_next: Option<u32>,
    pub is_writable: bool,
}

impl Session {
    pub async fn list(&mut self) -> Result<Vec<Folder>, Failure> {
        let replies = self.demand("LIST \"\" \"*\"").await?;
        Ok(replies
            .into_iter()
            .filter_map(|reply| if let Reply::Listed(folder) = reply { Some(folder) } else { None })
            .collect())
    }

    /// Opens a folder by its displayed name, and gives its wire name. Where the plain encoding of the
    /// name is refused, the server's list may have it in other capitals or another encoding.
    pub async fn find_and_examine(&mut self, name: &str) -> Result<Answer<(String, Opened)>, Failure> {
        let wire_name = utf7::encode(name);
        let refusal = match self.examine(&wire_name).await? {
            Ok(opened) => return Ok(Ok((wire_name, opened))),
            Err(refusal) => refusal,
        };
        match self
            .list()
            .await?
            .into_iter()
            .find(|listed| same_text(listed.name.trim(), name) && listed.location != wire_name)
        {
            Some(listed) => Ok(self.examine(&listed.location).await?.map(|opened| (listed.location, opened))),
            None => Ok(Err(refusal)),
        }
    }

    /// Read-only, so that watching changes nothing. But Courier saves UIDs and UIDVALIDITY only under
    /// SELECT: under EXAMINE it hands the same UID out again, and that mail would be lost.
    pub async fn examine(&mut self, wire_name: &str) -> Result<Answer<Opened>, Failure> {
        self.open(if self.is_courier { "SELECT" } else { "EXAMINE" }, wire_name).await
    }

    pub async fn open(&mut self, verb: &str, wire_name: &str) -> Result<Answer<Opened>, Failure> {
        let command = format!("{verb} {}", quote(wire_name));
        let mut answer = self.run(&command).await?;
        if answer.as_ref().is_err_and(|refusal| {
            refusal.problem.server_said.as_ref().is_some_and(|said| said.contains("Unsafe Login"))
        }) {
            self.send_id().await?;
            answer = self.run(&command).await?;
        }
        // Whatever was heard until now was about the folder that was open before.
        self.news.arrivals = Arrivals::default();
        self.news.changed = false;
        let replies = match answer {
            Ok(replies) => replies,
            Err(refusal) => return only_this_folder(refusal, wire_name),
        };
        // 0 is no folder's UIDVALIDITY. A server that gives none is taken to keep its UIDs.
        let mut opened = Opened { uid_validity: 1, uid_next: None, is_writable: true };
        for reply in &replies {
            match *reply.code() {
                Code::UidValidity(validity) => opened.uid_validity = validity.max(1),
                Code::UidNext(uid) => opened.uid_next = Some(uid).filter(|&uid| uid > 0),
                Code::ReadOnly => opened.is_writable = false,
                _ => {}
            }
        }
        Ok(Ok(opened))
    }

    pub async fn state(&mut self, wire_name: &str) -> Result<Answer<FolderState>, Failure> {
        let was_news = self.news.elsewhere;
        let replies =
            match self.run(&format!("STATUS {} (MESSAGES UIDNEXT UIDVALIDITY UNSEEN)", quote(wire_name))).await? {
                Ok(replies) => replies,
                Err(refusal) => return only_this_folder(refusal, wire_name),
            };
        let states: Vec<_> = replies
            .iter()
            .filter_map(|reply| if let Reply::State(state) = reply { Some(*state) } else { None })
            .collect();
        // With a pushed line among them the answer is in doubt. An empty state makes the caller look.
        self.news.elsewhere = was_news || states.len() > 1;
        Ok(Ok(if let [state] = states[..] { state } else { FolderState::default() }))
    }

    /// RFC 5465: new mail in the open folder is pushed with its headers, and that in `folders` as STATUS.
    pub async fn notify(&mut self, folders: &[&str]) -> Result<Answer<()>, Failure> {
        let names: Vec<_> = folders.iter().map(|name| quote(name)).collect();
        let events = "(MessageNew MessageExpunge FlagChange)";
        let others = match folders {
            [] => String::new(),
            // Dovecot 2.3 accepts an encoded name here and then never matches it.
            _ if folders.iter().any(|name| name.contains('&')) => format!(" (personal {events})"),
            _ => format!(" (mailboxes ({}) {events})", names.join(" ")),
        };
        let command = format!(
            "NOTIFY SET (selected (MessageNew {} MessageExpunge FlagChange)){others}",
            fetch_items(FetchDepth::WithText)
        );
        Ok(self.run(&command).await?.map(drop))
    }
}

/// A limit, or a refusal of the user, concerns the whole account. Any other is the folder's own.
fn only_this_folder<T>(refusal: Failure, wire_name: &str) -> Result<Answer<T>, Failure> {
    let said = refusal.problem.server_said.unwrap_or_default();
    // Servers quote the name, and a folder may be called "Too many".
    let refusal =
        classify(ReplyTo::Command, &said.replace(wire_name, "").replace(&utf7::decode(wire_name), "")).said(&said);
    if matches!(refusal.kind(), Kind::Protocol | Kind::Unavailable) { Ok(Err(refusal)) } else { Err(refusal) }
}
