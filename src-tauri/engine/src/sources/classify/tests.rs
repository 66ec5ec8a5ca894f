use super::ReplyTo::{Command, Nothing, SignIn};
use super::*;

fn assert_all(kind: Kind, detail: RetryHint, replies: &[(ReplyTo, &str)]) {
    for &(refusal, reply) in replies {
        for reply in [reply.to_owned(), reply.to_uppercase()] {
            let failure = classify(refusal, &reply);
            assert_eq!((failure.kind(), failure.hint), (kind, detail), "{reply}");
            assert_eq!(failure.problem.server_said, Some(reply));
        }
    }
}

#[test]
fn plain_refusals_are_credentials() {
    assert_all(
        Kind::Credentials,
        RetryHint::None,
        &[
            (SignIn, "[AUTHENTICATIONFAILED] Invalid credentials (Failure)"),
            (SignIn, "[ALERT] Application-specific password required: https://example.org/a (Failure)"),
            (SignIn, "[WEBALERT https://example.org/a] Web login required."),
            (SignIn, "[ALERT] Please log in via your web browser: https://example.org/a"),
            (SignIn, "[ALERT] Your account is not enabled for IMAP use."),
            (Command, "[ALERT] IMAP access is disabled for your domain."),
            (SignIn, "Basic authentication is disabled."),
            (SignIn, "[AUTHENTICATIONFAILED] Authentication Failed"),
            (SignIn, "Incorrect username, password or access token."),
            (SignIn, "[ALERT] You are yet to enable IMAP for your account..."),
            (SignIn, "LOGIN Login error or password error"),
            (SignIn, "[EXPIRED] Password expired."),
            (SignIn, "[CONTACTADMIN] Account suspended."),
            (SignIn, "[PRIVACYREQUIRED] Plaintext authentication disallowed."),
            (SignIn, "Invalid credentials, please try again"),
            (SignIn, "Login failed."),
            (SignIn, "LOGIN failed."),
        ],
    );
}

#[test]
fn refusals_that_good_credentials_also_get_are_doubtful() {
    assert_all(
        Kind::Credentials,
        RetryHint::Doubtful,
        &[
            (SignIn, "SASL authentication failed"),
            (SignIn, "LOGIN failed"),
            (SignIn, "Authentication failed, please try again"),
            (SignIn, "AUTHENTICATE failed."),
            (Command, "User is authenticated but not connected."),
            (SignIn, "User is authenticated but not connected."),
            (SignIn, "[AUTHENTICATIONFAILED] LOGIN Invalid credentials"),
            (SignIn, "authentication failed"),
            (SignIn, "[AUTHENTICATIONFAILED] LOGIN invalid credentials or IMAP is disabled sc=abc"),
            (
                SignIn,
                "Login fail. Account is abnormal, service is not open, password is incorrect, login frequency limited, or system is busy.",
            ),
            (SignIn, "no such user"),
            (SignIn, "too many login attempts"),
            (SignIn, "Login failed: generic failure"),
        ],
    );
}

#[test]
fn a_limit_is_never_a_wrong_password() {
    assert_all(
        Kind::Limit,
        RetryHint::None,
        &[
            (SignIn, "[ALERT] Too many simultaneous connections. (Failure)"),
            (SignIn, "[ALERT] Account exceeded command or bandwidth limits."),
            (Nothing, "[OVERQUOTA] Account exceeded command or bandwidth limits."),
            (Command, "Some messages could not be FETCHed (Failure) [THROTTLED]"),
            (SignIn, "[LIMIT] LOGIN Rate limit hit."),
            (Command, "Fetch volume limit exceed"),
            (SignIn, "[LIMIT] Maximum number of connections from user+IP exceeded (mail_max_userip_connections=10)"),
            (
                SignIn,
                "[UNAVAILABLE] Maximum number of connections from user+IP exceeded (mail_max_userip_connections=10)",
            ),
            (SignIn, "Too many open connections (5 of 5)"),
            (SignIn, "[AUTHENTICATIONFAILED] Too many sessions for this user"),
        ],
    );
}

#[test]
fn a_wait_that_the_server_names_is_kept_within_reason() {
    for (reply, wait) in [
        ("Request is throttled. Suggested Backoff Time: 92415 milliseconds", Duration::from_millis(92_415)),
        ("[LIMIT] 10 sign-ins in 8 minutes. Try again in 2 minutes.", Duration::from_mins(2)),
        ("Throttled; wait 99999999999999999 hours", LONGEST_NAMED_WAIT),
    ] {
        assert_all(Kind::Limit, RetryHint::Wait(wait), &[(Command, reply)]);
    }
}

#[test]
fn outages_and_ended_sessions_are_unavailable() {
    assert_all(
        Kind::Unavailable,
        RetryHint::None,
        &[
            (Nothing, "System Error"),
            (Nothing, "Session expired, please login again."),
            (Nothing, "Session invalidated - AccessTokenExpired"),
            (SignIn, "Server Unavailable. 15"),
            (Nothing, "Connection closed. 14"),
            (SignIn, "[UNAVAILABLE] LOGIN failure. Server error--please try again after some time."),
            (Command, "UID FETCH Server error - Please try again later"),
            (Command, "[UNAVAILABLE] Service temporarily unavailable"),
            (SignIn, "[UNAVAILABLE] LOGIN internal server error"),
            (Nothing, "Autologout; idle for too long"),
            (SignIn, "[UNAVAILABLE] Temporary authentication failure."),
            (Nothing, "Temporary problem, please try again later"),
            (SignIn, "Server busy"),
        ],
    );
}

#[test]
fn whatever_else_is_protocol() {
    assert_all(
        Kind::Protocol,
        RetryHint::None,
        &[
            (Command, "SELECT Unsafe Login. Please contact kefu@188.com for help"),
            (Command, "Error in IMAP command LOGIN: Unknown command"),
        ],
    );
}
