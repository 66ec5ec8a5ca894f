//! Reading the open folder: which messages there are, their headers, and how many are unread.

use super::cursor::Cursor;
use super::reply::Reply;
use super::session::{Answer, Session};
use crate::base::failure::{Failure, Kind};
use crate::mail::headers::{HEADER_FIELDS, MOST_TEXT_BYTES};

/// Yahoo cuts a search off here. It is also where a list of UIDs stops being cheap.
const LONGEST_SEARCH: u64 = 1_000;
const UNREAD: &str = "UNSEEN UNDELETED";

#[derive(Clone, Copy, PartialEq)]
pub enum FetchDepth {
    HeadersOnly,
    /// With the start of the body, for the preview.
    WithText,
}

impl Session {
    /// The lowest UIDs above the cursor, in rising order: all of them, unless the server cuts the list.
    pub async fn uids_above(&mut self, cursor: Cursor) -> Result<Vec<u32>, Failure> {
        let mut uids = self.uids(&cursor.above()).await?;
        uids.retain(|&uid| uid > cursor.uid);
        while uids.len() as u64 >= LONGEST_SEARCH && !cursor.leads_straight_to([uids[0]]) {
            let mut lower = self.uids(&format!("{}:{}", cursor.uid + 1, uids[0] - 1)).await?;
            lower.retain(|uid| (cursor.uid + 1..uids[0]).contains(uid));
            if lower.is_empty() {
                break;
            }
            uids = lower;
        }
        Ok(uids)
    }

    pub async fn uids(&mut self, set: &str) -> Result<Vec<u32>, Failure> {
        self.search(&format!("UID {set}")).await
    }

    pub async fn unread_uids(&mut self, set: &str) -> Result<Vec<u32>, Failure> {
        self.search(&format!("UID {set} {UNREAD}")).await
    }

    /// For a server that gives no UIDNEXT.
    pub async fn highest_uid(&mut self) -> Result<u32, Failure> {
        match self.exists {
            0 => Ok(0),
            last => self
                .search(&last.to_string())
                .await?
                .pop()
                .ok_or_else(|| Kind::Protocol.failure("The server does not say which message is its last.")),
        }
    }

    /// The cost must not grow with the count. STATUS is cheap too, but on the open folder some servers
    /// answer it from a stale copy, so it comes second. `expected` is the last count.
    pub async fn count_unread(&mut self, wire_name: &str, expected: u64) -> Result<u64, Failure> {
        if self.can("ESEARCH") {
            let replies = self.run(&format!("UID SEARCH RETURN (COUNT) {UNREAD}")).await?.unwrap_or_default();
            if let Some(count) =
                replies.iter().find_map(|reply| if let Reply::Count(count) = reply { Some(*count) } else { None })
            {
                return Ok(count);
            }
        }
        let searched = if expected < LONGEST_SEARCH { Some(self.search(UNREAD).await?.len() as u64) } else { None };
        if let Some(count) = searched.filter(|&count| count < LONGEST_SEARCH) {
            return Ok(count);
        }
        match (self.state(wire_name).await?.ok().and_then(|state| state.unseen), searched) {
            (Some(count), _) => Ok(count.into()),
            (None, Some(count)) => Ok(count),
            (None, None) => Ok(self.search(UNREAD).await?.len() as u64),
        }
    }

    /// The messages come in `news.arrivals`, as pushed ones do.
    pub async fn fetch(&mut self, set: &str, depth: FetchDepth) -> Result<Answer<()>, Failure> {
        Ok(self.run(&format!("UID FETCH {set} {}", fetch_items(depth))).await?.map(drop))
    }

    async fn search(&mut self, criteria: &str) -> Result<Vec<u32>, Failure> {
        // Some servers refuse any search in an empty folder.
        let replies = match self.run(&format!("UID SEARCH {criteria}")).await? {
            Err(refusal) if self.exists == 0 && refusal.kind() == Kind::Protocol => Vec::new(),
            answer => answer?,
        };
        let mut uids: Vec<_> = replies
            .into_iter()
            .flat_map(|reply| if let Reply::Found(uids) = reply { uids } else { Vec::new() })
            .collect();
        uids.sort_unstable();
        uids.dedup();
        Ok(uids)
    }
}

/// Never BODYSTRUCTURE or ENVELOPE: big providers send malformed ones.
pub fn fetch_items(depth: FetchDepth) -> String {
    let text =
        if depth == FetchDepth::WithText { format!(" BODY.PEEK[TEXT]<0.{MOST_TEXT_BYTES}>") } else { String::new() };
    format!("(UID FLAGS BODY.PEEK[HEADER.FIELDS ({HEADER_FIELDS})]{text})")
}
