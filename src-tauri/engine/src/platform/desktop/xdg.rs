//! The XDG base directories, each list with the user's own first.

use std::path::PathBuf;

pub fn data_directories() -> Vec<PathBuf> {
    directories(dirs::data_dir(), "XDG_DATA_DIRS", "/usr/local/share:/usr/share")
}

pub fn config_directories() -> Vec<PathBuf> {
    directories(dirs::config_dir(), "XDG_CONFIG_DIRS", "/etc/xdg")
}

fn directories(own: Option<PathBuf>, variable: &str, default: &str) -> Vec<PathBuf> {
    let shared = std::env::var_os(variable).filter(|list| !list.is_empty()).unwrap_or_else(|| default.into());
    own.into_iter().chain(std::env::split_paths(&shared).filter(|path| path.is_absolute())).collect()
}
