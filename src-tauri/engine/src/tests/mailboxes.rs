//! Cursors, backlogs, folders and actions.

use super::server::{CLOSE, Exchange};
use super::world::{World, seconds};
use crate::mail::headers::Headers;
use crate::mail::message::Action;
use crate::mailbox::messages;
use crate::settings::store::save_snooze;
use crate::setup::draft::Draft;
use crate::setup::store::save_account;
use crate::status::snapshot::State;

fn subjects(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("number {number}")).collect()
}

impl World {
    fn deliver_while_cut(&self, subjects: &[String]) {
        self.host().sever(false);
        subjects.iter().for_each(|subject| self.host().deliver(subject));
    }

    async fn with_folders(folders: &[&str]) -> Self {
        let mut world = Self::new(1, 1).await;
        world.host().deliver("older than Postbell");
        world.edit(|account| account.folders = folders.iter().map(|&name| name.to_owned()).collect()).await;
        world.start().await;
        seconds(5).await;
        world
    }
}

#[tokio::test(start_paused = true)]
async fn with_no_uidnext_an_old_inbox_is_still_silent() {
    let world = World::with(|host| {
        subjects(3).iter().for_each(|subject| host.deliver(subject));
        host.script(|exchange| exchange.answer.replace("[UIDNEXT", "[OTHER"));
    });
    let world = world.await;
    world.assert_unshaken(1).await;
    world.assert_announced(&["mail 3"]);
}

#[tokio::test(start_paused = true)]
async fn a_renumbered_or_restored_folder_announces_nothing_old_and_all_that_is_new() {
    for uid_validity in [8, 7] {
        let world = World::with(|host| {
            host.folder("INBOX").last_uid = 500;
            subjects(30).iter().for_each(|old| host.deliver(old));
        });
        let world = world.await;
        world.host().deliver("shown before");
        seconds(5).await;
        let shown_before = messages::recent(&world.services.database, 1).await.unwrap()[0].id;
        world.host().sever(false);
        world.host().deliver("during the outage");
        world.host().folder("INBOX").renumber(uid_validity, if uid_validity == 7 { 0 } else { 900 });
        seconds(15).await;
        world.assert_delivers(1).await;
        let last = if uid_validity == 7 { "mail 32" } else { "mail 932" };
        world.assert_announced(&["shown before", "during the outage", last]);
        // The button of the pop-up from before finds its message under the new number.
        world.act(shown_before, Action::MarkRead).await.unwrap();
        let host = world.host();
        let read: Vec<_> = host.folders["INBOX"]
            .messages
            .values()
            .filter(|letter| letter.seen)
            .map(|letter| &letter.subject)
            .collect();
        assert_eq!(read, ["shown before"]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_long_backlog_comes_whole_through_a_server_that_cuts_its_searches() {
    let newest_thousand =
        |exchange: Exchange| match exchange.answer.strip_prefix("* SEARCH").and_then(|rest| rest.split_once("\r\n")) {
            Some((uids, rest)) => {
                let uids: Vec<_> = uids.split_whitespace().collect();
                format!("* SEARCH {}\r\n{rest}", uids[uids.len().saturating_sub(1000)..].join(" "))
            }
            None => exchange.answer,
        };
    let world = World::scripted(newest_thousand).await;
    world.deliver_while_cut(&subjects(1_300));
    seconds(60).await;
    world.assert_announced(&subjects(1_300));
    assert_eq!(world.status().unread, 1_300);
    assert_eq!(world.desktop.summaries(), ["1,300 new messages"]);
    // What is unread or on the screen is not pruned.
    world.host().folder("INBOX").messages.clear();
    seconds(700).await;
    assert_eq!(messages::recent(&world.services.database, 5_000).await.unwrap().len(), 1_000);
}

#[tokio::test(start_paused = true)]
async fn a_message_that_always_fails_is_announced_bare_and_blocks_nothing() {
    let faults: [fn(&str, &str) -> String; 4] = [
        |tag, _| format!("{tag} NO UID FETCH Server error - Please try again later\r\n"),
        |_, _| format!("* BYE FETCH failed\r\n{CLOSE}"),
        |_, answer| answer.replace("(UID 2 ", "(UID 2 ((( "),
        |_, answer| answer.replace("(UID 2 ", "(UID 2 BODY[1] {999999999}\r\n"),
    ];
    for (fault, count) in faults.into_iter().flat_map(|fault| [(fault, 2), (fault, 4)]) {
        let fails = move |exchange: Exchange| {
            if exchange.answer.contains("(UID 2 ") { fault(exchange.tag, &exchange.answer) } else { exchange.answer }
        };
        let world = World::scripted(fails).await;
        world.deliver_while_cut(&subjects(count));
        seconds(if count == 2 { 1500 } else { 70 }).await;
        let mut expected = subjects(count);
        expected[1] = Headers::unreadable().subject;
        world.assert_announced(&expected);
        assert_eq!(world.status().state, State::Watching);
    }
}

#[tokio::test(start_paused = true)]
async fn while_every_fetch_is_refused_it_says_so_and_the_mail_waits() {
    let world = World::scripted(|exchange| exchange.refuse("UID FETCH", "NO [THROTTLED] slow down")).await;
    subjects(3).iter().for_each(|subject| world.host().deliver(subject));
    world.until(|status| status.attempts == 9).await;
    world.host().script(|exchange| exchange.answer);
    seconds(300).await;
    world.assert_announced(&subjects(3));
}

#[tokio::test(start_paused = true)]
async fn a_new_message_behind_an_unchanged_count_is_found() {
    let world = World::with(|host| {
        host.deliver("deleted");
        host.script(|exchange| exchange.answer.replace("* 1 EXPUNGE\r\n", ""));
    });
    let world = world.await;
    world.host().folder("INBOX").messages.clear();
    world.host().deliver("new");
    seconds(1).await;
    world.assert_announced(&["new"]);
}

#[tokio::test(start_paused = true)]
async fn moved_and_twice_labelled_mail_is_announced_at_most_once() {
    let world = World::with_folders(&["INBOX", "Work"]).await;
    world.host().move_letter("INBOX", 1, "Work");
    let labelled = world.host().letter("two labels");
    for folder in ["INBOX", "Work"] {
        world.host().folder(folder).add(labelled.clone());
    }
    ["filed", "read"].iter().for_each(|subject| world.host().deliver_to("Work", subject));
    world.host().folder("Work").mark_read(4);
    seconds(61).await;
    world.assert_announced(&["two labels", "filed"]);
    assert_eq!((world.host().attempts.len(), world.status().unread), (2, 3));
    assert!(["SELECT", "CLOSE", "UID STORE"].iter().all(|verb| world.host().count(verb) == 0));
}

#[tokio::test(start_paused = true)]
async fn a_missing_folder_is_a_warning_until_it_appears_and_an_empty_status_is_no_obstacle() {
    let world = World::with_folders(&["Later", "INBOX", "work"]).await;
    world.host().script(|exchange| {
        if exchange.answer.starts_with("* STATUS") { exchange.refuse("", "OK done") } else { exchange.answer }
    });
    let warnings = || world.status().folders.iter().map(|folder| folder.warning.is_some()).collect::<Vec<_>>();
    assert_eq!(warnings(), [true, false, false]);
    world.assert_delivers(1).await;
    for (folder, subject) in [("Later", "founding"), ("Later", "in Later"), ("Work", "in Work")] {
        seconds(61).await;
        world.host().deliver_to(folder, subject);
    }
    seconds(61).await;
    assert_eq!(warnings(), [false; 3]);
    world.assert_announced(&["mail 1", "founding", "in Later", "in Work"]);
}

#[tokio::test(start_paused = true)]
async fn a_passing_refusal_of_every_fetch_costs_no_message_its_headers() {
    for count in [1, 3] {
        let world = World::scripted(|exchange| exchange.refuse("UID FETCH", "NO [UNAVAILABLE] Not now")).await;
        subjects(count).iter().for_each(|subject| world.host().deliver(subject));
        seconds(200).await;
        world.host().script(|exchange| exchange.answer);
        seconds(300).await;
        world.assert_announced(&subjects(count));
    }
}

#[tokio::test(start_paused = true)]
async fn a_device_that_sends_the_same_headers_each_time_is_announced_each_time() {
    let world = World::watching().await;
    for _ in 0..2 {
        world.host().deliver("Motion detected");
        seconds(5).await;
    }
    world.assert_announced(&["Motion detected", "Motion detected"]);
}

#[tokio::test(start_paused = true)]
async fn a_stale_uidnext_repeats_nothing() {
    let world = World::scripted(|exchange| exchange.answer.replace("UIDNEXT 2", "UIDNEXT 1")).await;
    world.assert_unshaken(1).await;
    seconds(400).await;
    world.assert_announced(&["mail 0"]);
}

#[tokio::test(start_paused = true)]
async fn courier_is_asked_to_select_so_that_it_keeps_its_uids() {
    let world = World::scripted(|exchange| exchange.answer.replace("] ready", "] Courier-IMAP ready.")).await;
    world.assert_unshaken(1).await;
    assert_eq!(world.host().count("EXAMINE"), 0);
}

#[tokio::test(start_paused = true)]
async fn mail_that_moves_while_it_is_held_or_has_a_read_copy_is_still_shown() {
    let world = World::with_folders(&["INBOX", "Work"]).await;
    save_snooze(&world.services.database, std::time::Duration::from_mins(5)).await.unwrap();
    world.reload().await;
    ["held and moved", "sent to myself"].iter().for_each(|subject| world.host().deliver(subject));
    world.host().folder("INBOX").mark_read(3);
    seconds(5).await;
    world.host().move_letter("INBOX", 2, "Work");
    world.host().deliver_to("Work", "sent to myself");
    seconds(300).await;
    world.assert_announced(&["held and moved", "sent to myself"]);
    assert_eq!(world.desktop.summaries(), ["2 new messages while it was quiet"]);
}

#[tokio::test(start_paused = true)]
async fn a_folder_that_cannot_be_opened_neither_stops_the_others_nor_is_asked_without_end() {
    for refusal in ["NO Mailbox doesn't exist: Too many", "NO [SERVERBUG] Internal error occurred."] {
        let mut world = World::new(1, 1).await;
        world.host().capabilities = "IDLE NOTIFY";
        world.host().folder("Too many");
        world.host().script(move |exchange| exchange.refuse("EXAMINE \"Too many", refusal));
        world.edit(|account| account.folders.push("Too many".to_owned())).await;
        world.start().await;
        seconds(50).await;
        assert!(world.status().folders[1].warning.is_some() && world.host().count("STATUS") <= 2);
        world.assert_unshaken(1).await;
    }
}

#[tokio::test(start_paused = true)]
async fn the_five_hundred_and_first_account_is_refused() {
    let database = World::new(1, 1).await.services.database;
    database.run_sql(
        "WITH RECURSIVE numbers (n) AS (SELECT 2 UNION SELECT n + 1 FROM numbers WHERE n < 499) \
         INSERT INTO accounts (account) SELECT account FROM accounts, numbers",
    );
    let account = |address: &str| {
        Draft { address: address.into(), host: "example.org".into(), ..Draft::default() }.clean().unwrap()
    };
    save_account(&database, account("last@example.org")).await.unwrap();
    assert!(
        save_account(&database, account("more@example.org"))
            .await
            .unwrap_err()
            .message
            .to_string()
            .contains("at most 500")
    );
}
