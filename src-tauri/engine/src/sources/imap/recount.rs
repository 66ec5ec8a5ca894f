//! Keeps the open folder's unread count true, and finds what has become of the mail that was reported.

use super::cursor::Cursor;
use super::found::write_set;
use super::search::FetchDepth;
use super::unread::Unread;
use super::watched_folder::{Context, Need, WatchedFolder};
use crate::base::failure::Failure;
use crate::mail::message::Listed;
use crate::sources::report::{Changes, Identified};

/// Few enough that no server cuts a search over their range short.
const LISTED_AT_A_TIME: usize = 500;

#[derive(PartialEq)]
pub enum Depth {
    CountOnly,
    WithChanges,
}

impl WatchedFolder {
    pub async fn recount(&mut self, context: &mut Context<'_>, depth: Depth) -> Result<(), Failure> {
        context.session.news.changed = false;
        let criteria = context.session.unread_criteria(context.account, &self.name);
        let most = context.report.most_unread_wanted();
        // Read before the search, which then covers them all.
        let listed = if depth == Depth::WithChanges { Some(context.report.listed(&self.name).await?) } else { None };
        let mut unread = context.session.unread(&self.wire_name(), &criteria, self.unread, most).await?;
        if let Some(listed) = listed {
            self.report_changes(context, listed, &unread, &criteria).await?;
        }
        self.ask_for_withheld(context, &mut unread).await?;
        context.findings += u64::from(self.unread.replace(unread.count) != Some(unread.count));
        // What lies above the cursor is new mail, and would be taken for old if it were identified now.
        unread.uids.retain(|&uid| uid <= self.cursor.uid);
        self.report_unread(context, unread.count, unread.newest(most)).await
    }

    async fn report_changes(
        &mut self,
        context: &mut Context<'_>,
        listed: Vec<Listed>,
        unread: &Unread,
        criteria: &str,
    ) -> Result<(), Failure> {
        let with_uid = |message: Listed| Some((Cursor::parse(&message.key.0)?.uid, message));
        let listed: Vec<_> = listed.into_iter().filter_map(with_uid).collect();
        let mut changes = Changes::default();
        let mut missing = Vec::new();
        self.has_recent_unread = false;
        for some in listed.chunks(LISTED_AT_A_TIME) {
            let range = format!("UID {}:{} {criteria}", some[0].0, some[some.len() - 1].0);
            let uids = if unread.is_whole { &unread.uids } else { &context.session.search(&range).await? };
            for (uid, message) in some {
                let is_unread = uids.binary_search(uid).is_ok();
                self.has_recent_unread |= is_unread && message.is_recent;
                match (message.is_unread, is_unread) {
                    (true, false) => missing.push(*uid),
                    (false, true) => changes.unread_again.push(message.key.clone()),
                    _ => {}
                }
            }
        }
        // With one folder it makes no difference whether a message was read or has gone elsewhere.
        let is_alone = context.account.folders.len() == 1;
        let present =
            if is_alone { missing.clone() } else { context.session.search_among(&missing, "UNDELETED").await? };
        for uid in missing {
            let list = if present.contains(&uid) { &mut changes.read } else { &mut changes.removed };
            list.push(self.at(uid).key());
        }
        context.has_removals |= !changes.removed.is_empty();
        context.report.changed(&self.name, changes).await
    }

    /// Those that still do not come are taken out of the count.
    async fn ask_for_withheld(&mut self, context: &mut Context<'_>, unread: &mut Unread) -> Result<(), Failure> {
        if self.withheld.uids.is_empty() {
            return Ok(());
        }
        let wanted: Vec<_> = self.withheld.uids.iter().copied().collect();
        let still_listed = context.session.uids(&write_set(&wanted)).await?;
        self.withheld.uids.retain(|uid| still_listed.contains(uid));
        let mut fetched = context.session.fetch_old(&wanted, FetchDepth::HeadersOnly).await?.with_headers();
        fetched.retain(|uid, _| wanted.contains(uid));
        if fetched.is_empty() && self.withheld.uids.len() < wanted.len() {
            self.advance(context, Vec::new(), self.cursor.uid).await?;
        }
        self.commit(context, fetched).await?;
        let unsent = unread.uids.extract_if(.., |uid| self.withheld.uids.contains(uid)).count();
        unread.count = unread.count.saturating_sub(unsent as u64);
        Ok(())
    }

    async fn report_unread(&mut self, context: &mut Context<'_>, count: u64, newest: &[u32]) -> Result<(), Failure> {
        let keys: Vec<_> = newest.iter().map(|&uid| self.at(uid).key()).collect();
        loop {
            let unknown = context.report.unread(&self.name, count, &keys).await?;
            let mut uids: Vec<_> = unknown.iter().filter_map(|key| Some(Cursor::parse(&key.0)?.uid)).collect();
            if uids.is_empty() {
                return Ok(());
            }
            uids.sort_unstable();
            let identities = context.session.identify(&uids).await?.into_iter();
            let identified = |(uid, identity)| Identified { key: self.at(uid).key(), number: Some(uid), identity };
            context.report.identified(&self.name, identities.map(identified).collect()).await?;
            if context.must_leave() {
                self.need = Need::Visit;
                return Ok(());
            }
            // New mail comes first, and the recount after it goes on with this.
            if context.leave_by.is_none() && context.session.news.arrivals.suspected {
                return Ok(());
            }
        }
    }
}
