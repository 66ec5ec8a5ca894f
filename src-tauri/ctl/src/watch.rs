use std::pin::pin;

use postbell_engine::{Event, Events, Owner, Postbell, Time};

use crate::output::{Result, Stop, print, print_json};

#[derive(clap::Args)]
pub struct Options {
    /// Print one JSON event a line
    #[arg(long)]
    json: bool,
}

pub async fn run(postbell: &Postbell, options: Options) -> Result {
    let (owner, events) = Owner::start_with_events(postbell).await?;
    let owner_handle = owner.end_process_on_quit();
    let mut watching = pin!(owner.run());
    tokio::select! {
        stopped = &mut watching => Ok(stopped?),
        failed = print_events(events, options.json) => {
            // Nobody reads us any more. Quitting in order withdraws the pop-ups.
            owner_handle.quit();
            watching.await?;
            failed
        }
    }
}

async fn print_events(mut events: Events, json: bool) -> Result {
    loop {
        let event = events.next().await;
        // On another thread, so that a slow reader does not stop the watching.
        tokio::task::spawn_blocking(move || if json { print_json(&event) } else { print_in_words(event) })
            .await
            .map_err(Stop::failed)??;
    }
}

fn print_in_words(event: Event) -> Result {
    let time = Time::now().local("%T");
    match event {
        Event::Mail { account, from, subject, .. } => print(format!("{time}  {account}: mail from {from}: {subject}")),
        Event::State { account, state, .. } => print(format!("{time}  {account}: {state}")),
    }
}
