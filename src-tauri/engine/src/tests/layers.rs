//! The engine's imports, held against the map in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// From the top down.
const FOLDERS: [&str; 14] = [
    "app",
    "announcing",
    "setup",
    "watching",
    "sources",
    "settings",
    "status",
    "mailbox",
    "mail",
    "accounts",
    "backoff",
    "claims",
    "platform",
    "base",
];

/// What a part may not import, although it lies below.
const FORBIDDEN: [(&str, &[&str]); 9] = [
    ("app", &["platform::database::sql"]),
    ("announcing", &["sources"]),
    ("sources", &["platform::database", "platform::services", "settings", "status"]),
    ("sources::graph", &["sources::imap", "sources::maildir", "sources::mbox", "sources::pop3"]),
    ("sources::imap", &["sources::graph", "sources::maildir", "sources::mbox", "sources::pop3"]),
    ("sources::maildir", &["sources::graph", "sources::imap", "sources::mbox", "sources::pop3"]),
    ("sources::mbox", &["sources::graph", "sources::imap", "sources::maildir", "sources::pop3"]),
    ("sources::pop3", &["sources::graph", "sources::imap", "sources::maildir", "sources::mbox"]),
    ("backoff", &["claims", "platform"]),
];

/// All that a source may import of the mailbox.
const SEAM: [&str; 3] = ["mailbox::observation", "mailbox::change", "mailbox::fingerprint"];

/// For each module, the modules that it imports from.
type Imports = BTreeMap<String, BTreeSet<String>>;

#[test]
fn imports_go_downwards() {
    let level = |module: &str| FOLDERS.iter().position(|folder| is_within(module, folder)).expect(module);
    for (module, imported) in imports() {
        for other in imported {
            let is_behind_seam = is_within(&other, "mailbox") && !SEAM.iter().any(|part| is_within(&other, part));
            assert!(!(is_within(&module, "sources") && is_behind_seam), "{module} must not know {other}");
            assert!(level(&module) <= level(&other), "{module} imports from {other}, which lies above it");
            for (_, forbidden) in FORBIDDEN.iter().filter(|(part, _)| is_within(&module, part)) {
                assert!(!forbidden.iter().any(|part| is_within(&other, part)), "{module} must not know {other}");
            }
        }
    }
}

#[test]
fn no_files_import_each_other() {
    let mut left = imports();
    assert!(left["watching::watcher"].contains("backoff::schedule"), "the imports were not read");
    // Taking away what imports nothing that is left, again and again, leaves only circles and what leads to them.
    while let Some(free) =
        left.iter().find(|(_, imported)| imported.iter().all(|other| !left.contains_key(other))).map(|(free, _)| free)
    {
        left.remove(&free.clone());
    }
    assert!(left.is_empty(), "there is a circle among {:?}", left.keys());
}

fn is_within(module: &str, part: &str) -> bool {
    module == part || module.starts_with(&format!("{part}::"))
}

fn imports() -> Imports {
    let mut sources = BTreeMap::new();
    for folder in FOLDERS {
        read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder), folder, &mut sources);
    }
    let mut imports = Imports::new();
    for (module, text) in &sources {
        let parent = module.rsplit_once("::").map_or("", |(parent, _)| parent);
        let imported = imports.entry(module.clone()).or_default();
        // A file's tests are indented, so their imports are passed over.
        for line in text.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("use ")) {
            let path = match line.split_once("::") {
                Some(("crate", rest)) => rest.to_owned(),
                Some(("super", rest)) => format!("{parent}::{rest}"),
                Some(("self", rest)) => format!("{module}::{rest}"),
                _ => continue,
            };
            // `system` is a name for one of several files, and those have their own entries.
            for item in expand(&path).into_iter().filter(|item| !item.contains("::system")) {
                imported.extend(sources.keys().filter(|other| is_within(&item, other)).max().cloned());
            }
        }
        imported.remove(module);
    }
    imports
}

/// `a::{b, c};` is `a::b` and `a::c`.
fn expand(path: &str) -> Vec<String> {
    match path.trim_end_matches([';', '}']).split_once('{') {
        Some((stem, items)) => items.split(", ").map(|item| format!("{stem}{item}")).collect(),
        None => vec![path.trim_end_matches(';').to_owned()],
    }
}

fn read_modules(directory: &Path, module: &str, sources: &mut BTreeMap<String, String>) {
    for entry in directory.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() {
            read_modules(&path, &format!("{module}::{name}"), sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") && name != "tests" {
            let module = if name == "mod" { module.to_owned() } else { format!("{module}::{name}") };
            sources.insert(module, std::fs::read_to_string(path).unwrap());
        }
    }
}
