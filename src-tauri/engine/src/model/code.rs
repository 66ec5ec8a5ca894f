//! Finds a sign-in or verification code. A wrong code is worse than none, so a candidate counts only
//! where the text presents it as a code, that code is one for signing in, and no rival does as well.

mod shape;
mod words;

use std::ops::Range;

use self::words::{
    CODE_WORDS, GENITIVES, LINKS, OTHER_NUMBERS, OTHER_TALK, PLAIN_CODES, PURPOSES, Text, UNITS, VAGUE_PURPOSES,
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

struct Reading<'a> {
    text: &'a [char],
    /// Every word for a code, and whether it names one for signing in.
    names: Vec<(Place, bool)>,
    others: Vec<Place>,
    links: Vec<Place>,
    units: Vec<Place>,
}

impl<'a> Reading<'a> {
    /// `None` where nothing in the text is about signing in.
    fn of(text: &'a [char]) -> Option<Self> {
        let searchable = Text::new(text);
        let [purposes, vague] = [PURPOSES, VAGUE_PURPOSES].map(|words| searchable.places(words));
        if purposes.is_empty() && vague.is_empty() {
            return None;
        }
        let [codes, plain, genitives, others, other_talk, links, units] =
            [CODE_WORDS, PLAIN_CODES, GENITIVES, OTHER_NUMBERS, OTHER_TALK, LINKS, UNITS]
                .map(|words| searchable.places(words));
        let is_for_signing_in = |name: &Place| {
            // Far enough for the end of a word and an "of": "verifi-cation code", "code de vérification".
            let is_qualified_by =
                |words: &[Place]| words.iter().any(|word| gap(word, name) <= 9 && is_one_sentence(text, word, name));
            let is_plain = is_near(&plain, name, 0) && !genitives.iter().any(|word| word.start == name.end + 1);
            !others.iter().any(|other| other.start < name.end && name.start < other.end)
                && (is_qualified_by(&purposes)
                    || ((is_qualified_by(&vague) || is_plain) && !is_near(&other_talk, name, 90)))
        };
        let names = codes.into_iter().map(|name| (name.clone(), is_for_signing_in(&name))).collect();
        Some(Self { text, names, others, links, units })
    }

    /// How far the candidate is from the word that names it a sign-in code, or `None` if it is something else.
    fn distance(&self, place: &Place, code: &str) -> Option<usize> {
        let line_ends = |index: usize| self.text.get(index).is_none_or(|&c| c == '\n');
        let stands_alone = line_ends(place.start.wrapping_sub(1)) && line_ends(place.end);
        let is_introduced = self.links.iter().any(|link| link.end <= place.start && gap(link, place) <= 2);
        let is_explained = self.links.iter().any(|link| link.start >= place.end && gap(link, place) <= 2);
        let name_before =
            self.names.iter().filter(|(name, _)| name.end <= place.start).max_by_key(|(name, _)| name.end);
        let name_after =
            self.names.iter().filter(|(name, _)| name.start >= place.end).min_by_key(|(name, _)| name.start);

        let is_called_otherwise = self.others.iter().any(|other| {
            let is_nearer = other.end <= place.start && name_before.is_none_or(|(name, _)| name.end <= other.end);
            is_nearer
                && (gap(other, place) <= 2 || (gap(other, place) <= 14 && is_one_sentence(self.text, other, place)))
        });
        if is_called_otherwise || self.units.iter().any(|unit| unit.start >= place.end && gap(unit, place) <= 1) {
            return None;
        }
        let after = name_before.filter(|(name, signs_in)| {
            // "code de vérification 1234": only the qualifier lies between.
            let is_adjacent =
                self.text[name.end..place.start].iter().filter(|&&c| c == ' ').count() <= 1 && gap(name, place) <= 14;
            *signs_in
                && gap(name, place) <= REACH_AFTER
                && (stands_alone || ((is_introduced || is_adjacent) && is_one_sentence(self.text, name, place)))
        });
        let before = name_after.filter(|(name, signs_in)| {
            *signs_in
                && gap(name, place) <= REACH_BEFORE
                && (stands_alone || (is_explained && is_one_sentence(self.text, place, name)))
        });
        let distance = after.into_iter().chain(before).map(|(name, _)| gap(name, place)).min()?;
        let could_be_a_year = code.len() == 4 && code.parse().is_ok_and(|number: u32| (1900..2100).contains(&number));
        (stands_alone || !could_be_a_year || distance <= 5).then_some(if stands_alone {
            distance / 8
        } else {
            distance
        })
    }
}

fn gap(one: &Place, other: &Place) -> usize {
    one.start.max(other.start).saturating_sub(one.end.min(other.end))
}

fn is_near(words: &[Place], place: &Place, reach: usize) -> bool {
    words.iter().any(|word| gap(word, place) <= reach)
}

fn is_one_sentence(text: &[char], one: &Place, other: &Place) -> bool {
    let between = text.get(one.end.min(other.end)..one.start.max(other.start)).unwrap_or_default();
    !between.contains(&'\n')
        && !between.contains(&'。')
        && !between.windows(2).any(|pair| matches!(pair, ['.' | '!' | '?', ' ']))
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    #[test]
    fn the_examples_give_no_wrong_button_and_few_misses() {
        let file: Value = serde_json::from_str(include_str!("../../data/code-examples.json")).unwrap();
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
        println!("{} examples: {} misses, {} false buttons", examples.len(), misses.len(), wrong.len());
        assert_eq!(examples.len(), 100);
        assert!(wrong.is_empty() && misses.len() <= 2, "wrong: {wrong:#?}\nmissed: {misses:#?}");
    }
}
