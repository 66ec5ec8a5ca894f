//! Finds a sign-in or verification code. A wrong code is worse than none, so a candidate counts only
//! if the nearest word that says what it is calls it such a code, and no rival does as well.

use std::ops::Range;

mod words;

use words::{CODE_WORDS, OTHER_NUMBERS, OTHER_TALK, PURPOSES, UNITS, VAGUE_PURPOSES};

/// In characters: how far a code may stand after, or before, the word that names it.
const REACH_AFTER: usize = 120;
const REACH_BEFORE: usize = 50;
const MOST_CHARACTERS: usize = 3_000;

pub fn find(subject: &str, body: &str) -> Option<String> {
    let without_links = |line: &str| {
        line.split_whitespace()
            .filter(|word| !word.contains("://") && !word.contains('@'))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let lines: Vec<_> =
        [subject].into_iter().chain(body.lines()).map(without_links).filter(|line| !line.is_empty()).collect();
    let written: Vec<char> = lines.join("\n").chars().take(MOST_CHARACTERS).map(plain_digit).collect();
    let candidates = candidates(&written);
    if candidates.is_empty() {
        return None;
    }
    let text = Text::new(&written);
    let purposes = text.places(PURPOSES);
    if purposes.is_empty() && text.places(VAGUE_PURPOSES).is_empty() {
        return None;
    }
    let labels = Labels {
        codes: text.places(CODE_WORDS),
        others: text.places(OTHER_NUMBERS),
        purposes,
        other_talk: text.places(OTHER_TALK),
        units: text.places(UNITS),
    };
    let mut scored: Vec<_> = candidates
        .into_iter()
        .filter_map(|(place, code)| Some((labels.distance(&written, &place, &code)?, code)))
        .collect();
    scored.sort();
    let (best, code) = scored.first()?;
    let has_rival = scored.iter().any(|(distance, other)| other != code && *distance <= best + 3);
    (!has_rival).then(|| code.clone())
}

struct Labels {
    codes: Vec<Range<usize>>,
    others: Vec<Range<usize>>,
    purposes: Vec<Range<usize>>,
    other_talk: Vec<Range<usize>>,
    units: Vec<Range<usize>>,
}

impl Labels {
    /// How far the candidate is from a word that names it a code, or `None` if it is something else.
    fn distance(&self, text: &[char], place: &Range<usize>, code: &str) -> Option<usize> {
        let line_start = text[..place.start].iter().rposition(|&c| c == '\n').map_or(0, |index| index + 1);
        let stands_alone = line_start == place.start && text.get(place.end).is_none_or(|&c| c == '\n');
        let introduced =
            text[line_start..place.start].iter().rev().find(|&&c| c != ' ').is_some_and(|c| [':', '：'].contains(c));
        let within_sentence = |gap: Range<usize>| {
            !text[gap].windows(2).any(|pair| matches!(pair, ['.' | '!' | '?', ' '] | ['\n' | '。', _] | [_, '\n']))
        };
        let overlaps_other =
            |word: &&Range<usize>| self.others.iter().any(|other| other.start < word.end && word.start < other.end);
        let words = || self.codes.iter().filter(|word| !overlaps_other(word));

        let named_before = words().filter(|word| word.end <= place.start).map(|word| word.end).max();
        let is_other = self.others.iter().any(|other| {
            other.end <= place.start
                && place.start - other.end <= 14
                && named_before.is_none_or(|end| end <= other.end)
                && (within_sentence(other.end..place.start) || place.start - other.end <= 2)
        });
        let is_measure = self.units.iter().any(|unit| (place.end..=place.end + 1).contains(&unit.start));
        let is_near = |words: &[Range<usize>], at: usize, reach: usize| {
            words.iter().any(|word| word.end + reach > at && word.start < at + reach)
        };
        let is_plainly_named =
            named_before.is_some_and(|end| is_near(&self.purposes, end, 12) && !is_near(&self.other_talk, end, 12));
        let is_in_other_talk = is_near(&self.other_talk, place.start, 90) && !is_plainly_named;
        if is_other || is_measure || is_in_other_talk {
            return None;
        }
        let after = named_before
            .filter(|&end| stands_alone || introduced || (within_sentence(end..place.start) && place.start - end <= 45))
            .map(|end| place.start - end)
            .filter(|&gap| gap <= REACH_AFTER);
        let before = words()
            .filter(|word| word.start >= place.end && (stands_alone || within_sentence(place.end..word.start)))
            .map(|word| word.start - place.end)
            .filter(|&gap| gap <= REACH_BEFORE)
            .min();
        let distance = after.into_iter().chain(before).min()?;
        let could_be_a_year = code.len() == 4 && code.parse().is_ok_and(|number: u32| (1900..2100).contains(&number));
        if could_be_a_year && !stands_alone && after.is_none_or(|gap| gap > 5) {
            return None;
        }
        Some(if stands_alone || introduced { distance / 8 } else { distance })
    }
}

/// The text in lower case, searchable as a string while positions count characters.
struct Text {
    lower: String,
    offsets: Vec<usize>,
}

impl Text {
    fn new(written: &[char]) -> Self {
        let lower: String = written.iter().map(|c| c.to_lowercase().next().unwrap_or(*c)).collect();
        Self { offsets: lower.char_indices().map(|(offset, _)| offset).collect(), lower }
    }

    /// A word matches anywhere, as German joins words and Chinese has no spaces. `^` and `$` ask for a word's edge.
    fn places(&self, words: &str) -> Vec<Range<usize>> {
        let position = |offset| self.offsets.partition_point(|&start| start < offset);
        let mut places = Vec::new();
        for word in words.split('|') {
            for (start, found) in self.lower.match_indices(word.trim_matches(['^', '$'])) {
                let end = start + found.len();
                let joined_left = word.starts_with('^') && self.lower[..start].ends_with(is_cased);
                let joined_right = word.ends_with('$') && self.lower[end..].starts_with(is_cased);
                if !joined_left && !joined_right {
                    places.push(position(start)..position(end));
                }
            }
        }
        places
    }
}

fn is_cased(c: char) -> bool {
    c.is_lowercase()
}

/// Every run of letters and digits that has the shape of a code, with the text to copy.
fn candidates(text: &[char]) -> Vec<(Range<usize>, String)> {
    let at = |index: usize| text.get(index).copied().unwrap_or('\n');
    let continues = |index: usize| {
        let (before, after) = (at(index.wrapping_sub(1)), at(index + 1));
        match at(index) {
            '-' | '_' => before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric(),
            ' ' | '.' | ',' | ':' | '/' => before.is_ascii_digit() && after.is_ascii_digit(),
            c => c.is_ascii_alphanumeric(),
        }
    };
    let mut found = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let end = (start..).find(|&index| !continues(index)).unwrap_or(text.len());
        let (before, after) = (at(start.wrapping_sub(1)), at(end));
        let is_marked = "#№$€£¥₺+*•/=&".contains(before) && before != after
            || "%€₽/".contains(after)
            || is_cased(before)
            || is_cased(after);
        let follows_area_code = start >= 2 && at(start - 2) == ')' && at(start.wrapping_sub(3)).is_ascii_digit();
        if let Some(code) =
            code_shape(&String::from_iter(&text[start..end])).filter(|_| !is_marked && !follows_area_code)
        {
            found.push((start..end, code));
        }
        start = end + 1;
    }
    found
}

fn code_shape(token: &str) -> Option<String> {
    let groups: Vec<_> = token.split([' ', '-']).collect();
    let is_digits = |group: &&str| group.bytes().all(|byte| byte.is_ascii_digit());
    let lengths: Vec<_> = groups.iter().map(|group| group.len()).collect();
    if groups.iter().all(is_digits) {
        let is_code = matches!(lengths[..], [4..=8] | [3, 3] | [4, 4] | [2, 2, 2] | [1, 1, 1, 1, ..])
            && groups.concat().len() <= 8;
        return is_code.then(|| groups.concat());
    }
    if let [prefix, digits] = groups[..]
        && prefix.len() <= 2
        && digits.len() >= 5
        && is_digits(&digits)
    {
        // "G-482913": the site asks for the digits only.
        return (digits.len() <= 8).then(|| digits.to_owned());
    }
    let joined = groups.concat();
    let digits = joined.bytes().filter(u8::is_ascii_digit).count();
    let is_shouted = !joined.contains(is_cased);
    let changes =
        joined.as_bytes().windows(2).filter(|pair| pair[0].is_ascii_digit() != pair[1].is_ascii_digit()).count();
    let is_code = (5..=10).contains(&joined.len())
        && joined.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && !token.contains(' ')
        && digits > 0
        && (is_shouted || changes >= 2);
    is_code.then(|| token.to_owned())
}

/// Full-width and Arabic digits are typed as plain ones.
fn plain_digit(c: char) -> char {
    let value =
        ['０', '٠', '۰'].iter().find_map(|&zero| (c as u32).checked_sub(zero as u32).filter(|&value| value < 10));
    value.and_then(|value| char::from_digit(value, 10)).unwrap_or(c)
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
