//! A user who acts on mail and takes it back, from front ends that wait for the end and from those that do not.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::model::Model;
use crate::accounts::account::AccountId;
use crate::announcing::refusals::Waiter;
use crate::app::actions::Order;
use crate::mail::message::{Action, ActionId, Mail};
use crate::mailbox::actions::report::{ActionReport, load_report, mark_told};
use crate::mailbox::messages;
use crate::tests::world::World;

const KINDS: [Action; 9] = {
    use Action::*;
    [MarkRead, MarkRead, MarkUnread, Star, Unstar, Archive, Archive, Trash, Junk]
};

#[derive(Default)]
pub struct User {
    /// With the waiter, while a window or a command waits for it.
    unfinished: BTreeMap<ActionId, Option<Waiter>>,
    /// The actions with a refusal that only a pop-up can have told of.
    refused_unseen: BTreeSet<ActionId>,
    pub presses: u64,
}

impl User {
    pub async fn act(&mut self, world: &World, models: &mut [Model], rng: &mut StdRng) {
        let database = &world.services.database;
        let rows = if rng.random_bool(0.8) {
            messages::unread(database, 12).await
        } else {
            messages::recent(database, 12).await
        };
        let (kind, count) = (*KINDS.choose(rng).unwrap(), *[1, 1, 1, 2, 5].choose(rng).unwrap());
        let rows: Vec<_> = rows.unwrap_or_default().sample(rng, count).cloned().collect();
        let Some(id) = self.store(world, Order::Act(rows.iter().map(|row| row.id).collect(), kind), rng).await else {
            return;
        };
        note_steps(world, models, id, kind, &rows);
    }

    pub async fn mark_all_read(&mut self, world: &World, models: &mut [Model], rng: &mut StdRng) {
        let index = rng.random_range(0..models.len());
        let Ok(rows) = messages::unread_of(&world.services.database, index as AccountId + 1, 999).await else { return };
        let Some(id) = self.store(world, Order::MarkAllRead(Some(index as AccountId + 1)), rng).await else { return };
        // It may reach any letter that has come by now, and has to reach those that were listed.
        let has_rest = !query(world, &format!("SELECT id FROM steps WHERE action = {id} AND unlisted > 0")).is_empty();
        for letter in models[index].letters.keys().copied().filter(|_| has_rest).collect::<Vec<_>>() {
            models[index].note_press(id, Action::MarkRead, vec![letter], false);
        }
        note_steps(world, models, id, Action::MarkRead, &rows);
    }

    pub async fn undo(&mut self, world: &World, models: &mut [Model], rng: &mut StdRng) {
        if rng.random_bool(0.3) {
            let _ = world.supervisor().actions.skip_undo().await;
        }
        if let Some(id) = self.store(world, Order::Undo, rng).await {
            note_undo(world, models, id);
        }
    }

    pub async fn cancel(&mut self, world: &World, models: &mut [Model], rng: &mut StdRng) {
        let Some(&id) = self.unfinished.keys().collect::<Vec<_>>().choose(rng).copied() else { return };
        let newest = || query(world, "SELECT max(id) FROM actions")[0];
        let before = newest();
        if world.supervisor().actions.cancel(id).await.is_ok() {
            models.iter_mut().for_each(|model| model.note_mishap(id, false));
            if newest() != before {
                self.unfinished.insert(newest(), None);
                note_undo(world, models, newest());
            }
        }
    }

    /// The windows and commands go with the owner.
    pub fn note_crash(&mut self) {
        self.unfinished.values_mut().for_each(|waiter| *waiter = None);
    }

    /// Checks what has been changed since the last look, and takes note of the actions that have ended.
    pub async fn look(&mut self, world: &World, models: &mut [Model]) {
        let mut ended = Vec::new();
        let waiting = query(world, "SELECT action FROM steps WHERE state IN ('queued', 'sent')");
        for &id in self.unfinished.keys().filter(|id| !waiting.contains(id)) {
            ended.extend(load_report(&world.services.database, id).await.ok().filter(|report| report.waiting == 0));
        }
        for (index, model) in models.iter_mut().enumerate() {
            model.assert_only_named_mail_is_changed(&mut world.hosts.get(index));
        }
        bind_rows(world, models);
        for report in ended {
            self.end(world, models, &report).await;
        }
    }

    pub fn assert_every_action_ended_aloud(&self, world: &World) {
        assert_eq!(self.unfinished.keys().collect::<Vec<_>>(), [&0; 0]);
        assert!(world.desktop.times_shown("could not") >= self.refused_unseen.len(), "a refusal was never told");
    }

    async fn end(&mut self, world: &World, models: &mut [Model], report: &ActionReport) {
        assert_eq!(
            report.count,
            report.done + report.cancelled + report.refusals.iter().map(|it| it.count).sum::<u32>()
        );
        let waiter = self.unfinished.remove(&report.id).flatten();
        if !report.refusals.is_empty() {
            // A step that it has only joined is told of under the earlier action.
            let own = query(world, &format!("SELECT id FROM steps WHERE action = {} AND state = 'refused'", report.id));
            if !own.is_empty() && (waiter.is_none() || mark_told(&world.services.database, report).await.is_err()) {
                self.refused_unseen.insert(report.id);
            }
            let warns = |words| report.refusals.iter().any(|refusal| refusal.why.to_string().contains(words));
            let may_be_doubled = ["other too", "old folder too", "every try", "renumbered"].into_iter().any(warns);
            models.iter_mut().for_each(|model| model.note_mishap(report.id, may_be_doubled));
        }
        models.iter_mut().for_each(|model| model.end_action(report.id));
    }

    async fn store(&mut self, world: &World, order: Order, rng: &mut StdRng) -> Option<ActionId> {
        let waiter = world.supervisor().actions.store(order).await.ok()?.waiter;
        let id = waiter.id;
        self.presses += 1;
        self.unfinished.entry(id).or_insert(rng.random::<bool>().then_some(waiter));
        Some(id)
    }
}

/// A row stands for the letter that its key names.
pub fn bind_rows(world: &World, models: &mut [Model]) {
    for (index, model) in models.iter_mut().enumerate() {
        model.learn_keys(&world.hosts.get(index));
    }
    // The location that is shown comes last, so that it is the one that stays bound.
    let sql = "SELECT json_array(account, message, folder, key) FROM locations WHERE key IS NOT NULL ORDER BY unread, id DESC";
    for line in world.services.database.texts(sql) {
        let (account, row, folder, key): (usize, _, _, _) = serde_json::from_str(&line).unwrap();
        models[account - 1].bind_row(row, folder, key);
    }
}

/// Some of the rows may have joined an earlier action instead.
fn note_steps(world: &World, models: &mut [Model], id: ActionId, kind: Action, rows: &[Mail]) {
    bind_rows(world, models);
    let sql = format!(
        "SELECT json_array(account, message, folder, key) FROM steps WHERE action = {id} AND message IS NOT NULL"
    );
    for line in world.services.database.texts(&sql) {
        let (account, row, folder, key): (usize, _, _, Option<String>) = serde_json::from_str(&line).unwrap();
        let (model, has_key) = (&mut models[account - 1], key.is_some());
        key.into_iter().for_each(|key| model.bind_row(row, String::clone(&folder), key));
        let letters = match rows.iter().find(|named| named.id == row) {
            Some(row) => model.letters_of(row.id, &row.subject, has_key),
            None => model.letters_of(row, "", has_key),
        };
        model.note_press(id, kind, letters, true);
    }
}

fn note_undo(world: &World, models: &mut [Model], id: ActionId) {
    let original =
        query(world, &format!("SELECT action FROM steps WHERE id IN (SELECT undoes FROM steps WHERE action = {id})"))
            [0];
    models.iter_mut().for_each(|model| model.note_undo(id, original));
}

fn query(world: &World, sql: &str) -> Vec<i64> {
    let numbers =
        world.services.database.texts(&format!("WITH found (n) AS ({sql}) SELECT CAST(n AS TEXT) FROM found"));
    numbers.iter().map(|number| number.parse().unwrap()).collect()
}
