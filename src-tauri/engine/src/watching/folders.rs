//! Which of an account's folders are worth watching.

use crate::base::failure::Failure;
use crate::base::text::same_text;
use crate::sources::source::Source;

/// "Work" and "work" are two folders only where the source lists both. Otherwise they lead to the
/// same one, whose mail would be counted twice.
pub async fn distinct_folders(source: &mut dyn Source, names: &[String]) -> Result<Vec<String>, Failure> {
    let twins_of = |name: &str| names.iter().filter(|other| same_text(other, name)).collect::<Vec<_>>();
    if names.iter().all(|name| twins_of(name).len() == 1) {
        return Ok(names.to_vec());
    }
    let listed = source.folders().await?;
    let is_listed = |name: &str| listed.iter().any(|folder| folder.name == name);
    let is_kept = |name: &&String| {
        let twins = twins_of(name);
        is_listed(name) || (twins[0] == *name && !twins.iter().any(|twin| is_listed(twin)))
    };
    Ok(names.iter().filter(is_kept).cloned().collect())
}
