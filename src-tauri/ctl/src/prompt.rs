//! Asking the user, on a terminal or through standard input.

use std::io::{self, BufRead, IsTerminal, Read};

use crate::output::{Result, Stop, remark};

/// Hidden on a terminal. Otherwise one line, of which only the line ending is removed.
pub async fn read_secret(prompt: String) -> Result<String> {
    #[cfg(unix)]
    let _echo = Echo(rustix::termios::tcgetattr(io::stdin()).ok());
    let secret =
        ask(move || if io::stdin().is_terminal() { rpassword::prompt_password(prompt) } else { read_line() }).await?;
    if secret.is_empty() { Err(Stop::failed("The password or secret is empty.")) } else { Ok(secret) }
}

/// Puts the terminal back as it was, also when a signal ends the prompt.
#[cfg(unix)]
struct Echo(Option<rustix::termios::Termios>);

#[cfg(unix)]
impl Drop for Echo {
    fn drop(&mut self) {
        if let Some(before) = &self.0 {
            let _ = rustix::termios::tcsetattr(io::stdin(), rustix::termios::OptionalActions::Now, before);
        }
    }
}

pub async fn agrees(question: &str) -> Result<bool> {
    if !io::stdin().is_terminal() {
        return Ok(false);
    }
    remark(question);
    Ok(ask(read_line).await?.trim().to_lowercase().starts_with('y'))
}

fn read_line() -> io::Result<String> {
    Ok(io::stdin().lock().take(64 * 1024).lines().next().transpose()?.unwrap_or_default())
}

/// On another thread, so that a signal still ends the program.
async fn ask(read: impl FnOnce() -> io::Result<String> + Send + 'static) -> Result<String> {
    tokio::task::spawn_blocking(read)
        .await
        .map_err(Stop::failed)?
        .map_err(|error| Stop::failed(format!("The input cannot be read: {error}.")))
}
