//! Servers that push less than they should, and further connections for further folders.

use super::server::Exchange;
use super::world::{World, seconds};
use crate::mail::folder_status::Mode;
use crate::status::snapshot::State;

fn without_pushes(exchange: Exchange) -> String {
    if exchange.command == "push" { String::new() } else { exchange.answer }
}

#[tokio::test(start_paused = true)]
async fn an_idle_that_pushes_nothing_is_polled_until_a_push_proves_it_again() {
    let mut world = World::scripted(without_pushes).await;
    world.assert_delivers(61).await;
    world.start().await;
    seconds(5).await;
    assert_eq!(world.status().mode, Some(Mode::Poll));
    world.host().folder("INBOX").messages.clear();
    seconds(400).await;
    world.assert_delivers(31).await;
    assert_eq!(world.status().mode, Some(Mode::Poll));

    world.host().script(|exchange| exchange.answer);
    world.assert_delivers(1).await;
    assert_eq!(world.status().mode, Some(Mode::Push));
}

#[tokio::test(start_paused = true)]
async fn a_push_that_was_seen_to_work_is_trusted_after_a_restart() {
    let mut world = World::watching().await;
    world.assert_delivers(1).await;
    world.host().folder("INBOX").messages.clear();
    world.start().await;
    seconds(5).await;
    let before = world.host().count("EXAMINE");
    seconds(600).await;
    assert_eq!(world.host().count("EXAMINE") - before, 2);
}

#[tokio::test(start_paused = true)]
async fn flags_are_looked_at_only_while_recent_mail_is_unread_and_the_server_has_pushed_none() {
    let looks_in_ten_minutes = async |world: &World| {
        let before = world.host().count("EXAMINE");
        seconds(600).await;
        world.host().count("EXAMINE") - before
    };
    let read = |world: &World, uid| world.host().folder("INBOX").mark_read(uid);
    let world = World::scripted(|exchange| exchange.answer.replace("* 1 FETCH (FLAGS (\\Seen))\r\n", "")).await;
    assert!((9..=10).contains(&looks_in_ten_minutes(&world).await));
    world.assert_delivers(1).await;
    read(&world, 1);
    seconds(31).await;
    assert_eq!((world.status().unread, world.desktop.on_screen.lock().unwrap().len()), (0, 0));
    assert!(looks_in_ten_minutes(&world).await <= 2);

    for _ in 0..2 {
        world.assert_delivers(3).await;
    }
    assert!(looks_in_ten_minutes(&world).await >= 19);
    read(&world, 2);
    seconds(1).await;
    assert!(looks_in_ten_minutes(&world).await <= 2);
    assert_eq!(world.status().mode, Some(Mode::Push));
}

#[tokio::test(start_paused = true)]
async fn a_refused_extra_connection_leaves_its_folder_to_status_and_is_tried_again_ever_more_slowly() {
    let mut world = World::new(1, 1).await;
    let mut greetings = 0;
    world.host().script(move |exchange| {
        greetings += u32::from(exchange.command == "greeting");
        if exchange.command == "greeting" && greetings > 1 {
            "* BYE Too many connections\r\n".into()
        } else {
            exchange.answer
        }
    });
    world.edit(|account| account.folders.push("Work".to_owned())).await;
    world.start().await;
    seconds(3_600).await;
    world.host().deliver_to("Work", "asked after");
    seconds(61).await;
    assert_eq!((world.status().state, world.status().attempts, world.status().unread), (State::Watching, 0, 1));
    assert!((10..30).contains(&world.host().attempts.len()));

    world.host().script(|exchange| exchange.answer);
    seconds(900).await;
    world.host().deliver_to("Work", "pushed");
    seconds(1).await;
    world.assert_announced(&["asked after", "pushed"]);
}

#[tokio::test(start_paused = true)]
async fn an_extra_connection_does_not_repeat_a_refused_password() {
    let mut world = World::new(1, 1).await;
    let mut sign_ins = 0;
    world.host().script(move |exchange| {
        sign_ins += u32::from(exchange.command.starts_with("AUTHENTICATE"));
        if sign_ins > 1 { exchange.refuse("AUTHENTICATE", "NO [AUTHENTICATIONFAILED] No") } else { exchange.answer }
    });
    world.edit(|account| account.folders.push("Work".to_owned())).await;
    world.start().await;
    seconds(3_600).await;
    assert_eq!((world.status().state, world.host().count("AUTHENTICATE")), (State::Watching, 2));
}

#[tokio::test(start_paused = true)]
async fn a_long_backlog_in_another_folder_does_not_hold_up_the_main_one() {
    let mut world = World::new(1, 1).await;
    world.host().capabilities = "IDLE NOTIFY";
    world.edit(|account| account.folders.push("Work".to_owned())).await;
    world.start().await;
    seconds(5).await;
    (0..5_000).for_each(|number| world.host().deliver_to("Work", &format!("filed {number}")));
    while world.events().is_empty() {
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    world.host().deliver("urgent");
    seconds(60).await;
    let events = world.events();
    assert_eq!(events.len(), 5_001);
    assert!(events.iter().position(|subject| subject == "urgent").unwrap() < 4_000);
}

#[tokio::test(start_paused = true)]
async fn a_message_that_is_listed_and_sent_only_later_is_announced_then_even_after_a_restart() {
    let unsent = |exchange: Exchange| {
        if exchange.answer.contains("(UID 1 ") { exchange.refuse("", "OK done") } else { exchange.answer }
    };
    let mut world = World::scripted(unsent).await;
    world.host().deliver("late");
    seconds(5).await;
    world.assert_unshaken(1).await;
    world.assert_announced(&["mail 1"]);

    world.host().script(|exchange| exchange.answer);
    world.start().await;
    seconds(5).await;
    assert_eq!(world.events(), ["mail 1", "late"]);
    assert_eq!((world.desktop.times_shown("late"), world.status().unread), (1, 2));
}

#[tokio::test(start_paused = true)]
async fn a_search_that_is_not_understood_is_a_failure_and_loses_nothing() {
    for odd in ["* SEARCH many", "* XSEARCH 1", "* ESEARCH UID PARTIAL (1:9 1)"] {
        let world = World::watching().await;
        world.host().script(move |exchange| {
            if exchange.command.starts_with("UID SEARCH") {
                format!("{odd}\r\n{} OK done\r\n", exchange.tag)
            } else {
                exchange.answer.replace("[UIDNEXT", "[OTHER")
            }
        });
        world.host().sever(false);
        world.host().deliver("waits");
        let status = world.until(|status| status.attempts == 3).await;
        assert!(status.problem.unwrap().message.to_string().contains("not understood"), "{odd}");
        world.host().script(|exchange| exchange.answer);
        seconds(20).await;
        world.assert_announced(&["waits"]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_server_that_makes_room_by_ending_the_main_connection_is_left_in_peace_more_and_more() {
    let mut world = World::new(1, 1).await;
    world.edit(|account| account.folders.push("Work".to_owned())).await;
    world.start().await;
    let mut seconds_watching = 0;
    for _ in 0..3_600 {
        seconds(1).await;
        let is_watching = world.status().state == State::Watching;
        seconds_watching += u32::from(is_watching);
        // Each main connection is ended as soon as an extra one has followed it.
        if is_watching && world.host().attempts.len().is_multiple_of(2) {
            world.host().sever(false);
        }
    }
    assert!(seconds_watching > 2_400, "{seconds_watching}");
}

#[tokio::test(start_paused = true)]
async fn a_folder_that_is_renumbered_at_every_visit_is_finished_however_slow_the_link() {
    let mut world = World::new(1, 1).await;
    world.host().capabilities = "AUTH=PLAIN";
    world.host().round_trip = std::time::Duration::from_millis(200);
    let mut validity = 7;
    world.host().script(move |exchange| {
        validity += 1;
        exchange.answer.replace("[UIDVALIDITY 7]", &format!("[UIDVALIDITY {validity}]"))
    });
    world.edit(|account| account.folders.push("Work".to_owned())).await;
    world.start().await;
    seconds(20).await;
    for subject in ["one", "two"] {
        world.host().deliver_to("Work", subject);
        seconds(200).await;
    }
    world.assert_announced(&["one", "two"]);
    assert!(world.status().unread == 2 && world.host().count("EXAMINE") < 40);
}
