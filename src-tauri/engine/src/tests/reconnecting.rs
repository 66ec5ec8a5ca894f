//! Failures, waits and recoveries.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::server::{CLOSE, STALL};
use super::world::{World, seconds};
use crate::base::failure::Kind;
use crate::claims::timer::ClaimTimer;
use crate::status::history::load_history;
use crate::status::snapshot::State;
use crate::watching::check::check;

const WRONG_PASSWORD: &str = "NO [AUTHENTICATIONFAILED] Authentication failed.";

impl World {
    fn refuse_sign_in(&self, reply: &'static str) {
        self.host().script(move |exchange| exchange.refuse("AUTHENTICATE", reply));
        self.host().commands.clear();
        self.host().sever(false);
    }

    fn go_down(&self, index: usize) {
        self.hosts.get(index).is_down = true;
        self.hosts.get(index).sever(false);
    }

    fn disturb(&self, offline: bool) {
        self.supervisor().system.send_modify(|now| now.offline = offline);
    }

    fn sign_ins(&self) -> usize {
        self.host().count("AUTHENTICATE")
    }
}

#[tokio::test(start_paused = true)]
async fn fifty_failures_a_recovery_and_a_reset() {
    let world = World::watching().await;
    world.go_down(0);
    let mut promised = None;
    for attempt in 1..=50 {
        let retry = world.until(|status| status.attempts == attempt).await.retry.unwrap();
        let window = |attempt: u32| (1000 << (attempt - 1)).min(300_000);
        assert_eq!((retry.window_ms, retry.next_window_ms, retry.hold_ms), (window(attempt), window(attempt + 1), 0));
        assert!(retry.delay_ms < retry.window_ms);
        let tried = *world.host().attempts.last().unwrap();
        assert!(promised.is_none_or(|at: Instant| tried >= at && tried - at < Duration::from_millis(10)));
        promised = Some(Instant::now() + Duration::from_millis(retry.delay_ms));
    }
    world.host().is_down = false;
    world.host().deliver("during the outage");
    assert_eq!(world.until(|status| status.state == State::Watching).await.attempts, 50);
    seconds(29).await;
    assert_eq!((world.status().attempts, world.desktop.times_shown("during the outage")), (50, 1));
    seconds(2).await;
    assert_eq!(world.status().attempts, 0);
    world.go_down(0);
    assert_eq!(world.until(|status| status.attempts == 1).await.retry.unwrap().window_ms, 1000);
    assert_eq!(
        load_history(&world.services.database, 1)
            .await
            .unwrap()
            .spans
            .iter()
            .filter(|span| span.state == State::Watching)
            .count(),
        2
    );
}

#[tokio::test(start_paused = true)]
async fn a_server_that_accepts_and_then_drops_still_widens_the_window() {
    let world =
        World::scripted(|exchange| if exchange.command == "IDLE" { CLOSE.into() } else { exchange.answer }).await;
    assert_eq!(world.until(|status| status.attempts == 8).await.retry.unwrap().window_ms, 128_000);
}

#[tokio::test(start_paused = true)]
async fn a_limit_draws_under_the_longer_ceiling_on_the_same_counter() {
    let world = World::watching().await;
    world.go_down(0);
    world.until(|status| status.attempts == 11).await;
    world.refuse_sign_in("NO [ALERT] Too many simultaneous connections. (Failure)");
    world.host().is_down = false;
    let status = world.until(|status| status.attempts == 12).await;
    assert_eq!(
        (status.state, status.problem.unwrap().kind, status.retry.unwrap().window_ms),
        (State::Waiting, Kind::Limit, 900_000)
    );
}

#[tokio::test(start_paused = true)]
async fn only_retry_now_cuts_a_wait_that_the_server_named() {
    let world = World::watching().await;
    world.refuse_sign_in("BAD Request is throttled. Suggested Backoff Time: 92415 milliseconds");
    assert_eq!(world.until(|status| status.attempts == 2).await.retry.unwrap().hold_ms, 92_415);
    world.disturb(false);
    seconds(90).await;
    assert_eq!(world.sign_ins(), 1);
    world.supervisor().watchers.retry(None).await;
    sleep(Duration::from_millis(100)).await;
    assert_eq!((world.sign_ins(), world.status().attempts), (2, 3));
}

#[tokio::test(start_paused = true)]
async fn a_changed_password_costs_two_sign_ins_and_one_alert_a_day_even_across_restarts() {
    let mut world = World::watching().await;
    world.refuse_sign_in(WRONG_PASSWORD);
    for _ in 0..3 {
        seconds(4 * 60).await;
        assert_eq!(
            (world.sign_ins(), world.status().state, world.desktop.times_shown("needs attention")),
            (2, State::NeedsAttention, 1)
        );
        world.start().await;
    }
    seconds(62 * 60).await;
    assert_eq!(world.sign_ins(), 3);
    seconds(22 * 3600).await;
    assert_eq!(world.desktop.times_shown("needs attention"), 1);
    seconds(3600).await;
    assert_eq!(world.desktop.times_shown("needs attention"), 2);
    world.desktop.on_screen.lock().unwrap().retain(|_, notice| notice.summary.contains("needs attention"));
    world.host().script(|exchange| exchange.answer);
    world.supervisor().watchers.retry(Some(1)).await;
    seconds(1).await;
    assert_eq!((world.status().state, world.desktop.summaries()), (State::Watching, vec![]));
    world.refuse_sign_in(WRONG_PASSWORD);
    seconds(700).await;
    assert_eq!(world.desktop.times_shown("needs attention"), 3);
}

#[tokio::test(start_paused = true)]
async fn an_outage_does_not_hide_why_an_account_needs_attention() {
    let world = World::watching().await;
    world.refuse_sign_in(WRONG_PASSWORD);
    world.until(|status| status.state == State::NeedsAttention).await;
    world.go_down(0);
    let status = world.until(|status| status.attempts == 5).await;
    assert_eq!((status.state, status.problem.unwrap().kind), (State::NeedsAttention, Kind::Credentials));
}

#[tokio::test(start_paused = true)]
async fn a_doubtful_refusal_of_a_password_that_worked_is_waited_out_with_no_alert() {
    let world = World::watching().await;
    world.refuse_sign_in("NO no such user");
    seconds(200).await;
    world.host().script(|exchange| exchange.answer);
    world.until(|status| status.state == State::Watching).await;
    assert!(world.desktop.shown.lock().unwrap().is_empty());
}

#[tokio::test(start_paused = true)]
async fn check_keeps_the_pace_of_a_refusal_and_the_last_good_count() {
    let world = World::new(1, 1).await;
    world.host().deliver("old");
    let timer = ClaimTimer::new(world.clock.clone(), Duration::from_secs(5));
    assert_eq!(check(&world.services, &timer).await.unwrap().unread, Some(1));
    world.refuse_sign_in(WRONG_PASSWORD);
    for _ in 0..200 {
        seconds(10).await;
        let tally = check(&world.services, &timer).await.unwrap().accounts.remove(0).tally;
        assert_eq!((tally.unread, tally.problem.unwrap().kind), (Some(1), Kind::Credentials));
    }
    assert_eq!(world.sign_ins(), 3);
}

#[tokio::test(start_paused = true)]
async fn a_silent_idle_is_found_by_its_renewal_whatever_the_server_says_meanwhile() {
    let world =
        World::scripted(
            |exchange| if exchange.command == "push" { "* OK Still here\r\n".into() } else { exchange.answer },
        )
        .await;
    world.host().deliver("never pushed");
    for _ in 0..3 {
        seconds(100).await;
        world.host().folder("INBOX");
    }
    world.assert_announced(&["never pushed"]);
    world.host().sever(true);
    world.assert_delivers(5 * 60 + 20).await;
}

#[tokio::test(start_paused = true)]
async fn a_network_change_finds_a_dead_link_spares_a_live_one_and_cuts_a_wait_short() {
    let world = World::watching().await;
    for _ in 0..3 {
        world.disturb(false);
        seconds(3).await;
    }
    world.assert_unshaken(9).await;
    world.go_down(0);
    world.until(|status| status.attempts > 9 && status.retry.is_some_and(|retry| retry.delay_ms > 60_000)).await;
    world.host().is_down = false;
    world.disturb(false);
    world.assert_delivers(2).await;
    world.host().sever(true);
    world.disturb(false);
    world.assert_delivers(4).await;
}

#[tokio::test(start_paused = true)]
async fn every_step_has_a_deadline_and_a_time_out_is_never_a_refusal() {
    for step in ["greeting", "AUTHENTICATE", "CAPABILITY", "EXAMINE", "UID SEARCH", "IDLE"] {
        let world = World::scripted(
            move |exchange| if exchange.command.starts_with(step) { STALL.into() } else { exchange.answer },
        )
        .await;
        seconds(57).await;
        assert_eq!(world.status().attempts.min(1), 1, "{step}");
        let status = world.until(|status| status.attempts == 4).await;
        assert_eq!((status.state, status.problem.unwrap().kind), (State::Waiting, Kind::Network), "{step}");
    }
}

#[tokio::test(start_paused = true)]
async fn ten_minutes_down_raise_one_alert_for_all_unless_the_machine_is_offline() {
    let mut world = World::new(3, 1).await;
    world.start().await;
    seconds(5).await;
    (0..2).for_each(|index| world.go_down(index));
    world.disturb(true);
    seconds(3600).await;
    world.disturb(false);
    seconds(595).await;
    assert!(world.desktop.summaries().is_empty());
    seconds(3600).await;
    assert_eq!(
        (world.desktop.summaries(), world.desktop.times_shown("cannot reach")),
        (vec!["Postbell cannot reach 2 accounts".to_owned()], 1)
    );
    assert_eq!((world.statuses()[2].state, world.hosts.get(2).attempts.len()), (State::Watching, 1));
    (0..2).for_each(|index| world.hosts.get(index).is_down = false);
    seconds(301).await;
    assert!(world.desktop.summaries().is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_locked_keyring_sends_nothing_and_resumes_soon_after_it_opens() {
    let mut world = World::new(1, 1).await;
    world.keyring.is_locked.store(true, Relaxed);
    world.start().await;
    seconds(500).await;
    assert_eq!((world.status().problem.unwrap().kind, world.host().attempts.len()), (Kind::Keyring, 0));
    world.keyring.is_locked.store(false, Relaxed);
    seconds(11).await;
    world.assert_unshaken(1).await;
}

#[tokio::test(start_paused = true)]
async fn a_panic_is_shown_and_the_watcher_starts_over() {
    let world = World::with(|host| host.capabilities = "PANIC").await;
    assert_eq!(world.until(|status| status.state == State::Waiting).await.problem.unwrap().kind, Kind::Internal);
    world.host().capabilities = "IDLE";
    world.until(|status| status.state == State::Watching).await;
    world.assert_delivers(1).await;
}

#[tokio::test(start_paused = true)]
async fn a_full_disk_is_shown_and_nothing_is_lost() {
    let world = World::watching().await;
    world.services.database.run_sql("CREATE TABLE filler (bytes BLOB); PRAGMA max_page_count = 1");
    let subjects: Vec<_> = (0..60).map(|number| format!("{number:0200}")).collect();
    subjects.iter().for_each(|subject| world.host().deliver(subject));
    let problem = world.until(|status| status.attempts == 3).await.problem.unwrap();
    assert!(problem.kind == Kind::Storage && problem.message.to_string().contains("disk is full"), "{problem}");
    world.services.database.run_sql("PRAGMA max_page_count = 100000");
    seconds(30).await;
    assert_eq!(world.status().state, State::Watching);
    world.assert_announced(&subjects);
}
