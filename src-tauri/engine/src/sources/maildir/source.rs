//! A Maildir as a source.

use std::collections::HashSet;
use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::time::Duration;

use async_trait::async_trait;
use tokio::time::{Instant, sleep};

use super::changes::Changer;
use super::events::FileEvents;
use super::folders::{find_folder, list_folders, why_missing};
use super::messages::for_each_message;
use super::requests::answer;
use super::sync::{MaildirFolder, identify_unread};
use crate::accounts::account::Account;
use crate::base::failure::Failure;
use crate::mail::changes::Timing;
use crate::mail::folder_status::Mode;
use crate::mailbox::fingerprint::Fingerprint;
use crate::platform::files::mounts::{Mounts, is_remote};
use crate::sources::background::in_background;
use crate::sources::folder::Folder;
use crate::sources::report::Report;
use crate::sources::requests::not_watched;
use crate::sources::source::{Activity, Opening, Source, Watch};

const LAYOUT_SETTLE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_millis(150);

pub struct Maildir {
    root: PathBuf,
    account: Account,
    activity: Activity,
}

impl Maildir {
    /// There is nothing to connect to, so a missing directory shows at the first use.
    pub fn open(opening: &Opening<'_>) -> Self {
        let account = opening.account.clone();
        Self { root: account.path.clone().unwrap_or_default().into(), account, activity: opening.purpose.activity() }
    }
}

#[async_trait]
impl Source for Maildir {
    async fn folders(&mut self) -> Result<Vec<Folder>, Failure> {
        let root = self.root.clone();
        in_background(move || list_folders(&root)).await?
    }

    async fn check_folder(&mut self, name: &str) -> Result<(), Failure> {
        if self.count_unread(name, &HashSet::new()).await?.is_some() {
            return Ok(());
        }
        let (root, name) = (self.root.clone(), name.to_owned());
        Err(in_background(move || why_missing(&root, &name)).await?)
    }

    async fn count_unread(&mut self, name: &str, _: &HashSet<i64>) -> Result<Option<u64>, Failure> {
        let (root, name) = (self.root.clone(), name.to_owned());
        let count = move || {
            let Some(folder) = find_folder(&root, &name)?.found else {
                // The fault may lie with the whole directory.
                return list_folders(&root).map(|_| None);
            };
            let mut unread = 0;
            for_each_message(&folder, |name, _| unread += u64::from(name.is_unread()))?;
            Ok(Some(unread))
        };
        in_background(count).await?
    }

    async fn identify_unread(&mut self, name: &str, most: usize) -> Result<Vec<Fingerprint>, Failure> {
        let (root, name) = (self.root.clone(), name.to_owned());
        match in_background(move || find_folder(&root, &name)).await??.found {
            Some(folder) => identify_unread(folder, most).await,
            None => Ok(Vec::new()),
        }
    }

    fn describe(&self) -> String {
        "Maildir".to_owned()
    }

    fn can_refetch(&self) -> bool {
        true
    }

    async fn watch(&mut self, watch: Watch<'_>) -> Result<Infallible, Failure> {
        let Watch { folders: names, report, requests, actions, mut system, .. } = watch;
        let changer = Changer { root: &self.root, account: &self.account, queue: actions };
        let mounts = Mounts::watch();
        let mut folders = Vec::new();
        for name in &names {
            folders.push(MaildirFolder::load(name, report).await?);
        }
        let mut timing = Timing::CatchUp;
        loop {
            // Watches first, so that nothing can fall between the listing and the first event.
            let (events, mode) = self.locate(&mut folders).await?;
            for folder in &mut folders {
                folder.sync(report, &changer, &events, timing).await?;
                self.activity.note();
            }
            timing = Timing::Live;
            while !events.has_layout_changed() {
                report.up_to_date(mode).await?;
                changer.carry_out_some().await?;
                if let Some(request) = requests.first() {
                    requests.finish(match folders.iter().find(|folder| folder.name == request.folder) {
                        Some(folder) => answer(report, folder, request.command).await?,
                        None => Err(not_watched()),
                    });
                }
                let has_work = actions.has_waiting() || requests.first().is_some();
                tokio::select! {
                    biased;
                    Ok(()) = system.changed() => {
                        self.activity.note();
                        break;
                    }
                    () = mounts.changed() => break,
                    // Only on Linux is it known whether the disk is remote.
                    () = sleep(Duration::from_secs(self.account.poll_interval)),
                        if mode == Mode::Poll || cfg!(not(target_os = "linux")) => break,
                    () = events.changed() => self.sync_changed(&mut folders, report, &changer, &events).await?,
                    () = std::future::ready(()), if has_work => {}
                    _ = requests.arrival() => {}
                }
            }
            // Directories tend to change several at a time, and this loop must not spin.
            sleep(LAYOUT_SETTLE).await;
        }
    }
}

impl Maildir {
    /// Finds each folder's directory, and starts to watch it and the places where it could appear.
    async fn locate(&self, folders: &mut [MaildirFolder]) -> Watching {
        let root = self.root.clone();
        let names: Vec<_> = folders.iter().map(|folder| folder.name.clone()).collect();
        let (paths, watching) = in_background(move || watch_folders(&root, &names)).await?;
        for (folder, path) in folders.iter_mut().zip(paths) {
            folder.path = path;
        }
        watching
    }

    async fn sync_changed(
        &self,
        folders: &mut [MaildirFolder],
        report: &dyn Report,
        changer: &Changer<'_>,
        events: &FileEvents,
    ) -> Result<(), Failure> {
        let began = Instant::now();
        let changed: HashSet<PathBuf> = events.take_changed_folders();
        for folder in
            folders.iter_mut().filter(|folder| folder.path.as_ref().is_some_and(|path| changed.contains(path)))
        {
            match folder.sync(report, changer, events, Timing::Live).await {
                // A folder that is being removed must not take the others with it.
                Err(_) if has_layout_changed_soon(events).await => return Ok(()),
                synced => synced?,
            }
            self.activity.note();
        }
        // While a sync tool pours mail into a large folder, listing it again and again would take a whole core.
        sleep(began.elapsed().min(LONGEST_PAUSE)).await;
        Ok(())
    }
}

async fn has_layout_changed_soon(events: &FileEvents) -> bool {
    sleep(LAYOUT_SETTLE).await;
    events.has_layout_changed()
}

/// The watches, or why there are none.
type Watching = Result<(FileEvents, Mode), Failure>;

/// Also gives each folder's directory, if it has one.
fn watch_folders(root: &Path, names: &[String]) -> (Vec<Option<PathBuf>>, Watching) {
    let search = || {
        let searches: Vec<_> = names.iter().map(|name| find_folder(root, name).unwrap_or_default()).collect();
        let visited: Vec<_> = searches.iter().flat_map(|search| search.visited.clone()).collect();
        (searches.into_iter().map(|search| search.found).collect::<Vec<_>>(), visited)
    };
    let (paths, visited) = search();
    let found: Vec<&Path> = paths.iter().flatten().map(PathBuf::as_path).collect();
    if found.is_empty() {
        return (paths, Err(why_missing(root, names.first().map_or("INBOX", String::as_str))));
    }
    let mode = if is_remote(root) { Mode::Poll } else { Mode::Push };
    let events = FileEvents::watch(root, &found, &visited);
    // A directory that came before its parent was watched has raised no event.
    if let Ok(events) = &events
        && search() != (paths.clone(), visited)
    {
        events.note_layout_change();
    }
    (paths, events.map(|events| (events, mode)))
}
