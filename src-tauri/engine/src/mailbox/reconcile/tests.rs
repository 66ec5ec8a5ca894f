//! Random mailboxes and observations, against what has to hold for all of them.

use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::known::{Namesake, Trace};
use super::*;
use crate::base::time::Time;
use crate::mail::changes::Timing;
use crate::mail::headers::Headers;
use crate::mail::message::{Announcement, MailId};
use crate::mail::preview::Preview;
use crate::mailbox::observation::{Flags, Position, Sighting};

const TIMES: Times = Times { now: Time(9_000), last_good_sync: Some(Time(8_000)), newest_at_sync: None };
const SEEDS: u64 = 2_000;

/// Few values for each respect, so that twins and near misses are common.
fn sighting(rng: &mut StdRng, key: String) -> Sighting {
    let headers = Headers { identity: Some(rng.random_range(0..3)), ..Headers::default() };
    Sighting {
        flags: Flags { unread: rng.random_bool(0.9), starred: false },
        received: Some(Time(rng.random_range(0..2) * 1_000)),
        content: Some(rng.random_range(0..2)),
        ..Sighting::new(MessageKey(key), (headers, Preview::default()))
    }
}

fn mailbox(rng: &mut StdRng) -> Known {
    let mut known = Known::default();
    known.folder.unlisted = rng.random_range(0..5);
    for id in 0..rng.random_range(0..6) {
        let seen = sighting(rng, format!("old {id}"));
        let key = rng.random_bool(0.7).then(|| seen.key.clone());
        let location = Location { id, message: id, folder: "INBOX".into(), key, number: 0, flags: seen.flags };
        let here = rng.random_bool(0.6).then_some(location);
        known.locations.extend(here.clone());
        let announcement = *[Announcement::Pending, Announcement::Shown].choose(rng).unwrap();
        let trace = Trace { fingerprint: seen.fingerprint(), was_here: true, news_again_from: None };
        known.namesakes.push(Namesake { id, trace, announcement, here, is_elsewhere: rng.random() });
    }
    known
}

fn for_each_arrival(check: impl Fn(&Known, &[Sighting], &[Update])) {
    for seed in 0..SEEDS {
        let rng = &mut StdRng::seed_from_u64(seed);
        let known = mailbox(rng);
        let messages: Vec<_> = (0..rng.random_range(1..5)).map(|n| sighting(rng, format!("new {n}"))).collect();
        let progress = Position(String::new()).into();
        let observation = Observation::Arrived { messages: messages.clone(), progress, timing: Timing::Live };
        check(&known, &messages, &reconcile(&known, &observation, TIMES));
    }
}

fn has_key_here(namesake: &Namesake) -> bool {
    namesake.here.as_ref().is_some_and(|here| here.key.is_some())
}

#[test]
fn a_known_message_gets_a_new_key_only_if_nothing_else_could_be_meant() {
    for_each_arrival(|known, sightings, updates| {
        for update in updates {
            let Update::Locate { message, sighting, .. } = update else { continue };
            let fingerprint = sighting.fingerprint();
            let alike: Vec<_> = known.namesakes.iter().filter(|one| one.trace.fingerprint == fingerprint).collect();
            assert!(matches!(alike[..], [only] if only.id == *message && !has_key_here(only)));
            assert_eq!(sightings.iter().filter(|one| one.flags.unread && one.fingerprint() == fingerprint).count(), 1);
        }
    });
}

#[test]
fn each_unread_arrival_gets_one_location_and_no_keyed_location_is_lost() {
    for_each_arrival(|_, sightings, updates| {
        let placed = updates.iter().filter_map(|update| match update {
            Update::Add { sighting, .. } | Update::Locate { sighting, .. } => Some(&sighting.key),
            _ => None,
        });
        assert!(placed.eq(sightings.iter().filter(|one| one.flags.unread).map(|one| &one.key)));
        assert!(!updates.iter().any(|update| matches!(update, Update::Remove(location) if location.key.is_some())));
    });
}

#[test]
fn as_many_are_news_as_no_known_message_can_account_for() {
    for_each_arrival(|known, sightings, updates| {
        for fingerprint in sightings.iter().map(Sighting::fingerprint) {
            let came = sightings.iter().filter(|one| one.flags.unread && one.fingerprint() == fingerprint).count();
            let free = known.namesakes.iter().filter(|one| one.trace.fingerprint == fingerprint && !has_key_here(one));
            let is_news = |update: &&Update| matches!(update, Update::Add { sighting, has_arrived: true, .. } if sighting.fingerprint() == fingerprint);
            assert_eq!(updates.iter().filter(is_news).count(), came.saturating_sub(free.count()));
        }
    });
}

#[test]
fn after_a_listing_the_locations_and_the_unlisted_add_up_to_its_count_unless_it_is_stale() {
    for seed in 0..SEEDS {
        let rng = &mut StdRng::seed_from_u64(seed);
        let known = mailbox(rng);
        let keys = known.locations.iter().filter_map(|location| location.key.clone());
        let presences = [Presence::Unread, Presence::Read, Presence::Gone];
        let states: Vec<_> = keys.map(|key| (key, *presences.choose(rng).unwrap())).collect();
        let (count, revision) = (rng.random_range(6..12), rng.random_range(0..2));
        let observation = Observation::Listed(Listing { revision, states, unread: count, newest: Vec::new() });
        let updates = reconcile(&known, &observation, TIMES);
        if revision != known.folder.revision {
            assert!(updates.is_empty());
            continue;
        }
        let mut unread: HashSet<MailId> = known.locations.iter().filter(|it| it.flags.unread).map(|it| it.id).collect();
        let mut unlisted = i64::from(known.folder.unlisted);
        for update in updates {
            match update {
                Update::SetUnread(location, true) => assert!(unread.insert(location.id)),
                Update::SetUnread(location, false) | Update::Leave(location, _) => drop(unread.remove(&location.id)),
                Update::AddUnlisted(more) => unlisted += more,
                _ => panic!("a listing has done more than that, with the seed {seed}"),
            }
        }
        assert_eq!(unread.len() as i64 + unlisted, count.cast_signed(), "{seed}");
    }
}

#[test]
fn an_id_from_the_server_settles_it() {
    let seen = sighting(&mut StdRng::seed_from_u64(1), "new".into());
    let seen = Sighting { server_id: Some("a".into()), flags: Flags { unread: true, starred: false }, ..seen };
    for (server_id, content, is_same) in [("a", 77, true), ("b", seen.content.unwrap(), false)] {
        let other = Sighting { server_id: Some(server_id.into()), content: Some(content), ..seen.clone() };
        let trace = Trace { fingerprint: other.fingerprint(), was_here: false, news_again_from: None };
        let namesake = Namesake { id: 1, trace, announcement: Announcement::Shown, here: None, is_elsewhere: true };
        let known = Known { namesakes: vec![namesake], ..Known::default() };
        let observation = Observation::Described { messages: vec![seen.clone()], has_previews: false };
        let updates = reconcile(&known, &observation, TIMES);
        assert_eq!(updates.iter().any(|update| matches!(update, Update::Locate { .. })), is_same);
    }
}
