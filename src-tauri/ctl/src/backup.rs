//! `backup` and `restore`.

use std::path::{Path, PathBuf};

use postbell_engine::{Auth, Postbell, Restoration, read_backup};

use crate::output::{Result, Stop, counted, print, remark};
use crate::prompt::agrees;

#[derive(clap::Args)]
pub struct Restore {
    /// What `postbellctl backup` has written
    file: PathBuf,
    /// Take the file's hook and password commands without being asked
    #[arg(long)]
    yes: bool,
}

pub async fn write(postbell: &Postbell, file: &Path) -> Result {
    postbell.back_up(file).await?;
    print(format!("Wrote {}. It holds no password and no mail.", file.display()))
}

pub async fn restore(postbell: &Postbell, Restore { file, yes }: Restore) -> Result {
    let file = read_backup(&file)?;
    let commands = postbell.plan_restore(&file).await?.commands;
    if !commands.is_empty() {
        remark("Postbell would run these commands from the file:");
        // Escaped, so that no part of one can hide.
        commands.iter().for_each(|command| remark(format!("  {command:?}")));
        if !yes && !agrees("Restore them? [y/N]").await? {
            return Err(Stop::failed("Nothing was restored. If you trust these commands, give --yes."));
        }
    }
    let restoration = postbell.restore(&file).await?;
    print(summary(&restoration))?;
    for name in &restoration.lack_secrets {
        let account = postbell.find_account(name).await?;
        let option = match account.auth {
            Auth::Password => "--password-stdin",
            Auth::Oauth { .. } => "--oauth",
            _ => "--proxy-password-stdin",
        };
        remark(format!("{name} needs its secret: postbellctl account edit {} {option}", account.address));
    }
    match &restoration.skipped[..] {
        [] => Ok(()),
        skipped => Err(Stop::Failed(skipped.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))),
    }
}

fn summary(restoration: &Restoration) -> String {
    let parts = [
        (restoration.accounts.len() as u32, "account"),
        (restoration.rules, "rule"),
        (restoration.settings.len() as u32, "setting"),
    ];
    let added: Vec<_> =
        parts.iter().filter(|(count, _)| *count > 0).map(|&(count, what)| counted(count, what)).collect();
    if added.is_empty() { "Nothing was added.".to_owned() } else { format!("Added {}.", added.join(", ")) }
}
