//! What an OAuth server's refusal means. Microsoft says far more in its AADSTS number than in the error's name.

use crate::base::failure::{Failure, Kind, RetryHint};
use crate::phrase;

/// Outages and throttling.
const PASSING: [u32; 7] = [50087, 50196, 90006, 90012, 90024, 90033, 90055];
/// The grant has expired or was revoked, or a second factor is due, which only the browser can give.
const NEEDS_NEW_SIGN_IN: [u32; 15] =
    [50055, 50072, 50076, 50078, 50079, 50132, 50133, 50135, 50158, 50173, 70000, 70008, 70043, 700082, 700084];
const NO_CONSENT: u32 = 65001;
const NEEDS_CONSENT: [u32; 2] = [90094, 90095];
const CLIENT_FOR_THE_WEB: u32 = 7000218;
const UNKNOWN_CLIENT: u32 = 700016;
const CLIENT_FOR_PERSONAL_ACCOUNTS: u32 = 9002331;
const CLIENT_FOR_ONE_ORGANISATION: u32 = 50194;

/// `words` are the error's name, a colon and its description.
pub fn explain_refusal(words: &str) -> Failure {
    let (name, text) = (words.split([':', ' ']).next().unwrap_or_default(), words.to_lowercase());
    let number = microsoft_number(&text);
    let is_among = |numbers: &[u32]| number.is_some_and(|number| numbers.contains(&number));
    if ["temporarily_unavailable", "server_error", "slow_down"].contains(&name) || is_among(&PASSING) {
        return unavailable(words);
    }
    let needs_browser = ["invalid_grant", "interaction_required", "login_required", "consent_required"].contains(&name);
    if is_among(&NEEDS_NEW_SIGN_IN) || (needs_browser && number.is_none()) {
        let message = phrase!("oauth-withdrawn");
        return Kind::Credentials.failure(message).said(words).with(RetryHint::Revoked);
    }
    let names_consent =
        ["admin_policy_enforced", "admin consent", "admin approval"].iter().any(|sign| text.contains(sign));
    // An administrator, or a return to the office network, can mend these. So the grant is tried again.
    let message = if number == Some(UNKNOWN_CLIENT) {
        phrase!("oauth-unknown-client")
    } else if number == Some(CLIENT_FOR_PERSONAL_ACCOUNTS) || text.contains("useraudience") {
        phrase!("oauth-client-personal")
    } else if number == Some(CLIENT_FOR_ONE_ORGANISATION) {
        phrase!("oauth-client-one-organisation")
    } else if number == Some(CLIENT_FOR_THE_WEB) {
        phrase!("oauth-client-for-web")
    } else if number == Some(NO_CONSENT) {
        phrase!("oauth-no-consent")
    } else if is_among(&NEEDS_CONSENT) || names_consent {
        phrase!("oauth-administrator-consent")
    } else {
        phrase!("oauth-refused")
    };
    Kind::Credentials.failure(message).said(words)
}

pub fn unavailable(words: &str) -> Failure {
    Kind::Unavailable.failure(phrase!("oauth-unavailable")).said(words)
}

fn microsoft_number(text: &str) -> Option<u32> {
    text.split_once("aadsts")?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_withdrawn_grant_is_never_tried_again() {
        for (words, says, is_final) in [
            ("invalid_grant", "sign in again", true),
            ("invalid_grant: AADSTS700082: Expired after 90 days.", "sign in again", true),
            ("invalid_grant: AADSTS50078: A policy of your administrator has expired it.", "sign in again", true),
            ("invalid_grant: AADSTS65001: No consent.", "sign in again", false),
            ("invalid_grant: AADSTS53003: Blocked from here.", "refused", false),
            ("invalid_grant: AADSTS50196: A request loop.", "unavailable", false),
            ("unauthorized_client: AADSTS700016: Not installed by the administrator.", "client id", false),
            ("invalid_request: Not valid for the 'userAudience'.", "consumers", false),
            ("invalid_client", "refused", false),
        ] {
            let failure = explain_refusal(words);
            assert!(failure.problem.message.to_string().contains(says), "{words}: {}", failure.problem.message);
            assert_eq!(failure.hint == RetryHint::Revoked, is_final, "{words}");
        }
    }
}
