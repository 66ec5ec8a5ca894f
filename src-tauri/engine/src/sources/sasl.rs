//! The first answer of each SASL mechanism, before it is encoded.

pub fn plain(user: &str, password: &str) -> String {
    format!("\0{user}\0{password}")
}

pub fn xoauth2(user: &str, token: &str) -> String {
    format!("user={user}\x01auth=Bearer {token}\x01\x01")
}

pub fn oauthbearer(user: &str, token: &str) -> String {
    let user = user.replace('=', "=3D").replace(',', "=2C");
    format!("n,a={user},\x01auth=Bearer {token}\x01\x01")
}
