//! Carries out requests. Each change that Postbell makes to a Maildir is one rename.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::folders::{find_folder, list_folders};
use super::messages::{FileName, for_each_message};
use super::sync::unread_keys;
use crate::base::failure::{Failure, Kind};
use crate::base::time::Time;
use crate::mail::message::MessageKey;
use crate::mail::reading::MOST_READ_BYTES;
use crate::phrase;
use crate::sources::background::in_background;
use crate::sources::folder::{Role, find_target, missing_folder};
use crate::sources::raw::RawMessage;
use crate::sources::report::Arrival;
use crate::sources::requests::{Ask, Flag, Moved, Outcome, Reply, Request, gone};

/// Each batch lists the folder once.
const DESCRIBED_AT_A_TIME: usize = 40;

/// `seen` is what has been reported in the request's folder, or was there from the start.
pub async fn carry_out(
    root: PathBuf,
    request: Request,
    archive_folder: Option<String>,
    seen: &HashSet<i64>,
) -> Outcome {
    let Request { folder: name, ask } = request;
    let (searched, wanted) = (root.clone(), name.clone());
    let folder = in_background(move || folder_path(&searched, &wanted)).await??;
    match ask {
        Ask::ListUnread { most } => unread_keys(folder, seen, most).await.map(Reply::Keys),
        Ask::Describe(keys) => describe(folder, keys.into_iter().take(DESCRIBED_AT_A_TIME).collect()).await,
        Ask::Read(key) => in_background(move || read(&find_message(&folder, &key)?).map(Reply::Text)).await?,
        Ask::Set(keys, flag, is_on) => in_background(move || set_flag(&folder, &keys, flag, is_on)).await?,
        Ask::Move(key, role) => {
            let move_it = move || {
                let folders = list_folders(&root)?;
                let target = find_target(&folders, role, &name, archive_folder.as_deref())?;
                let marks_read = (role == Role::Archive).then_some(true);
                move_message(&find_message(&folder, &key)?, Path::new(&target.location), marks_read)?;
                Ok(Reply::Moved(Moved { folder: target.name.clone(), key: Some(key) }))
            };
            in_background(move_it).await?
        }
        Ask::MoveBack { moved, marks_unread, .. } => {
            let move_it = move || {
                let file = find_message(&folder_path(&root, &moved.folder)?, &moved.key.ok_or_else(gone)?)?;
                move_message(&file, &folder, marks_unread.then_some(false)).map(|()| Reply::Done)
            };
            in_background(move_it).await?
        }
    }
}

async fn describe(folder: PathBuf, keys: Vec<MessageKey>) -> Outcome {
    let tried = keys.len();
    let read_all = move || {
        let read_one = |(key, file): (MessageKey, PathBuf)| {
            let modified = file.metadata().and_then(|file| file.modified()).ok();
            Some((key, read(&file).ok()?, modified.and_then(|time| Timestamp::try_from(time).ok()), file))
        };
        Ok::<Vec<_>, Failure>(find_messages(&folder, &keys)?.into_iter().filter_map(read_one).collect())
    };
    let mut messages = Vec::new();
    for (key, raw, modified, file) in in_background(read_all).await?? {
        let file_name = file.file_name().unwrap_or_default().to_string_lossy();
        let name = FileName::parse(&file_name);
        let (is_unread, is_starred) = (name.is_unread(), name.flags.contains('F'));
        let received = raw.stamped_at().or(modified.map(Time::of));
        messages.push(Arrival { is_unread, is_starred, received, ..Arrival::new(key, raw.decode(1).await) });
    }
    Ok(Reply::Described { tried, messages })
}

fn read(file: &Path) -> Result<RawMessage, Failure> {
    let raw = File::open(file).and_then(|file| RawMessage::read(file, MOST_READ_BYTES));
    raw.map_err(|error| Kind::Protocol.failure(phrase!("maildir-file-unreadable", path = file, error)))
}

fn set_flag(folder: &Path, keys: &[MessageKey], flag: Flag, is_on: bool) -> Outcome {
    let files = find_messages(folder, keys)?;
    if files.is_empty() && keys.len() == 1 {
        return Err(gone());
    }
    for file in files.values() {
        let file_name = file.file_name().unwrap_or_default().to_string_lossy();
        let name = FileName::parse(&file_name);
        let flags = with_flag(name.flags, if flag == Flag::Read { 'S' } else { 'F' }, is_on);
        rename(file, &folder.join("cur").join(format!("{}{}2,{flags}", name.stem, name.separator)))?;
    }
    Ok(Reply::Done)
}

/// mbsync and offlineimap keep the server's UID in the name. In another folder it would be another message's.
fn move_message(file: &Path, folder: &Path, is_read: Option<bool>) -> Result<(), Failure> {
    let file_name = file.file_name().unwrap_or_default().to_string_lossy();
    let name = FileName::parse(&file_name);
    let fields: Vec<_> =
        name.stem.split(',').filter(|field| !field.starts_with("U=") && !field.starts_with("FMD5=")).collect();
    let flags = is_read.map_or_else(|| name.flags.to_owned(), |is_read| with_flag(name.flags, 'S', is_read));
    rename(file, &folder.join("cur").join(format!("{}{}2,{flags}", fields.join(","), name.separator)))
}

/// The format demands flags in ASCII order.
fn with_flag(flags: &str, flag: char, is_on: bool) -> String {
    let mut flags: Vec<char> = flags.chars().filter(|&other| other != flag).chain(is_on.then_some(flag)).collect();
    flags.sort_unstable();
    String::from_iter(flags)
}

fn rename(file: &Path, target: &Path) -> Result<(), Failure> {
    if target != file && target.exists() {
        return Err(Kind::Protocol.failure(phrase!("maildir-file-exists", path = target)));
    }
    std::fs::rename(file, target)
        .map_err(|error| Kind::Protocol.failure(phrase!("maildir-file-unmovable", path = file, error)))
}

fn folder_path(root: &Path, name: &str) -> Result<PathBuf, Failure> {
    find_folder(root, name)?.found.ok_or_else(|| missing_folder(name))
}

fn find_message(folder: &Path, key: &MessageKey) -> Result<PathBuf, Failure> {
    find_messages(folder, std::slice::from_ref(key))?.remove(key).ok_or_else(gone)
}

fn find_messages(folder: &Path, keys: &[MessageKey]) -> Result<HashMap<MessageKey, PathBuf>, Failure> {
    let wanted: HashSet<&str> = keys.iter().map(|key| key.0.as_str()).collect();
    let mut found = HashMap::new();
    for_each_message(folder, |name, entry| {
        if wanted.contains(name.unique) {
            found.insert(MessageKey(name.unique.to_owned()), entry.path());
        }
    })?;
    Ok(found)
}
