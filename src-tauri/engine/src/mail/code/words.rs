//! The code finder's vocabulary. `data/code-words.json` has these lists for each language, written as `vocabulary`
//! reads them. A message is searched in all languages at once, so a word that two of them share stands only once.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Words {
    /// What a code is called.
    pub codes: String,
    /// A code with no qualifier: "your code".
    pub plain_codes: String,
    /// The code is for proving who you are.
    pub purposes: String,
    /// These will do too, but bookings, meetings and coupons use them as well.
    pub vague_purposes: String,
    /// "Type this in."
    pub requests: String,
    /// What stands between a code and its name: "your code is 1234", "1234 is your code".
    pub links: String,
    /// After "your code", these begin a qualifier: "de réduction", "di avviamento postale".
    pub genitives: String,
    /// What other numbers, and other codes, are called.
    pub other_numbers: String,
    /// Near talk of sales, travel or meetings, a code has to be plainly named as one for signing in.
    pub other_talk: String,
    /// A number with one of these right behind it is an amount or a date.
    pub units: String,
}

pub static WORDS: LazyLock<Words> = LazyLock::new(|| {
    let languages: BTreeMap<String, Words> =
        serde_json::from_str(include_str!("../../../data/code-words.json")).expect("the tests read this file");
    let all = |list: fn(&Words) -> &str| languages.values().map(list).collect::<Vec<_>>().join("|");
    Words {
        codes: all(|words| &words.codes),
        plain_codes: all(|words| &words.plain_codes),
        purposes: all(|words| &words.purposes),
        vague_purposes: all(|words| &words.vague_purposes),
        requests: all(|words| &words.requests),
        links: all(|words| &words.links),
        genitives: all(|words| &words.genitives),
        other_numbers: all(|words| &words.other_numbers),
        other_talk: all(|words| &words.other_talk),
        units: all(|words| &words.units),
    }
});
