//! What happens on a server without Postbell: mail comes, and a phone reads, stars, moves and deletes it.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::model::Model;
use crate::tests::server::Host;
use crate::tests::server::letters::Letter;

pub fn deliver(host: &mut Host, model: &mut Model, rng: &mut StdRng) {
    let folder = *model.watched.choose(rng).unwrap();
    let mut letter = host.letter(&format!("mail {}.", model.letters.len()));
    letter.has_message_id = rng.random_bool(0.9);
    // A twin that comes later has the headers of any earlier letter, and another size.
    let earlier: Vec<_> =
        model.letters.values().map(|known| &known.letter).filter(|it| it.subject.starts_with("mail")).collect();
    if let Some(earlier) = earlier.choose(rng).filter(|_| rng.random_bool(0.2) && !host.speaks_pop3) {
        letter = Letter { subject: earlier.subject.clone(), size: 100 + letter.id, ..letter };
    }
    let mut letters = vec![letter.clone()];
    // This one differs in nothing but its text.
    if rng.random_bool(0.12) {
        letters.push(Letter { id: host.letter("").id, ..letter });
    }
    for letter in &letters {
        host.folder(folder).add(letter.clone());
        model.note_delivery(folder, letter, letters.len() > 1);
    }
}

pub fn meddle(host: &mut Host, model: &mut Model, rng: &mut StdRng) {
    let mut all = Vec::new();
    for (name, folder) in &host.folders {
        all.extend(folder.messages.iter().filter(|(_, letter)| !letter.deleted).map(|(&uid, _)| (name.clone(), uid)));
    }
    let Some((folder, uid)) = all.choose(rng) else { return };
    let kind = if host.speaks_pop3 { 0 } else { rng.random_range(0..8) };
    let letter = host.folder(folder).messages.get_mut(uid).unwrap();
    model.note_meddling(letter.id, kind == 0);
    match kind {
        0 => drop(host.folder(folder).messages.remove(uid)),
        1 | 2 => letter.seen = !letter.seen,
        3 => letter.flagged = !letter.flagged,
        _ => {
            model.note_move(letter.id);
            host.move_letter(folder, *uid, ["INBOX", "Work", "Trash", "Archive"].choose(rng).unwrap());
        }
    }
}

/// A server does that only while nobody has the folder open.
pub fn renumber(host: &mut Host, model: &mut Model, rng: &mut StdRng) {
    model.note_renumbering();
    host.sever(false);
    let folder = host.folder(["INBOX", "INBOX", "Work", "Trash"].choose(rng).unwrap());
    folder.renumber(folder.uid_validity + 1, 0);
}
