//! Finds a sign-in or verification code. A wrong code is worse than none, so a candidate counts only
//! where the text presents it as a code, that code is one for signing in, and no rival does as well.

mod shape;
mod words;

use std::ops::Range;

use self::words::{
    CODE_WORDS, GENITIVES, LINKS, OTHER_NUMBERS, OTHER_TALK, PLAIN_CODES, PURPOSES, REQUESTS, Text, UNITS,
    VAGUE_PURPOSES,
};

/// In characters: how far a code may stand after, or before, the word that names it.
const REACH_AFTER: usize = 120;
const REACH_BEFORE: usize = 50;
const MOST_CHARACTERS: usize = 3_000;

/// Characters of the text.
type Place = Range<usize>;

pub fn find(subject: &str, body: &str) -> Option<String> {
    let is_link = |word: &&str| word.contains("://") || word.contains('@');
    let without_links =
        |line: &str| line.split_whitespace().filter(|word| !is_link(word)).collect::<Vec<_>>().join(" ");
    let lines: Vec<_> =
        [subject].into_iter().chain(body.lines()).map(without_links).filter(|line| !line.is_empty()).collect();
    let written: Vec<char> = lines.join("\n").chars().take(MOST_CHARACTERS).map(shape::plain_digit).collect();
    let candidates = shape::candidates(&written);
    if candidates.is_empty() {
        return None;
    }
    let reading = Reading::of(&written)?;
    let mut scored: Vec<_> =
        candidates.into_iter().filter_map(|(place, code)| Some((reading.distance(&place, &code)?, code))).collect();
    scored.sort();
    let (best, code) = scored.first()?;
    let has_rival = scored.iter().any(|(distance, other)| other != code && *distance <= best + 3);
    (!has_rival).then(|| code.clone())
}

/// Whether a message with this subject is worth fetching for a code.
pub fn is_hinted_at(subject: &str) -> bool {
    let text = Text::new(&subject.chars().collect::<Vec<_>>());
    [CODE_WORDS, PURPOSES].iter().any(|words| !text.places(words).is_empty())
}

struct Reading<'a> {
    text: &'a [char],
    /// Every word for a code, and whether it names one for signing in.
    names: Vec<(Place, bool)>,
    /// Requests to type something in, in a sentence that is not about sales or travel.
    requests: Vec<Place>,
    purposes: Vec<Place>,
    others: Vec<Place>,
    links: Vec<Place>,
    units: Vec<Place>,
    has_other_talk: bool,
}

impl<'a> Reading<'a> {
    /// `None` where nothing in the text is about signing in.
    fn of(text: &'a [char]) -> Option<Self> {
        let searchable = Text::new(text);
        let [plain_purposes, vague] = [PURPOSES, VAGUE_PURPOSES].map(|words| searchable.places(words));
        if plain_purposes.is_empty() && vague.is_empty() {
            return None;
        }
        let [codes, plain, genitives, others, other_talk, links, units, mut requests] =
            [CODE_WORDS, PLAIN_CODES, GENITIVES, OTHER_NUMBERS, OTHER_TALK, LINKS, UNITS, REQUESTS]
                .map(|words| searchable.places(words));
        let is_in_other_talk = |place: &Place| {
            other_talk
                .iter()
                .any(|word| gap(word, place) <= 90 && (plain_purposes.is_empty() || is_one_sentence(text, word, place)))
        };
        // Far enough for the end of a word and an "of": "verifi-cation code", "code de vérification".
        let qualifies = |word: &Place, name: &Place| gap(word, name) <= 9 && is_one_sentence(text, word, name);
        let is_for_signing_in = |name: &Place| {
            let is_qualified_by = |words: &[Place]| words.iter().any(|word| qualifies(word, name));
            let is_plain = plain.iter().any(|word| gap(word, name) == 0)
                && !genitives.iter().any(|word| word.start == name.end + 1);
            !others.iter().any(|other| other.start < name.end && name.start < other.end)
                && (is_qualified_by(&plain_purposes)
                    || ((is_qualified_by(&vague) || is_plain) && !is_in_other_talk(name)))
        };
        let with_qualifier = |name: &Place| {
            let mut words = plain_purposes.iter().chain(&vague);
            let word = words.find(|word| qualifies(word, name) && !has_digit(between(text, word, name)));
            word.map_or(name.clone(), |word| name.start.min(word.start)..name.end.max(word.end))
        };
        let names = codes.iter().map(|name| (with_qualifier(name), is_for_signing_in(name))).collect();
        requests.retain(|request| !is_in_other_talk(request));
        let (purposes, has_other_talk) = ([plain_purposes, vague].concat(), !other_talk.is_empty());
        Some(Self { text, names, requests, purposes, others, links, units, has_other_talk })
    }

    /// How far the candidate is from the words that make it a sign-in code, or `None` if it is something else.
    fn distance(&self, place: &Place, code: &str) -> Option<usize> {
        let is_decoration = |c: &&char| ['*', ' '].contains(c);
        let ends_line = |c: Option<&char>| c.is_none_or(|&c| c == '\n');
        let stands_alone = ends_line(self.text[..place.start].iter().rev().find(|c| !is_decoration(c)))
            && ends_line(self.text[place.end..].iter().find(|c| !is_decoration(c)));
        let name_before =
            self.names.iter().filter(|(name, _)| name.end <= place.start).max_by_key(|(name, _)| name.end);
        let is_called_otherwise = self.others.iter().any(|other| {
            let is_nearer = other.end <= place.start && name_before.is_none_or(|(name, _)| name.end <= other.end);
            // In "for the card ending 4471 is 803519" that word has its number already.
            is_nearer
                && !has_digit(between(self.text, other, place))
                && (gap(other, place) <= 2 || (gap(other, place) <= 14 && is_one_sentence(self.text, other, place)))
        });
        if is_called_otherwise || self.units.iter().any(|unit| unit.start >= place.end && gap(unit, place) <= 1) {
            return None;
        }
        // Right behind the name of some other code, it is that code.
        let is_free = name_before.is_none_or(|(name, signs_in)| *signs_in || gap(name, place) > 20);
        let asked_for = self.asked_for(place, stands_alone).filter(|_| is_free);
        let presented = (stands_alone && self.is_presented(place)).then_some(REACH_AFTER * 2);
        let distance = self.named(place, name_before, stands_alone).or(asked_for).or(presented)?;
        let could_be_a_year = code.len() == 4 && code.parse().is_ok_and(|number: u32| (1900..2100).contains(&number));
        (stands_alone || !could_be_a_year || distance <= 5).then_some(if stands_alone {
            distance / 8
        } else {
            distance
        })
    }

    /// "Your code is 1234", "1234 is your code", or on a line of its own near the name.
    fn named(&self, place: &Place, name_before: Option<&(Place, bool)>, stands_alone: bool) -> Option<usize> {
        let is_introduced = self.links.iter().any(|link| link.end <= place.start && gap(link, place) <= 2);
        let is_explained = self.links.iter().any(|link| link.start >= place.end && gap(link, place) <= 2);
        let name_after =
            self.names.iter().filter(|(name, _)| name.start >= place.end).min_by_key(|(name, _)| name.start);
        let applies = |(name, signs_in): &(Place, bool), reach: usize, is_linked: bool| {
            let between = between(self.text, name, place);
            let is_adjacent = between.len() <= 14 && between.iter().filter(|&&c| c == ' ').count() <= 1;
            let is_tied = stands_alone || ((is_linked || is_adjacent) && is_one_sentence(self.text, name, place));
            (*signs_in && between.len() <= reach && is_tied).then_some(between.len())
        };
        let after = name_before.and_then(|name| applies(name, REACH_AFTER, is_introduced));
        after.into_iter().chain(name_after.and_then(|name| applies(name, REACH_BEFORE, is_explained))).min()
    }

    /// "Enter 1234 to sign in", or on a line of its own near such a request. It counts for less than a name.
    fn asked_for(&self, place: &Place, stands_alone: bool) -> Option<usize> {
        let has_purpose = self.purposes.iter().any(|purpose| is_one_sentence(self.text, purpose, place));
        let asks = |request: &Place| match stands_alone {
            true => gap(request, place) <= REACH_AFTER,
            false => request.end <= place.start && gap(request, place) <= 3 && has_purpose,
        };
        self.requests.iter().any(asks).then_some(REACH_AFTER * 2)
    }

    /// The line above ends in a colon, and speaks of a code or of typing and of no other number.
    /// That is the weakest sign, so any talk of sales or travel in the message cancels it.
    fn is_presented(&self, place: &Place) -> bool {
        let [.., ':' | '：', '\n'] = self.text[..place.start] else { return false };
        let start = self.text[..place.start - 1].iter().rposition(|&c| c == '\n').unwrap_or(0);
        let is_above = |word: &Place| (start..place.start).contains(&word.start);
        !self.has_other_talk
            && !self.others.iter().any(is_above)
            && self.names.iter().map(|(name, _)| name).chain(&self.requests).any(is_above)
    }
}

fn gap(one: &Place, other: &Place) -> usize {
    one.start.max(other.start).saturating_sub(one.end.min(other.end))
}

fn between<'a>(text: &'a [char], one: &Place, other: &Place) -> &'a [char] {
    text.get(one.end.min(other.end)..one.start.max(other.start)).unwrap_or_default()
}

fn has_digit(text: &[char]) -> bool {
    text.iter().any(char::is_ascii_digit)
}

fn is_one_sentence(text: &[char], one: &Place, other: &Place) -> bool {
    let between = between(text, one, other);
    !between.contains(&'\n')
        && !between.contains(&'。')
        && !between.windows(2).any(|pair| matches!(pair, ['.' | '!' | '?', ' ']))
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    fn assert_no_wrong_button(name: &str, json: &str, count: usize, most_misses: usize) {
        let file: Value = serde_json::from_str(json).unwrap();
        let examples = file["examples"].as_array().unwrap();
        let (mut misses, mut wrong) = (Vec::new(), Vec::new());
        for example in examples {
            let found = super::find(example["subject"].as_str().unwrap(), example["body"].as_str().unwrap());
            match found {
                _ if found.as_deref() == example["code"].as_str() => {}
                None => misses.push(example),
                Some(code) => wrong.push((code, example)),
            }
        }
        println!("{name}: {} misses, {} false buttons", misses.len(), wrong.len());
        assert_eq!(examples.len(), count);
        assert!(wrong.is_empty() && misses.len() <= most_misses, "wrong: {wrong:#?}\nmissed: {misses:#?}");
    }

    #[test]
    fn the_examples_give_no_wrong_button_and_few_misses() {
        assert_no_wrong_button("tuned on", include_str!("../../data/code-examples.json"), 300, 12);
        assert_no_wrong_button("held out", include_str!("../../data/code-examples-held-out.json"), 100, 7);
    }
}
