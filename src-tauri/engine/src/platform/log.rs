//! The owner's log: `postbell.log` and one older file, of at most 1 MiB each.

use std::sync::Mutex;

use file_rotate::compression::Compression;
use file_rotate::suffix::AppendCount;
use file_rotate::{ContentLimit, FileRotate};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

use super::home::Home;

const MOST_BYTES: usize = 1 << 20;

pub fn start(home: &Home) {
    let level = std::env::var("POSTBELL_LOG").ok().and_then(|level| level.parse().ok()).unwrap_or(LevelFilter::INFO);
    let file = FileRotate::new(
        home.0.join("postbell.log"),
        AppendCount::new(1),
        ContentLimit::Bytes(MOST_BYTES),
        Compression::None,
        None,
    );
    // Only our own lines: at their most verbose, libraries print passwords and mail.
    let ours = Targets::new().with_target("postbell", level);
    let logger = tracing_subscriber::fmt()
        .with_max_level(level)
        .with_target(false)
        .log_internal_errors(false)
        .with_writer(Mutex::new(file));
    let _ = logger.finish().with(ours).try_init();
}
