//! `mail`: what the window does to a message, for a key binding or a script.

use postbell_engine::{Action, MailId, Postbell};

use crate::output::{Result, Stop, print, remark};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Mark as read
    Read(Messages),
    /// Mark as unread
    Unread(Messages),
    /// Mark as read, and move to the archive
    Archive(Messages),
    /// Move to the bin
    Trash(Messages),
    /// Move to the junk folder
    Junk(Messages),
    /// Give a star
    Star(Messages),
    /// Take the star off
    Unstar(Messages),
    /// Open in the webmail or the mail program
    Open(Messages),
    /// Print a message as plain text; it stays unread
    Show {
        /// A row's id in `unread` or `recent --json`, or `latest`
        #[arg(value_name = "ID", value_parser = parse_which)]
        message: Which,
    },
    /// Mark all the mail in the watched folders as read
    ReadAll {
        /// An account's name or address; all of them if left out
        account: Option<String>,
    },
    /// Take the last action back
    Undo,
    /// Print the latest sign-in code
    Code {
        /// Put it on the clipboard instead
        #[arg(long)]
        copy: bool,
    },
}

#[derive(clap::Args)]
pub struct Messages {
    /// A row's id in `unread` or `recent --json`, or `latest` for the newest unread message
    #[arg(value_name = "ID", required = true, value_parser = parse_which)]
    messages: Vec<Which>,
}

#[derive(Clone, Copy)]
pub enum Which {
    Id(MailId),
    Latest,
}

pub async fn run(postbell: &Postbell, command: Command) -> Result {
    let (Messages { messages }, action) = match command {
        Command::Read(messages) => (messages, Action::MarkRead),
        Command::Unread(messages) => (messages, Action::MarkUnread),
        Command::Archive(messages) => (messages, Action::Archive),
        Command::Trash(messages) => (messages, Action::Trash),
        Command::Junk(messages) => (messages, Action::Junk),
        Command::Star(messages) => (messages, Action::Star),
        Command::Unstar(messages) => (messages, Action::Unstar),
        Command::Open(messages) => (messages, Action::Open),
        Command::Show { message } => return show(postbell, message).await,
        Command::ReadAll { account } => return read_all(postbell, account).await,
        Command::Undo => return Ok(postbell.undo(None).await?),
        Command::Code { copy: true } => return Ok(postbell.copy_code(None).await?),
        Command::Code { copy: false } => return print(postbell.latest_code().await?),
    };
    let mut ids = Vec::new();
    for message in messages {
        ids.push(id_of(postbell, message).await?);
    }
    Ok(postbell.act_on_all(&ids, action, None).await?)
}

async fn show(postbell: &Postbell, message: Which) -> Result {
    let read = postbell.read_mail(id_of(postbell, message).await?).await?;
    print(&read.text)?;
    if read.is_cut {
        remark("The message goes on. `postbellctl mail open` shows all of it.");
    }
    Ok(())
}

async fn read_all(postbell: &Postbell, account: Option<String>) -> Result {
    let id = match account {
        Some(account) => Some(postbell.find_account(&account).await?.id),
        None => None,
    };
    Ok(postbell.mark_all_read(id, None).await?)
}

async fn id_of(postbell: &Postbell, message: Which) -> Result<MailId> {
    match message {
        Which::Id(id) => Ok(id),
        Which::Latest => {
            Ok(postbell.unread(1).await?.first().ok_or_else(|| Stop::failed("There is no unread mail."))?.id)
        }
    }
}

fn parse_which(text: &str) -> std::result::Result<Which, &'static str> {
    match text.trim() {
        word if word.eq_ignore_ascii_case("latest") => Ok(Which::Latest),
        number => number.parse().map(Which::Id).map_err(|_| "it is neither a row's id nor `latest`"),
    }
}
