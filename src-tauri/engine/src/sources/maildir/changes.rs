//! The only two changes that Postbell makes to a Maildir. Each is one rename.

use std::path::{Path, PathBuf};

use super::folders::{find_folder, list_folders};
use super::messages::{FileName, for_each_message};
use crate::base::failure::{Failure, Kind};
use crate::sources::folder::{find_archive, missing_folder};
use crate::sources::requests::{ActionRequest, Change};

pub fn carry_out(root: &Path, request: &ActionRequest, archive_folder: Option<&str>) -> Result<(), Failure> {
    let folder = find_folder(root, &request.folder)?.found.ok_or_else(|| missing_folder(&request.folder))?;
    let file = find_message(&folder, &request.key.0)?;
    let file_name = file.file_name().unwrap_or_default().to_string_lossy();
    let name = FileName::parse(&file_name);
    let target = match request.change {
        Change::MarkRead => folder.join("cur").join(name_when_read(name)),
        Change::Archive => {
            let archive = PathBuf::from(&find_archive(&list_folders(root)?, archive_folder)?.location);
            if archive == folder {
                return Err(Kind::Protocol.failure("It is in the archive already."));
            }
            archive.join("cur").join(name_in_another_folder(name))
        }
    };
    if target != file && target.exists() {
        return Err(Kind::Protocol.failure(format!("There is a file at {} already.", target.display())));
    }
    std::fs::rename(&file, &target)
        .map_err(|error| Kind::Protocol.failure(format!("{} cannot be moved: {error}.", file.display())))
}

fn find_message(folder: &Path, unique: &str) -> Result<PathBuf, Failure> {
    let mut found = None;
    for_each_message(folder, |name, entry| {
        if name.unique == unique {
            found = Some(entry.path());
        }
    })?;
    found.ok_or_else(|| Kind::Protocol.failure("The message is no longer in that folder."))
}

/// The format demands flags in ASCII order.
fn name_when_read(name: FileName) -> String {
    let mut flags: Vec<char> = name.flags.chars().chain(['S']).collect();
    flags.sort_unstable();
    flags.dedup();
    format!("{}{}2,{}", name.stem, name.separator, String::from_iter(flags))
}

/// mbsync and offlineimap keep the server's UID in the name. In another folder it would be another message's.
fn name_in_another_folder(name: FileName) -> String {
    let fields = name.stem.split(',').filter(|field| !field.starts_with("U=") && !field.starts_with("FMD5="));
    format!("{}{}2,{}", fields.collect::<Vec<_>>().join(","), name.separator, name.flags)
}
