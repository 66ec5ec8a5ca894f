//! What the system knows of files and descriptors.

pub mod changes;
pub mod mounts;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use self::system::{
    FileId, changed_at, check_spare_descriptors, file_id, is_disk_nearly_full, is_write_locked, open_unnoticed,
    raise_descriptor_limit,
};
