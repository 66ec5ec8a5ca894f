//! What a code looks like, whatever the words around it say.

use std::ops::Range;

/// Every run of letters and digits that has the shape of a code, with the text to copy.
pub fn candidates(text: &[char]) -> Vec<(Range<usize>, String)> {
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
            || before.is_lowercase()
            || after.is_lowercase();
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
    let is_shouted = !joined.contains(char::is_lowercase);
    let changes =
        joined.as_bytes().windows(2).filter(|pair| pair[0].is_ascii_digit() != pair[1].is_ascii_digit()).count();
    let is_code = (5..=10).contains(&joined.len())
        && joined.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && !token.contains(' ')
        && digits > 0
        && (is_shouted || changes >= 2);
    // A word and a round number or a year is a coupon: SAVE20, BACK2025.
    let number = joined.trim_start_matches(char::is_alphabetic).parse::<u32>();
    let is_coupon = number.is_ok_and(|number| (digits <= 2 && number % 5 == 0) || (2000..2100).contains(&number));
    (is_code && !is_coupon).then(|| token.to_owned())
}

/// Full-width and Arabic digits are typed as plain ones.
pub fn plain_digit(c: char) -> char {
    let value =
        ['０', '٠', '۰'].iter().find_map(|&zero| (c as u32).checked_sub(zero as u32).filter(|&value| value < 10));
    value.and_then(|value| char::from_digit(value, 10)).unwrap_or(c)
}
