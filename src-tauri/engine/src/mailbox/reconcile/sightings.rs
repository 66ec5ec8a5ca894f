//! Which message a sighting is. In doubt it is a message of its own, so that no action can reach a wrong one.

use std::collections::HashSet;

use super::known::{Known, Namesake, Trace, Update};
use super::times::Times;
use crate::mail::changes::Timing;
use crate::mail::message::{Announcement, MailId};
use crate::mailbox::fingerprint::Fingerprint;
use crate::mailbox::locations::Location;
use crate::mailbox::observation::{Flags, Sighting};

enum Match<'a> {
    Sure(&'a Namesake),
    /// It is this message or a twin of it, so it is no news.
    OneOfSeveral(&'a Namesake),
    Forgotten(&'a Trace),
    None,
}

/// `timing` is `None` for mail that was only asked about.
pub fn take_in<'a>(
    known: &'a Known,
    sightings: &'a [Sighting],
    timing: Option<Timing>,
    times: Times,
) -> Vec<Update<'a>> {
    let unread: Vec<_> = sightings.iter().filter(|one| one.flags.unread).map(Sighting::fingerprint).collect();
    let (mut updates, mut matched, mut keys) = (Vec::new(), HashSet::new(), HashSet::new());
    for sighting in sightings.iter().filter(|sighting| keys.insert(&sighting.key)) {
        let fingerprint = sighting.fingerprint();
        match known.locations.iter().find(|location| location.key.as_ref() == Some(&sighting.key)) {
            Some(location) if timing.is_some() && is_reused(known, location, &fingerprint) => {
                updates.push(Update::Remove(location));
            }
            Some(location) => {
                // Only a listing knows whether an action has come in between.
                let unread = if timing.is_some() { sighting.flags.unread } else { location.flags.unread };
                let flags = Flags { unread, ..sighting.flags };
                updates.push(Update::Locate { message: location.message, sighting, flags });
                continue;
            }
            None => {}
        }
        if !sighting.flags.unread {
            continue;
        }
        let has_twin_here = unread.iter().filter(|other| other.is_like(&fingerprint)).count() > 1;
        let found = find(known, &fingerprint, has_twin_here, &matched);
        let mut was_counted = false;
        if let Match::Sure(namesake) | Match::OneOfSeveral(namesake) = found {
            matched.insert(namesake.id);
            was_counted = namesake.here.as_ref().is_some_and(|location| location.flags.unread);
        }
        if timing.is_none() && !was_counted {
            updates.push(Update::AddUnlisted(-1));
        }
        place(&mut updates, sighting, found, timing, times);
    }
    updates
}

fn place<'a>(
    updates: &mut Vec<Update<'a>>,
    sighting: &'a Sighting,
    found: Match<'a>,
    timing: Option<Timing>,
    times: Times,
) {
    let no_news =
        |announcement| Update::Add { sighting, at: times.time_of_old(sighting), announcement, has_arrived: false };
    let news = |at| Update::Add { sighting, at, announcement: Announcement::Pending, has_arrived: true };
    let is_back = |trace: &Trace| timing.is_some() && is_back(trace, sighting, times);
    match (found, timing.filter(|_| !times.is_too_old(sighting))) {
        (Match::Sure(namesake), _) if is_back(&namesake.trace) => {
            updates.extend([Update::Retire(namesake.id), news(times.now)]);
        }
        (Match::Forgotten(trace), _) if is_back(trace) => updates.push(news(times.now)),
        (Match::Sure(namesake), _) => {
            updates.push(Update::Locate { message: namesake.id, sighting, flags: sighting.flags })
        }
        (Match::OneOfSeveral(namesake), _) => {
            updates.extend(namesake.here.as_ref().map(Update::Remove));
            updates.extend((!namesake.is_elsewhere).then_some(Update::Retire(namesake.id)));
            // Whichever twin this is, as many are announced as have come.
            let is_due = namesake.announcement.is_due();
            updates.push(no_news(if is_due { namesake.announcement } else { Announcement::Skipped }));
        }
        (Match::None, Some(Timing::Live)) => updates.push(news(times.now)),
        (Match::None, Some(Timing::CatchUp)) => updates.push(news(times.time_of_late(sighting))),
        (Match::None | Match::Forgotten(_), _) => updates.push(no_news(Announcement::Skipped)),
    }
}

/// Whether a known message that arrives is news again, as after a provider's snooze.
fn is_back(trace: &Trace, sighting: &Sighting, times: Times) -> bool {
    // Of a placeholder no text is known. The real message comes unread, even if that was read.
    let fills_placeholder =
        trace.fingerprint.content.is_none() && sighting.content.is_some() && sighting.received.is_none();
    trace.was_here && !fills_placeholder && trace.news_again_from.is_some_and(|from| from <= times.now)
}

fn find<'a>(known: &'a Known, fingerprint: &Fingerprint, has_twin_here: bool, matched: &HashSet<MailId>) -> Match<'a> {
    let namesakes = known.namesakes.iter().filter(|one| one.trace.fingerprint.identity == fingerprint.identity);
    if namesakes.clone().next().is_none() {
        let forgotten = known.forgotten.iter().find(|trace| can_be(known, trace, fingerprint));
        return forgotten.map_or(Match::None, Match::Forgotten);
    }
    let alike: Vec<_> = namesakes.filter(|one| can_be(known, &one.trace, fingerprint)).collect();
    // Two keys that are in one folder at the same time are two messages.
    let is_free =
        |one: &&Namesake| one.here.as_ref().is_none_or(|here| here.key.is_none()) && !matched.contains(&one.id);
    let likeliest =
        |one: &&Namesake| (!one.trace.fingerprint.is_surely(fingerprint), one.here.is_none(), one.is_elsewhere);
    match alike.iter().copied().filter(is_free).min_by_key(likeliest) {
        Some(one) if alike.len() == 1 && !has_twin_here => Match::Sure(one),
        Some(one) => Match::OneOfSeveral(one),
        None => Match::None,
    }
}

fn can_be(known: &Known, trace: &Trace, fingerprint: &Fingerprint) -> bool {
    // Format 4 kept no time of arrival. Some devices send the same headers each time, and one that this folder has
    // only now received is then another message.
    let is_later = trace.was_here
        && trace.fingerprint.received.is_none()
        && fingerprint
            .received
            .zip(known.folder.new_from)
            .is_some_and(|(received, known_until)| received > known_until);
    trace.fingerprint.is_like(fingerprint) && !is_later
}

/// A mailbox that was restored from a backup can hand a key out again.
fn is_reused(known: &Known, location: &Location, fingerprint: &Fingerprint) -> bool {
    known.identities.get(&location.message).zip(fingerprint.identity).is_some_and(|(&known, seen)| known != seen)
}
