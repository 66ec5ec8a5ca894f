//! A folder, as a source lists it.

use serde::Serialize;

use crate::accounts::account::Account;
use crate::base::failure::{Failure, Kind};
use crate::base::text::same_text;
use crate::mailbox::change::Destination;
use crate::phrase;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Folder {
    pub name: String,
    pub delimiter: Option<String>,
    pub selectable: bool,
    /// Where its source finds it. It means nothing to anyone else.
    #[serde(skip)]
    pub(crate) location: String,
    #[serde(skip)]
    pub(crate) role: Option<Role>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Archive,
    All,
    Trash,
    Junk,
}

/// What servers and mail programs call the folders, where none is marked. `|` stands between the names.
const ARCHIVE_NAMES: &str = "archive|archives|archiv|archivo|archivio|arquivo|архив";
const TRASH_NAMES: &str = "trash|bin|deleted items|deleted messages|deleted|papierkorb|gelöschte elemente|corbeille|\
    éléments supprimés|papelera|elementos eliminados|lixeira|itens excluídos|cestino|prullenbak|kosz|корзина|удаленные|\
    ゴミ箱|已删除";
const JUNK_NAMES: &str = "junk|spam|junk email|junk e-mail|junk mail|bulk mail|bulk|spamverdacht|junk-e-mail|\
    courrier indésirable|indésirables|correo no deseado|lixo eletrônico|posta indesiderata|спам|迷惑メール|垃圾邮件";

/// Where a move takes mail from the folder `from`.
pub fn find_target<'a>(
    folders: &'a [Folder],
    destination: &Destination,
    from: &str,
    account: &Account,
) -> Result<&'a Folder, Failure> {
    let target = find_destination(folders, destination, account)?;
    if find_named(folders, from) != Some(target) {
        return Ok(target);
    }
    Err(Kind::Protocol.failure(match destination {
        Destination::Trash => phrase!("mailbox-already-in-bin"),
        Destination::Junk => phrase!("mailbox-already-in-junk"),
        _ => phrase!("mailbox-already-in-archive"),
    }))
}

/// The folder that the user has chosen. Else the one that the server has marked, or one that is named so.
pub fn find_destination<'a>(
    folders: &'a [Folder],
    destination: &Destination,
    account: &Account,
) -> Result<&'a Folder, Failure> {
    let find = |roles: &[Role], names| {
        roles.iter().find_map(|&role| with_role(folders, role)).or_else(|| named(folders, names))
    };
    let found = match (destination, chosen_folder(destination, account)) {
        (Destination::Archive, Some(name)) => {
            find_named(folders, name).ok_or(phrase!("mailbox-archive-missing", name = format!("{name:?}")))
        }
        (_, Some(name)) => return find_named(folders, name).ok_or_else(|| missing_folder(name)),
        (Destination::Trash, None) => find(&[Role::Trash], TRASH_NAMES).ok_or(phrase!("mailbox-no-bin")),
        (Destination::Junk, None) => find(&[Role::Junk], JUNK_NAMES).ok_or(phrase!("mailbox-no-junk")),
        (_, None) => find(&[Role::Archive, Role::All], ARCHIVE_NAMES).ok_or(phrase!("mailbox-no-archive")),
    };
    found.map_err(|why| Kind::Protocol.failure(why))
}

pub fn chosen_folder<'a>(destination: &'a Destination, account: &'a Account) -> Option<&'a str> {
    match destination {
        Destination::Archive => account.archive_folder.as_deref(),
        Destination::Trash => account.trash_folder.as_deref(),
        Destination::Junk => account.junk_folder.as_deref(),
        Destination::Folder(name) => Some(name),
    }
}

/// The exact name beats one in other capitals.
pub fn find_named<'a>(folders: &'a [Folder], name: &str) -> Option<&'a Folder> {
    let exact = folders.iter().find(|folder| folder.name == name);
    exact.or_else(|| folders.iter().find(|folder| same_text(&folder.name, name)))
}

fn with_role(folders: &[Folder], role: Role) -> Option<&Folder> {
    folders.iter().find(|folder| folder.role == Some(role))
}

/// At the top, or below the inbox as on Courier, or where a sync tool has put Gmail's.
fn named<'a>(folders: &'a [Folder], names: &str) -> Option<&'a Folder> {
    let own_name = |folder: &Folder| {
        let name = folder.name.to_lowercase();
        ["inbox.", "inbox/", "[gmail]/"].iter().find_map(|parent| name.strip_prefix(parent)).unwrap_or(&name).to_owned()
    };
    names.split('|').find_map(|name| folders.iter().find(|folder| folder.selectable && own_name(folder) == name))
}

pub fn missing_folder(name: &str) -> Failure {
    Kind::Protocol.failure(phrase!("mailbox-folder-missing", name = format!("{name:?}")))
}
