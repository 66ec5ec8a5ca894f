//! Brings one folder up to date.
//!
//! A delta query does not tell a new message from a changed one. So it is kept to the mail received since a
//! certain time, and among that a message is new exactly if its id has not been seen. Listing it all again,
//! as after an expired link, then loses and repeats nothing.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::api::{Api, Page};
use super::folders::MailFolder;
use super::messages::Message;
use crate::base::failure::{Failure, Kind};
use crate::base::time::Time;
use crate::mail::changes::Timing;
use crate::mail::message::{MOST_LISTED, MessageKey};
use crate::mailbox::observation::MOST_LOCATED;
use crate::mailbox::observation::{Listing, Observation, Position, Presence, Progress, Sighting, TICK};
use crate::phrase;
use crate::sources::folder::missing_folder;
use crate::sources::report::{FollowUp, Report};

/// Mail that was received longer than this before a sync is never new.
const WINDOW: Duration = Duration::from_hours(7 * 24);
const BATCH: usize = 50;
const MOST_IN_A_FIRST_ROUND: usize = 5_000;

pub struct GraphFolder {
    pub name: String,
    /// `None` while it is missing.
    pub id: Option<String>,
    /// Where it was found.
    place: (String, String),
    /// `None` before its first sync ever.
    state: Option<State>,
    seen: HashSet<i64>,
    /// The folder's count at its last listing.
    unread: Option<u64>,
}

/// The stored position.
#[derive(Clone, Serialize, Deserialize)]
struct State {
    folder: String,
    /// `None` where all has to be listed again.
    link: Option<String>,
    /// What was received before this is not looked at.
    since: Time,
    /// When all mail had last been reported, by the server's clock.
    synced: Time,
    last_number: u32,
}

/// One round of the delta query.
struct Round {
    /// The last word on each message.
    messages: Vec<Message>,
    link: String,
    since: Time,
    /// It lists all of the window, and not only what has changed.
    is_whole: bool,
}

impl GraphFolder {
    pub async fn load(name: &str, report: &dyn Report) -> Result<Self, Failure> {
        let mut state = None;
        if let Some(place) = report.bookmark(name).await? {
            let stored = serde_json::from_str::<State>(&place.position.0).ok();
            let last_number = stored.as_ref().map_or(0, |stored| stored.last_number);
            state = stored.filter(|_| place.is_trusted);
            if state.is_none() {
                let afresh = State {
                    folder: String::new(),
                    link: None,
                    since: place.new_from,
                    synced: place.new_from,
                    last_number,
                };
                report.observe(name, Observation::Renumbered { position: afresh.position() }).await?;
                state = Some(afresh);
            }
        }
        Ok(Self {
            name: name.to_owned(),
            id: None,
            place: Default::default(),
            state,
            seen: report.seen(name).await?,
            unread: None,
        })
    }

    pub async fn sync(&mut self, api: &mut Api<'_>, report: &dyn Report, timing: Timing) -> Result<(), Failure> {
        let Some(folder) = self.find(api).await? else {
            report.observe(&self.name, Observation::Missing { why: missing_folder(&self.name) }).await?;
            *self = Self::load(&self.name, report).await?;
            return Ok(());
        };
        let (is_first, began) = (self.state.is_none(), api.link.now);
        let mut state = self.state.clone().unwrap_or(State {
            folder: String::new(),
            link: None,
            since: began - WINDOW,
            synced: began,
            last_number: 0,
        });
        let round = next_round(api, &folder.id, &mut state).await?;
        if is_first {
            self.start(report, &round, &state).await?;
        } else {
            self.report_new(api, report, &round, &mut state, timing).await?;
        }
        if !round.messages.is_empty() || round.is_whole || self.unread != Some(folder.unread_item_count) {
            self.report_listing(api, report, folder, &round).await?;
        }
        // Last, so that a failure on the way brings the same round again.
        let is_removed: HashMap<_, _> = round.messages.iter().map(|it| (it.hash(), it.is_removed())).collect();
        let no_longer_there = self.seen.extract_if(|hash| *is_removed.get(hash).unwrap_or(&round.is_whole)).collect();
        let state = self.state.insert(State { link: Some(round.link), synced: began, ..state });
        let progress = Progress { position: state.position(), now_seen: Vec::new(), no_longer_there };
        report.observe(&self.name, Observation::Arrived { messages: Vec::new(), progress, timing }).await.map(drop)
    }

    /// False for one that has come since the last round.
    pub fn knows(&self, message: &Message) -> bool {
        let since = self.state.as_ref().map(|state| state.since);
        self.seen.contains(&message.hash())
            || message.received_date_time.zip(since).is_some_and(|(at, since)| at < since)
    }

    async fn find(&mut self, api: &mut Api<'_>) -> Result<Option<MailFolder>, Failure> {
        let mut found = None;
        if let Some(id) = &self.id {
            found = api.folder(id).await?;
        }
        // A folder that is deleted only moves to the bin, where its id still finds it.
        if found.as_ref().is_none_or(|folder| folder.place() != self.place) {
            found = api.find_folder(&self.name).await?;
        }
        self.id = found.as_ref().map(|folder| folder.id.clone());
        self.place = found.as_ref().map(MailFolder::place).unwrap_or_default();
        Ok(found)
    }

    /// The first sync announces nothing.
    async fn start(&mut self, report: &dyn Report, round: &Round, state: &State) -> Result<(), Failure> {
        self.seen = round.messages.iter().map(Message::hash).collect();
        let progress = Progress {
            position: state.position(),
            now_seen: self.seen.iter().copied().collect(),
            no_longer_there: Vec::new(),
        };
        let newest = round.messages.iter().filter_map(|message| message.received_date_time).max();
        report
            .observe(&self.name, Observation::Started { progress, new_from: newest.map(|newest| newest + TICK) })
            .await?;
        // So that they are no news in another watched folder.
        let unread = round.messages.iter().filter(|message| message.is_unread() == Some(true));
        let messages = unread.take(MOST_LOCATED).map(Message::described).collect();
        report.observe(&self.name, Observation::Described { messages, has_previews: false }).await.map(drop)
    }

    async fn report_new(
        &mut self,
        api: &mut Api<'_>,
        report: &dyn Report,
        round: &Round,
        state: &mut State,
        timing: Timing,
    ) -> Result<(), Failure> {
        let mut new = Vec::new();
        for update in round.messages.iter().filter(|update| !update.is_removed() && !self.seen.contains(&update.hash()))
        {
            let whole = if update.is_whole() { Some(update.clone()) } else { api.message(&update.id).await? };
            // The server also tells of changes to mail that its filter leaves out.
            new.extend(
                whole.filter(|message| message.received_date_time.is_none_or(|received| received >= state.since)),
            );
        }
        new.sort_by_key(|message| message.received_date_time);
        let is_unread = |message: &&Message| message.is_unread() != Some(false);
        let among = new.iter().filter(is_unread).count();
        for batch in new.chunks(BATCH) {
            let mut arrivals = Vec::new();
            for message in batch.iter().filter(is_unread) {
                let Some(arrival) = api.read(message, among).await? else { continue };
                state.last_number = state.last_number.saturating_add(1);
                arrivals.push(Sighting { number: state.last_number, ..arrival });
            }
            let now_seen: Vec<_> = batch.iter().map(Message::hash).collect();
            self.seen.extend(&now_seen);
            let progress = Progress { position: state.position(), now_seen, no_longer_there: Vec::new() };
            report.observe(&self.name, Observation::Arrived { messages: arrivals, progress, timing }).await?;
        }
        Ok(())
    }

    async fn report_listing(
        &mut self,
        api: &mut Api<'_>,
        report: &dyn Report,
        folder: MailFolder,
        round: &Round,
    ) -> Result<(), Failure> {
        let known = report.known_keys(&self.name).await?;
        // The count was taken before the round, and may lack its mail.
        let count = api.folder(&folder.id).await?.map_or(folder.unread_item_count, |folder| folder.unread_item_count);
        let most = if round.is_whole { MOST_LISTED } else { report.most_unread_wanted().min(MOST_LISTED) };
        let mut newest = api.newest_unread(&folder.id, most).await?;
        let is_all = newest.len() < most;
        let updates: HashMap<MessageKey, &Message> =
            round.messages.iter().chain(&newest).map(|message| (message.key(), message)).collect();
        let presence = |key: &MessageKey| match updates.get(key).map(|update| (update.is_removed(), update.is_unread()))
        {
            Some((true, _)) => Some(Presence::Gone),
            Some((false, is_unread)) => {
                is_unread.map(|is_unread| if is_unread { Presence::Unread } else { Presence::Read })
            }
            None if is_all => Some(Presence::Read),
            // It may lie outside the window and be unread. Then it goes on as a number.
            None => round.is_whole.then_some(Presence::Gone),
        };
        let states = known.keys.into_iter().filter_map(|one| Some((one.key.clone(), presence(&one.key)?))).collect();
        // One that has come since the round is new mail, and the next round has it.
        let is_unreported = |message: &mut Message| {
            !self.seen.contains(&message.hash()) && message.received_date_time.is_none_or(|at| at >= round.since)
        };
        let unread = count.saturating_sub(newest.extract_if(.., is_unreported).count() as u64);
        let listing =
            Listing { revision: known.revision, states, unread, newest: newest.iter().map(Message::key).collect() };
        while let FollowUp::Descriptions(keys) =
            report.observe(&self.name, Observation::Listed(listing.clone())).await?
        {
            let messages =
                newest.iter().filter(|message| keys.contains(&message.key())).map(Message::described).collect();
            report.observe(&self.name, Observation::Described { messages, has_previews: false }).await?;
        }
        self.unread = Some(count);
        Ok(())
    }
}

/// Follows the stored link. Where that is of no use, it lists all again, and moves the window up to the last sync.
async fn next_round(api: &mut Api<'_>, folder: &str, state: &mut State) -> Result<Round, Failure> {
    // Left to grow, the window would reach the 5,000 messages that a filtered query gives at most.
    let is_usable = state.folder == folder && state.synced.since(state.since) < WINDOW * 2;
    if let Some(link) = state.link.as_deref().filter(|_| is_usable) {
        // Not only after an expired link: any refusal of it would come back at each try.
        if let Ok(page) = api.round(link).await? {
            return Round::of(page, state.since, false);
        }
    }
    state.folder = folder.to_owned();
    state.link = None;
    // The filter goes by whole seconds.
    let since = state.since.max(state.synced - WINDOW);
    state.since = Time(since.0 - since.0.rem_euclid(1000));
    let page = api.first_round(folder, state.since).await??;
    if page.value.len() >= MOST_IN_A_FIRST_ROUND {
        // The oldest have been cut off, and must not pass for new when they change.
        let oldest = page.value.iter().filter_map(|message| message.received_date_time).min();
        state.since = oldest.map_or(state.since, |oldest| oldest + TICK);
    }
    Round::of(page, state.since, true)
}

impl Round {
    fn of(page: Page<Message>, since: Time, is_whole: bool) -> Result<Self, Failure> {
        let link = page.delta_link.ok_or_else(|| Kind::Protocol.failure(phrase!("graph-endless-changes")))?;
        let mut messages: HashMap<String, Message> = HashMap::new();
        for update in page.value {
            let earlier = messages.remove(&update.id);
            messages.insert(update.id.clone(), update.on_top_of(earlier));
        }
        Ok(Self { messages: messages.into_values().collect(), link, since, is_whole })
    }
}

impl State {
    fn position(&self) -> Position {
        Position(serde_json::to_string(self).unwrap_or_default())
    }
}
