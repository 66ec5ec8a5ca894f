mod import;
mod options;
mod save;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use postbell_engine::{Account, ImportSource, Postbell, Submission};

use self::options::Options;
use crate::output::{NO_ACCOUNTS, Result, from_word, print, print_json, print_table};

const IMPORT_SOURCES: [&str; 5] = ["gnome", "thunderbird", "mailnag", "mbsync", "goimapnotify"];

const ADD_EXAMPLES: &str = "\
Examples:
  postbellctl account add me@example.org
  postbellctl account add me@example.org --host imap.example.org --password-command 'pass mail'
  postbellctl account add me@example.org --protocol maildir --path ~/Mail/work
  postbellctl account add me@outlook.com --oauth --client-id YOUR_CLIENT_ID";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Test the sign-in, then save the account
    #[command(after_help = ADD_EXAMPLES)]
    Add {
        /// The mail address
        address: String,
        #[command(flatten)]
        options: Options,
    },
    /// List the accounts that other programs on this machine have, or add those of one program
    Import {
        /// Add this program's accounts
        #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(IMPORT_SOURCES).try_map(from_word::<ImportSource>))]
        source: Option<ImportSource>,
        /// Add only this one
        address: Option<String>,
        /// Print the list as JSON
        #[arg(long, conflicts_with = "source")]
        json: bool,
        #[command(flatten)]
        options: Options,
    },
    /// Print the accounts
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Change an account; what is not given stays
    Edit {
        #[command(flatten)]
        which: Which,
        /// The new mail address
        #[arg(long)]
        address: Option<String>,
        /// Let the password or token that the account has go to the new --host; a terminal is asked instead
        #[arg(long)]
        keep_password: bool,
        #[command(flatten)]
        options: Options,
    },
    /// Remove an account, its secret and its stored mail
    Remove(Which),
    /// Stop watching an account
    Pause(Which),
    /// Watch a paused account again
    Resume(Which),
    /// Print the account's folders
    Folders {
        #[command(flatten)]
        which: Which,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(clap::Args)]
pub struct Which {
    /// The account's name or address
    account: String,
}

pub async fn run(postbell: &Postbell, command: Command) -> Result {
    let find = async |which: Which| postbell.find_account(&which.account).await;
    match command {
        Command::Add { address, options } => save::add(postbell, address, options).await,
        Command::Edit { which, address, keep_password, mut options } => {
            options.keep_password = keep_password;
            save::edit(postbell, find(which).await?, address, options).await
        }
        Command::Import { source: None, json, .. } => import::list(postbell, json).await,
        Command::Import { source: Some(source), address, options, .. } => {
            import::add(postbell, source, address, options).await
        }
        Command::List { json: true } => print_json(&postbell.accounts().await?),
        Command::List { json: false } => {
            print_table(&postbell.accounts().await?.iter().map(row).collect::<Vec<_>>(), NO_ACCOUNTS)
        }
        Command::Folders { which, json } => list_folders(postbell, find(which).await?, json).await,
        Command::Pause(which) => set_paused(postbell, find(which).await?, true).await,
        Command::Resume(which) => set_paused(postbell, find(which).await?, false).await,
        Command::Remove(which) => {
            let account = find(which).await?;
            postbell.remove_account(account.id).await?;
            print(format!("Removed {}.", account.name))?;
            save::tell_of_stale_secrets(postbell).await
        }
    }
}

async fn set_paused(postbell: &Postbell, account: Account, paused: bool) -> Result {
    postbell.set_paused(account.id, paused).await?;
    print(format!("{} {}.", if paused { "Paused" } else { "Resumed" }, account.name))
}

async fn list_folders(postbell: &Postbell, account: Account, json: bool) -> Result {
    let folders = postbell.list_folders(&Submission::new(Some(account.id), (&account).into())).await?;
    if json {
        print_json(&folders)
    } else {
        folders.iter().filter(|folder| folder.selectable).try_for_each(|folder| print(&folder.name))
    }
}

fn row(account: &Account) -> Vec<String> {
    let (server, paused) = (&account.server, if account.paused { "paused" } else { "" });
    vec![
        account.name.clone(),
        account.address.clone(),
        account.path.clone().unwrap_or_else(|| format!("{} port {}, {}", server.host, server.port, server.security)),
        account.folders.join(", "),
        paused.to_owned(),
    ]
}
