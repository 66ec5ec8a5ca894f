//! Pop-ups over time.

use std::collections::HashSet;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use tokio::time::sleep;

use super::world::{World, seconds};
use crate::platform::clock::Clock;
use crate::status::history::load_history;

impl World {
    fn pop_ups_and_sounds(&self) -> (usize, usize) {
        let shown = self.desktop.shown.lock().unwrap();
        (shown.iter().map(|(key, _)| key).collect::<HashSet<_>>().len(), self.desktop.sounds.load(Relaxed))
    }

    fn read_elsewhere(&self, uid: u32) {
        self.host().folder("INBOX").mark_read(uid);
    }
}

#[tokio::test(start_paused = true)]
async fn a_burst_makes_one_sound_and_at_most_five_pop_ups_even_if_all_carry_codes() {
    for (subject, pop_ups) in [("Number", 2), ("Your verification code is", 5)] {
        let world = World::watching().await;
        for number in 0..200 {
            world.host().deliver(&format!("{subject} {}", 500_000 + number));
            sleep(Duration::from_millis(60)).await;
            assert!(world.desktop.times_shown("500000") > 0);
        }
        seconds(2).await;
        assert_eq!(world.pop_ups_and_sounds(), (pop_ups, 1));
        assert!(world.desktop.summaries().contains(&format!("{} new messages", 201 - pop_ups)));
        world.assert_delivers(1).await;
        assert_eq!(world.pop_ups_and_sounds(), (pop_ups + 1, 2));
    }
}

#[tokio::test(start_paused = true)]
async fn the_mornings_catch_up_is_one_summary_for_all_accounts() {
    let mut world = World::new(3, 1).await;
    world.start().await;
    seconds(5).await;
    world.crash().await;
    for (index, count) in [1, 70, 4].into_iter().enumerate() {
        (0..count).for_each(|number| world.hosts.get(index).deliver(&format!("{index} {number}")));
    }
    world.start().await;
    seconds(5).await;
    assert_eq!((world.desktop.summaries(), world.pop_ups_and_sounds()), (vec!["75 new messages".to_owned()], (1, 1)));
}

#[tokio::test(start_paused = true)]
async fn a_failed_pop_up_is_tried_again_and_its_event_is_not() {
    let world = World::watching().await;
    world.desktop.is_away.store(true, Relaxed);
    world.host().deliver("patient");
    seconds(1000).await;
    assert_eq!(world.supervisor().status.read(|snapshot| snapshot.warnings.len()), 1);
    world.desktop.is_away.store(false, Relaxed);
    seconds(21).await;
    assert_eq!((world.desktop.times_shown("patient"), world.events().len()), (1, 1));
    assert!(world.supervisor().status.read(|snapshot| snapshot.warnings.is_empty()));
}

#[tokio::test(start_paused = true)]
async fn pop_ups_that_nobody_dismisses_are_folded_and_go_when_their_mail_is_read() {
    let world = World::watching().await;
    for number in 1..=30 {
        world.host().deliver(&format!("number {number}"));
        seconds(3).await;
    }
    assert_eq!((world.desktop.summaries().len(), &*world.desktop.summaries()[0]), (16, "15 earlier messages"));
    (2..=29).for_each(|uid| world.read_elsewhere(uid));
    seconds(1).await;
    assert_eq!(world.desktop.summaries(), ["1 earlier message", "Ada"]);
}

#[tokio::test(start_paused = true)]
async fn a_refused_pop_up_holds_up_no_other_mail_and_no_withdrawal() {
    let world = World::watching().await;
    *world.desktop.refuses.lock().unwrap() = Some("unwanted");
    for subject in ["first", "unwanted", "third"] {
        world.host().deliver(subject);
        seconds(3).await;
    }
    assert_eq!(world.desktop.times_shown("third"), 1);
    world.read_elsewhere(1);
    seconds(1).await;
    assert_eq!(world.desktop.summaries().len(), 1);
    *world.desktop.refuses.lock().unwrap() = None;
    seconds(21).await;
    assert_eq!(world.desktop.times_shown("unwanted"), 1);
}

#[tokio::test(start_paused = true)]
async fn alerts_and_mail_fold_before_the_service_would_drop_one() {
    let mut world = World::new(4, 1).await;
    *world.desktop.most_kept.lock().unwrap() = Some(3);
    for index in 1..4 {
        world.hosts.get(index).script(|exchange| exchange.refuse("AUTHENTICATE", "NO [AUTHENTICATIONFAILED] No."));
    }
    world.start().await;
    for number in 1..=4 {
        seconds(15).await;
        world.host().deliver(&format!("number {number}"));
    }
    seconds(1).await;
    assert_eq!(world.desktop.summaries(), ["3 notices from Postbell", "3 earlier messages", "Ada · a1@example.org"]);
}

#[tokio::test(start_paused = true)]
async fn unlocking_gives_one_summary_of_what_came_meanwhile_and_is_still_unread() {
    let world = World::watching().await;
    world.host().deliver("before");
    seconds(3).await;
    world.desktop.is_locked.send_replace(true);
    for subject in ["one", "two", "three"] {
        world.host().deliver(subject);
        seconds(600).await;
    }
    world.read_elsewhere(3);
    seconds(1).await;
    world.desktop.is_locked.send_replace(false);
    seconds(1).await;
    assert_eq!(world.desktop.summaries(), ["Ada", "2 new messages while you were away"]);
}

#[tokio::test(start_paused = true)]
async fn quiet_hours_end_in_one_digest_of_what_is_still_unread() {
    let mut world = World::watching().await;
    let [from, to] = [0, 120].map(|minutes| (world.clock.now() + Duration::from_mins(minutes)).local("%R"));
    world.set("quiet-hours", &format!("{from}-{to}")).await;
    ["one", "two", "three"].iter().for_each(|subject| world.host().deliver(subject));
    seconds(3600).await;
    world.start().await;
    world.read_elsewhere(2);
    seconds(3500).await;
    assert_eq!((world.pop_ups_and_sounds(), world.events().len()), ((0, 0), 3));
    seconds(100).await;
    assert_eq!(
        (world.desktop.summaries(), world.desktop.times_shown("two")),
        (vec!["2 new messages while it was quiet".to_owned()], 0)
    );
}

#[tokio::test(start_paused = true)]
async fn a_digest_after_a_suspend_leaves_out_what_was_read_meanwhile() {
    let world = World::watching().await;
    let [from, to] = [0, 120].map(|minutes| (world.clock.now() + Duration::from_mins(minutes)).local("%R"));
    world.set("quiet-hours", &format!("{from}-{to}")).await;
    ["one", "two", "three"].iter().for_each(|subject| world.host().deliver(subject));
    seconds(10).await;
    world.host().sever(true);
    world.read_elsewhere(2);
    world.clock.jump(8 * 3_600_000);
    world.supervisor().jumps.note_wake();
    seconds(10).await;
    assert_eq!((world.desktop.times_shown("three"), world.desktop.times_shown("two")), (1, 0));
}

#[tokio::test(start_paused = true)]
async fn the_reminder_is_neither_repeated_by_a_restart_nor_given_with_nothing_unread() {
    let mut world = World::watching().await;
    world.set("reminder", "10").await;
    seconds(3600).await;
    world.host().deliver("waiting");
    for minute in 1..=35 {
        seconds(60).await;
        if minute % 10 != 0 {
            assert_eq!(world.desktop.times_shown("1 unread message"), minute / 10, "{minute}");
            world.start().await;
        }
    }
    world.read_elsewhere(1);
    seconds(3600).await;
    assert_eq!(world.desktop.times_shown("unread message"), 3);
}

#[tokio::test(start_paused = true)]
async fn a_suspend_is_a_gap_in_the_history() {
    let world = World::watching().await;
    seconds(100).await;
    world.clock.jump(8 * 3_600_000);
    world.supervisor().jumps.note_wake();
    seconds(50).await;
    let mut history = load_history(&world.services.database, 1).await.unwrap();
    history.extend_to(world.clock.now());
    let spans = history.spans;
    let [.., before, after] = &spans[..] else { panic!("{spans:?}") };
    assert_eq!(
        [after.from.since(before.to), after.to.since(after.from)].map(|length| length.as_secs_f64().round()),
        [8.0 * 3600.0, 50.0]
    );
}

#[tokio::test(start_paused = true)]
async fn a_code_keeps_its_pop_up_while_other_mail_can_fold() {
    let world = World::watching().await;
    *world.desktop.most_kept.lock().unwrap() = Some(3);
    for subject in ["Your verification code is 482913", "one", "two", "three", "four"] {
        world.host().deliver(subject);
        seconds(3).await;
    }
    let on_screen = world.desktop.on_screen.lock().unwrap();
    assert_eq!(on_screen.values().filter_map(|notice| notice.code.as_deref()).collect::<Vec<_>>(), ["482913"]);
}

#[tokio::test(start_paused = true)]
async fn nothing_is_folded_into_a_pop_up_that_was_dismissed_unnoticed() {
    let world = World::watching().await;
    *world.desktop.most_kept.lock().unwrap() = Some(3);
    for subject in ["first", "second", "third", "fourth"] {
        world.host().deliver(subject);
        seconds(5).await;
        if subject == "first" {
            let (key, _) = world.desktop.on_screen.lock().unwrap().pop_first().unwrap();
            world.desktop.dismissed_unsaid.lock().unwrap().push(key);
        }
    }
    let on_screen = world.desktop.on_screen.lock().unwrap();
    let subjects: Vec<_> = on_screen.values().filter_map(|notice| notice.body.lines().next()).collect();
    assert_eq!(subjects, ["second", "third", "fourth"]);
}
