//! Microsoft Graph as a source.

use std::convert::Infallible;
use std::time::Duration;

use async_trait::async_trait;
use tokio::time::{Instant, sleep_until};

use super::api::{Api, Link};
use super::messages::Message;
use super::sync::GraphFolder;
use crate::accounts::account::Account;
use crate::base::failure::{Failure, Step};
use crate::mail::changes::Timing;
use crate::mail::folder_status::Mode;
use crate::mail::message::MOST_LISTED;
use crate::sources::folder::{Folder, missing_folder};
use crate::sources::requests::{Requests, not_watched};
use crate::sources::source::{Opening, Purpose, Source, Watch};

pub struct Graph {
    link: Link,
    account: Account,
}

impl Graph {
    pub async fn open(opening: Opening<'_>) -> Result<Self, Failure> {
        let Opening { account, connector, route, credential, purpose, .. } = opening;
        let is_test = matches!(purpose, Purpose::Test(_));
        if is_test {
            let reached = route.reach_encrypted(&*connector, &account.server, &|step| purpose.begin(step)).await;
            // It cannot be pinned.
            reached.map_err(|failure| Failure { certificate: None, ..failure })?;
        }
        purpose.begin(Step::SignIn);
        let mut link = Link::new(connector, route, account.server.clone(), credential.await?, purpose.activity())?;
        if is_test {
            link.api().inbox().await?;
        }
        purpose.begin(Step::Capabilities);
        Ok(Self { link, account: account.clone() })
    }
}

#[async_trait]
impl Source for Graph {
    async fn folders(&mut self) -> Result<Vec<Folder>, Failure> {
        self.link.api().list_folders_with_roles().await
    }

    async fn check_folder(&mut self, name: &str) -> Result<(), Failure> {
        self.count_unread(name).await?.map(drop).ok_or_else(|| missing_folder(name))
    }

    async fn count_unread(&mut self, name: &str) -> Result<Option<u64>, Failure> {
        Ok(self.link.api().find_folder(name).await?.map(|folder| folder.unread_item_count))
    }

    async fn identify_unread(&mut self, name: &str, most: usize) -> Result<Vec<i64>, Failure> {
        let mut api = self.link.api();
        let Some(folder) = api.find_folder(name).await? else { return Ok(Vec::new()) };
        Ok(api.newest_unread(&folder.id, most.min(MOST_LISTED)).await?.iter().map(Message::identity).collect())
    }

    fn describe(&self) -> String {
        format!("Microsoft Graph: polled every {} s", self.account.poll_interval)
    }

    async fn watch(&mut self, watch: Watch<'_>) -> Result<Infallible, Failure> {
        let Watch { folders: names, report, requests, mut system, credentials, .. } = watch;
        let mut api = Api { link: &mut self.link, credentials: Some(credentials) };
        let mut folders = Vec::new();
        for name in &names {
            folders.push(GraphFolder::load(name, report).await?);
        }
        let mut timing = Timing::CatchUp;
        loop {
            for folder in &mut folders {
                folder.sync(&mut api, report, timing).await?;
            }
            timing = Timing::Live;
            if folders.iter().all(|folder| folder.id.is_none()) {
                report.all_missing();
                return Err(missing_folder(names.first().map_or("", String::as_str)));
            }
            report.up_to_date(Mode::Poll).await?;
            let next_poll = Instant::now() + Duration::from_secs(self.account.poll_interval);
            while !carry_out_requests(&mut api, &self.account, &folders, requests).await? {
                tokio::select! {
                    biased;
                    Ok(()) = system.changed() => {
                        api.link.drop_connections();
                        api.link.activity.note();
                        break;
                    }
                    () = sleep_until(next_poll) => break,
                    () = requests.arrival() => {}
                }
            }
        }
    }
}

/// Says whether any of them may have changed the mail.
async fn carry_out_requests(
    api: &mut Api<'_>,
    account: &Account,
    folders: &[GraphFolder],
    requests: &mut Requests,
) -> Result<bool, Failure> {
    let mut has_changed = false;
    while let Some(request) = requests.first() {
        has_changed |= request.ask.changes_mail();
        let outcome = match (folders.iter().find(|folder| folder.name == request.folder), requests.stage()) {
            (Some(folder), Some(stage)) => api.carry_out(account, folder, request.ask, stage).await?,
            _ => Err(not_watched()),
        };
        requests.finish(outcome);
    }
    Ok(has_changed)
}
