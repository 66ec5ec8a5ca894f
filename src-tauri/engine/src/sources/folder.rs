//! A folder, as a source lists it.

use serde::Serialize;

use crate::base::failure::{Failure, Kind};
use crate::base::text::same_text;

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
}

/// Where "Archive" moves mail: the folder that the user has chosen, or else the usual one.
pub fn find_archive<'a>(folders: &'a [Folder], chosen: Option<&str>) -> Result<&'a Folder, Failure> {
    let found = match chosen {
        Some(name) => folders
            .iter()
            .find(|folder| same_text(&folder.name, name))
            .ok_or(format!("The archive folder {name:?} does not exist.")),
        None => usual_archive(folders)
            .ok_or("The account has no archive folder. Choose one in the account's settings.".to_owned()),
    };
    found.map_err(|why| Kind::Protocol.failure(why))
}

/// The server's archive, else Gmail's All Mail, else a folder that is plainly named so.
fn usual_archive(folders: &[Folder]) -> Option<&Folder> {
    let with_role = |role| folders.iter().find(|folder| folder.role == Some(role));
    let named = |folder: &&Folder| {
        let name = folder.name.to_lowercase();
        folder.selectable
            && ["archive", "archives"].contains(&name.trim_start_matches("inbox").trim_start_matches(['.', '/']))
    };
    with_role(Role::Archive).or_else(|| with_role(Role::All)).or_else(|| folders.iter().find(named))
}

pub fn missing_folder(name: &str) -> Failure {
    Kind::Protocol.failure(format!("The folder {name:?} is missing or cannot be opened."))
}
