//! On Windows an open file cannot be replaced, and a process has handles enough.

use std::path::Path;

use crate::base::failure::Failure;

#[derive(Clone, Copy, PartialEq)]
pub struct FileId;

pub fn file_id(path: &Path) -> Option<FileId> {
    path.exists().then_some(FileId)
}

/// Here a full disk is found by the first write that fails.
pub fn is_disk_nearly_full(_path: &Path) -> bool {
    false
}

pub fn raise_descriptor_limit() {}

pub fn check_spare_descriptors() -> Result<(), Failure> {
    Ok(())
}
