//! A machine that fails: its storage and its clock. And the bounds on what is stored.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use tokio::time::sleep;

use super::world::{World, seconds};
use crate::accounts::account::Account;
use crate::accounts::store::load_account;
use crate::base::failure::Kind;
use crate::claims::timer::ClaimTimer;
use crate::mail::message::Action;
use crate::platform::database::sql::value;
use crate::settings::store::{load_snooze, save_snooze};
use crate::setup::store::save_account;
use crate::status::snapshot::{State, Topic};
use crate::watching::check::check;
use crate::watching::pace::SignInRecord;
use crate::watching::sign_in_store::load_sign_in_record;

const HOUR_MS: i64 = 3_600_000;

impl World {
    async fn count_rows(&self, table_and_condition: &str) -> u32 {
        let sql = format!("SELECT count(*) FROM {table_and_condition}");
        self.services.database.read(move |db| value(db, &sql, [])).await.unwrap().unwrap()
    }

    fn insert_mail(&self, count: u32, state: &str) {
        self.services.database.run_sql(&format!(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count}) \
             INSERT INTO messages (account, folder, uid, sender, sender_address, subject, at, announcement, unread, \
             event_due, hook_due) \
             SELECT 1, 'Other', i, 'Ada', '', 'filler', {}, '{state}', '{state}' = 'pending', FALSE, FALSE FROM n",
            self.services.database.now().0
        ));
    }

    async fn snooze_a_minute(&self) {
        save_snooze(&self.services.database, Duration::from_mins(1)).await.unwrap();
        self.reload().await;
    }
}

#[tokio::test(start_paused = true)]
async fn storage_that_fails_or_stalls_stops_every_account_with_one_alert_and_loses_nothing() {
    for stalls in [false, true] {
        let mut world = World::new(20, 1).await;
        world.start().await;
        seconds(5).await;
        if stalls {
            world.disk.stall(Duration::from_mins(20))
        } else {
            world.set_read_only(true)
        }
        world.host().deliver("meanwhile");
        seconds(6).await;
        for status in world.statuses() {
            assert_eq!((status.state, status.problem.unwrap().kind), (State::Waiting, Kind::Storage));
        }
        assert!(world.has_warning(Topic::Storage));
        seconds(19 * 60).await;
        assert_eq!((world.host().attempts.len(), world.desktop.times_shown("cannot reach")), (1, 0));
        assert_eq!(world.desktop.times_shown("is not watching"), 1);

        world.set_read_only(false);
        seconds(65).await;
        assert!(world.statuses().iter().all(|status| status.state == State::Watching));
        assert!(!world.has_warning(Topic::Storage) && world.desktop.summaries().len() == 1);
        world.assert_announced(&["meanwhile"]);
    }
}

#[tokio::test(start_paused = true)]
async fn storage_that_keeps_failing_again_does_not_hammer_the_server() {
    let world = World::watching().await;
    for _ in 0..600 {
        world.set_read_only(world.status().state == State::Watching);
        world.supervisor().probe_storage().await;
        seconds(1).await;
    }
    let connections = world.host().attempts.len();
    assert!((5..20).contains(&connections), "{connections}");
}

#[tokio::test(start_paused = true)]
async fn a_snooze_keeps_its_length_when_the_clock_is_set_back() {
    let world = World::watching().await;
    world.snooze_a_minute().await;
    seconds(10).await;
    world.clock.jump(-5 * HOUR_MS);
    world.host().deliver("held");
    seconds(45).await;
    assert_eq!(world.desktop.times_shown("held"), 0);
    seconds(10).await;
    assert_eq!(world.desktop.times_shown("held"), 1);

    world.clock.jump(-30_000);
    world.reload().await;
    world.assert_delivers(1).await;
}

#[tokio::test(start_paused = true)]
async fn with_nothing_else_to_wake_it_held_mail_finds_a_clock_that_was_set_back() {
    let world = World::watching().await;
    world.snooze_a_minute().await;
    world.host().deliver("held");
    seconds(10).await;
    world.clock.jump(-5 * HOUR_MS);
    seconds(55).await;
    assert_eq!(world.desktop.times_shown("held"), 1);
}

#[tokio::test(start_paused = true)]
async fn a_clock_that_was_set_back_while_nothing_ran_ends_the_snooze() {
    let world = World::new(1, 1).await;
    world.snooze_a_minute().await;
    assert!(load_snooze(&world.services.database).await.unwrap().is_some());
    world.clock.jump(-5 * HOUR_MS);
    assert_eq!(load_snooze(&world.services.database).await.unwrap(), None);
}

#[tokio::test(start_paused = true)]
async fn pruning_spares_what_is_on_the_screen() {
    let world = World::watching().await;
    world.assert_delivers(1).await;
    world.insert_mail(1_500, "shown");
    world.insert_mail(1_500, "skipped");
    seconds(601).await;
    world.reload().await;
    seconds(1).await;
    assert_eq!(world.desktop.summaries(), ["Ada"]);
    assert_eq!(world.count_rows("messages WHERE announcement = 'shown'").await, 1_001);
    assert_eq!(world.count_rows("messages WHERE announcement = 'skipped'").await, 1_000);
    world.act(1, Action::MarkRead).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn new_mail_is_shown_in_the_middle_of_pruning_identities() {
    let world = World::watching().await;
    world.services.database.run_sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 150000) \
         INSERT INTO identities SELECT 1, i, 'INBOX', NULL, NULL, NULL FROM n",
    );
    seconds(594).await;
    while world.count_rows("identities WHERE rowid = 145000").await == 1 {
        sleep(Duration::from_millis(10)).await;
    }
    world.host().deliver("urgent");
    sleep(Duration::from_millis(100)).await;
    assert!(world.desktop.times_shown("urgent") == 1 && world.count_rows("identities").await > 10_000);
    seconds(5).await;
    assert_eq!(world.count_rows("identities").await, 5_000);
}

#[tokio::test(start_paused = true)]
async fn with_no_notification_service_the_waiting_mail_is_bounded() {
    let world = World::watching().await;
    world.desktop.is_away.store(true, Relaxed);
    world.insert_mail(10_500, "pending");
    seconds(601).await;
    assert_eq!(world.count_rows("messages").await, 10_000);
    world.desktop.is_away.store(false, Relaxed);
    world.reload().await;
    seconds(5).await;
    assert_eq!(world.desktop.summaries(), ["10,000 new messages"]);
}

#[tokio::test(start_paused = true)]
async fn check_writes_no_old_refusal_over_a_corrected_password() {
    let world = World::new(1, 1).await;
    world.host().script(|exchange| exchange.refuse("AUTHENTICATE", "NO [AUTHENTICATIONFAILED] No."));
    let database = &world.services.database;
    let correct = async {
        while world.host().attempts.is_empty() {
            sleep(Duration::from_millis(1)).await;
        }
        let account = load_account(database, 1).await.unwrap();
        save_account(database, Account { secret_key: Some("corrected".into()), ..account }).await.unwrap();
    };
    let timer = ClaimTimer::new(world.clock.clone(), Duration::from_secs(5));
    let (counts, ()) = tokio::join!(check(&world.services, &timer), correct);
    assert_eq!(world.host().count("AUTHENTICATE"), 1);
    assert_eq!(counts.unwrap().accounts[0].tally.problem, None);
    assert_eq!(load_sign_in_record(database, 1).await.unwrap(), SignInRecord::default());
}

#[tokio::test(start_paused = true)]
async fn an_edit_at_any_moment_of_a_commit_leaves_no_event_waiting() {
    for millisecond in 0..50 {
        let world = World::watching().await;
        world.host().deliver("caught");
        sleep(Duration::from_millis(millisecond)).await;
        world.edit(|account| account.name = "Renamed".to_owned()).await;
        seconds(5).await;
        world.assert_announced(&["caught"]);
    }
}

#[tokio::test(start_paused = true)]
async fn two_spellings_are_two_folders_only_if_the_server_has_both() {
    for (has_both, names) in [(false, vec!["Work"]), (true, vec!["work", "Work"])] {
        let world = World::with(|host| host.deliver_to("Work", "old")).await;
        if has_both {
            world.host().deliver_to("work", "other");
        }
        world.edit(|account| account.folders = vec!["work".into(), "Work".into()]).await;
        seconds(5).await;
        let status = world.status();
        assert_eq!(status.folders.iter().map(|folder| folder.name.as_str()).collect::<Vec<_>>(), names);
        let timer = ClaimTimer::new(world.clock.clone(), Duration::from_secs(5));
        let counted = check(&world.services, &timer).await.unwrap().unread;
        assert_eq!((status.unread, counted), (names.len() as u64, Some(names.len() as u64)));
    }
}
