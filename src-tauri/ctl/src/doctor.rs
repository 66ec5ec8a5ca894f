use postbell_engine::{Finding, Postbell};

use crate::output::{BAD, GOOD, NO_ACCOUNTS, Result, Stop, paint, print};

pub async fn run(postbell: &Postbell, account: Option<String>) -> Result {
    let accounts = match account {
        Some(account) => vec![postbell.find_account(&account).await?],
        None => postbell.accounts().await?,
    };
    if accounts.is_empty() {
        print(NO_ACCOUNTS)?;
    }
    let mut has_failed = false;
    for account in &accounts {
        let (heading, findings) = postbell.examine_account(account).await;
        has_failed |= findings.iter().any(|finding| finding.cure.is_some());
        report(&heading, &findings)?;
    }
    let (heading, findings) = postbell.examine_desktop().await;
    report(
        &format!("{heading}, {}", if postbell.status().await?.running { "running" } else { "not running" }),
        &findings,
    )?;
    if findings.iter().any(|finding| finding.subject == "storage" && finding.cure.is_some()) {
        return Err(Stop::failed("No mail can be stored."));
    }
    if has_failed { Err(Stop::failed("An account does not work.")) } else { Ok(()) }
}

fn report(heading: &str, findings: &[Finding]) -> Result {
    print(heading)?;
    for Finding { subject, took, detail, cure, .. } in findings {
        let verdict = if cure.is_some() { paint(BAD, "FAILED") } else { paint(GOOD, "ok    ") };
        print(format!("  {verdict}  {subject:20} {:5} ms  {detail}", took.as_millis()).trim_end())?;
        if let Some(cure) = cure {
            print(format!("          Cure: {cure}"))?;
        }
    }
    Ok(())
}
