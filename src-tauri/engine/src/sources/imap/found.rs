//! The answers to SEARCH that the library's parser does not know, and sets of UIDs as text.

/// More than fit into the longest line that is read, were they listed one by one.
pub const MOST_UIDS: usize = 1 << 21;

#[derive(Default)]
pub struct Found {
    /// The command that it answers, if it says so.
    pub tag: Option<String>,
    pub uids: Vec<u32>,
    pub count: Option<u64>,
}

impl Found {
    /// What follows SEARCH, such as `1 2 3 (MODSEQ 5)`. `None` if any of it is not understood.
    pub fn read_list(text: &str) -> Option<Self> {
        let (uids, _) = text.split_once('(').unwrap_or((text, ""));
        Some(Self {
            uids: uids.split_whitespace().map(|uid| uid.parse().ok()).collect::<Option<_>>()?,
            ..Self::default()
        })
    }

    /// What follows ESEARCH (RFC 4731), such as `(TAG "p4") UID COUNT 4 ALL 1:3,7`. IMAP4rev2 answers only so.
    pub fn read_extended(text: &str) -> Option<Self> {
        let mut found = Self::default();
        let mut words = text.split([' ', '(', ')']).filter(|word| !word.is_empty());
        while let Some(word) = words.next() {
            match word.to_uppercase().as_str() {
                "UID" => {}
                "TAG" => found.tag = Some(words.next()?.trim_matches('"').to_owned()),
                "ALL" => found.uids = read_set(words.next()?)?,
                "COUNT" => found.count = Some(words.next()?.parse().ok()?),
                "MIN" | "MAX" | "MODSEQ" => drop(words.next()?),
                _ => return None,
            }
        }
        Some(found)
    }
}

/// Yahoo takes no command longer than 1,000 bytes, so callers give at most `MOST_IN_A_SET`.
pub fn write_set(uids: &[u32]) -> String {
    let runs = uids.chunk_by(|one, next| one.checked_add(1) == Some(*next)).map(|run| match run {
        [first, .., last] => format!("{first}:{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(",")
}

pub const MOST_IN_A_SET: usize = 70;

fn read_set(text: &str) -> Option<Vec<u32>> {
    let mut uids = Vec::new();
    for range in text.split(',') {
        let (one, other) = range.split_once(':').unwrap_or((range, range));
        let (one, other): (u32, u32) = (one.parse().ok()?, other.parse().ok()?);
        if one.abs_diff(other) as usize >= MOST_UIDS - uids.len() {
            return None;
        }
        uids.extend(one.min(other)..=one.max(other));
    }
    Some(uids)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_is_read_as_it_is_written_and_what_is_not_understood_is_no_result() {
        assert_eq!(write_set(&[1, 2, 3, 7, 9, 10]), "1:3,7,9:10");
        let found = Found::read_extended("(TAG \"p4\") UID MIN 1 ALL 3:1,7 COUNT 4").unwrap();
        assert_eq!((found.tag.as_deref(), found.uids, found.count), (Some("p4"), vec![1, 2, 3, 7], Some(4)));
        for text in ["UID ALL 1:*", "UID ALL 1:4294967295", "UID PARTIAL (1:5 3)", "UID ALL"] {
            assert!(Found::read_extended(text).is_none(), "{text}");
        }
        assert!(Found::read_list("1 two 3").is_none());
    }
}
