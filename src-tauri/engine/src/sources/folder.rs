//! A folder, as a source lists it.

use serde::Serialize;

use crate::base::failure::{Failure, Kind};
use crate::base::text::same_text;
use crate::phrase;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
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

/// Where a move takes mail from the folder `from`. For the archive, the user may have chosen one.
pub fn find_target<'a>(
    folders: &'a [Folder],
    role: Role,
    from: &str,
    archive: Option<&str>,
) -> Result<&'a Folder, Failure> {
    let find = |names| with_role(folders, role).or_else(|| named(folders, names));
    let (found, is_there) = match role {
        Role::Archive | Role::All => (Ok(find_archive(folders, archive)?), phrase!("mailbox-already-in-archive")),
        Role::Trash => (find(TRASH_NAMES).ok_or(phrase!("mailbox-no-bin")), phrase!("mailbox-already-in-bin")),
        Role::Junk => (find(JUNK_NAMES).ok_or(phrase!("mailbox-no-junk")), phrase!("mailbox-already-in-junk")),
    };
    let target = found.and_then(|folder| if same_text(&folder.name, from) { Err(is_there) } else { Ok(folder) });
    target.map_err(|why| Kind::Protocol.failure(why))
}

/// The folder that the user has chosen. Else the server's archive, Gmail's All Mail, or one that is named so.
pub fn find_archive<'a>(folders: &'a [Folder], chosen: Option<&str>) -> Result<&'a Folder, Failure> {
    let found = match chosen {
        Some(name) => folders
            .iter()
            .find(|folder| same_text(&folder.name, name))
            .ok_or(phrase!("mailbox-archive-missing", name = format!("{name:?}"))),
        None => with_role(folders, Role::Archive)
            .or_else(|| with_role(folders, Role::All))
            .or_else(|| named(folders, ARCHIVE_NAMES))
            .ok_or(phrase!("mailbox-no-archive")),
    };
    found.map_err(|why| Kind::Protocol.failure(why))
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
