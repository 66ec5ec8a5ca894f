//! Brings one folder up to date: reports its new mail, and keeps its unread count true.

use std::collections::BTreeMap;
use std::mem::take;

use super::cursor::Cursor;
use super::folders::Opened;
use super::reply::Fetched;
use super::search::FetchDepth;
use super::session::MOST_FETCHED;
use super::watched_folder::{Context, FetchFailures, WatchedFolder};
use crate::base::failure::Failure;
use crate::base::utf7;
use crate::mail::decode::{MOST_PREVIEWED, decode};

/// What STATUS tells of a folder that is not open.
#[derive(PartialEq)]
pub enum HasChanged {
    No,
    /// Only opening it can tell.
    Perhaps,
    Yes,
}

impl WatchedFolder {
    /// Opens it and fetches from the cursor, as what came meanwhile is never pushed. False if it is missing.
    pub async fn open(&mut self, context: &mut Context<'_>) -> Result<bool, Failure> {
        let answer = match self.wire_name() {
            Some(wire_name) => context.session.examine(wire_name).await?.map(|opened| (wire_name.to_owned(), opened)),
            None => context.session.find_and_examine(&self.name).await?,
        };
        let (wire_name, opened) = match answer {
            Ok(found) => found,
            Err(refusal) => {
                self.lose(refusal);
                return Ok(false);
            }
        };
        self.found = Ok(wire_name);
        self.place_cursor(context, &opened).await?;
        self.fetch_backlog(context).await?;
        self.report_old_unread(context).await?;
        self.recount(context).await?;
        self.report_gone(context).await?;
        Ok(true)
    }

    /// Asks by STATUS, so the open folder stays open.
    pub async fn has_changed(&mut self, context: &mut Context<'_>) -> Result<HasChanged, Failure> {
        let wire_name = self.found.clone().unwrap_or_else(|_| utf7::encode(&self.name));
        Ok(match context.session.state(&wire_name).await? {
            Ok(state) if self.last_state.replace(state) != Some(state) => HasChanged::Yes,
            Ok(state) if state.uid_next.is_none() || self.found.is_err() => HasChanged::Perhaps,
            // It may have gone, or the server may only refuse STATUS.
            Err(_) if self.found.is_ok() => HasChanged::Perhaps,
            _ => HasChanged::No,
        })
    }

    /// Fetches what the server has announced in this folder, which is the open one.
    pub async fn take_news(&mut self, context: &mut Context<'_>) -> Result<(), Failure> {
        let has_arrivals = context.session.news.arrivals.suspected;
        if has_arrivals && !self.fetch_quickly(context).await? {
            self.fetch_backlog(context).await?;
        }
        let has_changed = context.session.news.changed;
        if has_arrivals || has_changed {
            self.recount(context).await?;
        }
        if has_changed {
            self.report_gone(context).await?;
        }
        Ok(())
    }

    /// The first sync, and a folder that has been renumbered, set the cursor and announce nothing.
    async fn place_cursor(&mut self, context: &mut Context<'_>, opened: &Opened) -> Result<(), Failure> {
        let stored = context.report.position(&self.name).await?.and_then(|position| Cursor::parse(&position.0));
        // A mailbox restored from a backup can keep its UIDVALIDITY and yet count from lower down. A
        // low UIDNEXT alone does not show that: it may only be stale.
        if let Some(cursor) = stored
            && cursor.uid_validity == opened.uid_validity
            && (opened.uid_next.is_none_or(|next| next > cursor.uid)
                || context.session.highest_uid().await? >= cursor.uid)
        {
            self.cursor = cursor;
            return Ok(());
        }
        let uid = match opened.uid_next {
            Some(next) => next - 1,
            None => context.session.highest_uid().await?,
        };
        self.cursor = Cursor { uid_validity: opened.uid_validity, uid };
        self.failures = FetchFailures::default();
        context.report.start(&self.name, self.cursor.position().into()).await
    }

    /// No round trip for a pushed message, one otherwise. False where that could leave a hole.
    async fn fetch_quickly(&mut self, context: &mut Context<'_>) -> Result<bool, Failure> {
        let heard = take(&mut context.session.news.arrivals);
        let pushed = self.above_cursor(heard.messages);
        if !heard.garbled
            && !pushed.is_empty()
            && pushed.len() >= heard.risen as usize
            && self.cursor.leads_straight_to(pushed.keys().copied())
        {
            return self.commit(context, pushed).await.map(|()| true);
        }
        if !(1..=MOST_PREVIEWED).contains(&(heard.risen as usize))
            || context.session.fetch(&self.cursor.above(), FetchDepth::WithText).await?.is_err()
        {
            return Ok(false);
        }
        let answer = take(&mut context.session.news.arrivals);
        let fetched = self.above_cursor(answer.messages);
        if answer.garbled || fetched.len() != heard.risen as usize + answer.risen as usize {
            return Ok(false);
        }
        self.commit(context, fetched).await.map(|()| true)
    }

    fn above_cursor(&self, mut messages: BTreeMap<u32, Fetched>) -> BTreeMap<u32, Fetched> {
        messages.retain(|&uid, _| uid > self.cursor.uid);
        messages
    }

    async fn recount(&mut self, context: &mut Context<'_>) -> Result<(), Failure> {
        context.session.news.changed = false;
        self.unread = context.session.count_unread(self.wire_name().unwrap_or_default(), self.unread).await?;
        Ok(())
    }

    /// Finds the reported messages that have since been read, moved or deleted.
    async fn report_gone(&self, context: &mut Context<'_>) -> Result<(), Failure> {
        let keys = context.report.unread_keys(&self.name).await?;
        let known: Vec<_> = keys.iter().filter_map(|key| Cursor::parse(&key.0)).collect();
        for chunk in known.chunks(500) {
            let range = format!("{}:{}", chunk[0].uid, chunk[chunk.len() - 1].uid);
            let unread = context.session.unread_uids(&range).await?;
            let gone = chunk.iter().filter(|message| unread.binary_search(&message.uid).is_err());
            context.report.gone(&self.name, gone.map(|message| message.key()).collect()).await?;
        }
        Ok(())
    }

    async fn report_old_unread(&self, context: &mut Context<'_>) -> Result<(), Failure> {
        let wanted = context.report.old_unread_wanted(&self.name).await?;
        if wanted == 0 {
            return Ok(());
        }
        let mut uids = context.session.unread_uids("1:*").await?;
        uids.retain(|&uid| uid <= self.cursor.uid);
        for chunk in uids[uids.len().saturating_sub(wanted)..].chunks(MOST_FETCHED / 2) {
            let set: Vec<_> = chunk.iter().map(u32::to_string).collect();
            let _ = context.session.fetch(&set.join(","), FetchDepth::HeadersOnly).await?;
            let fetched = take(&mut context.session.news.arrivals.messages);
            let mut messages = Vec::new();
            for (_, old) in fetched.into_iter().filter(|&(uid, _)| uid <= self.cursor.uid) {
                let (headers, _) = decode(old.header.unwrap_or_default(), Vec::new()).await;
                messages.push(headers);
            }
            context.report.old_unread(&self.name, messages).await?;
        }
        Ok(())
    }
}
