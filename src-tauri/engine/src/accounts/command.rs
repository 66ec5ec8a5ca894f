//! Runs the command that prints an account's password or token.

use std::time::Duration;

use crate::base::failure::{Failure, Kind};
use crate::base::language::Phrase;
use crate::base::time::write_length;
use crate::phrase;
use crate::platform::desktop::{CommandFailure, ask_in_shell};

const LIMIT: Duration = Duration::from_secs(60);

pub async fn ask_for_password(command: &str) -> Result<String, Failure> {
    output_of(command, phrase!("command-password-silent"), |how| match how {
        CommandFailure::NotStarted(error) => phrase!("command-password-not-started", error),
        CommandFailure::Stopped => phrase!("command-password-stopped", limit = write_length(LIMIT)),
        CommandFailure::Unreadable(error) => phrase!("command-password-unreadable", error),
        CommandFailure::NotFound => phrase!("command-password-not-found"),
        CommandFailure::Exited(status) => phrase!("command-password-failed", status = status.to_string()),
        CommandFailure::Signalled => phrase!("command-password-signalled"),
    })
    .await
}

pub async fn ask_for_token(command: &str) -> Result<String, Failure> {
    output_of(command, phrase!("command-token-silent"), |how| match how {
        CommandFailure::NotStarted(error) => phrase!("command-token-not-started", error),
        CommandFailure::Stopped => phrase!("command-token-stopped", limit = write_length(LIMIT)),
        CommandFailure::Unreadable(error) => phrase!("command-token-unreadable", error),
        CommandFailure::NotFound => phrase!("command-token-not-found"),
        CommandFailure::Exited(status) => phrase!("command-token-failed", status = status.to_string()),
        CommandFailure::Signalled => phrase!("command-token-signalled"),
    })
    .await
}

async fn output_of(command: &str, if_silent: Phrase, explain: fn(CommandFailure) -> Phrase) -> Result<String, Failure> {
    let why = match ask_in_shell(command, LIMIT).await {
        Ok(line) if line.is_empty() => if_silent,
        Ok(line) => return Ok(line),
        Err(how) => explain(how),
    };
    Err(Kind::Keyring.failure(why.then(phrase!("command-try-in-terminal"))))
}
