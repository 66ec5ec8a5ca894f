//! Which language this process speaks: the system's, unless a setting names another.

use std::sync::{LazyLock, Mutex};

use fluent_bundle::FluentArgs;
use icu_locale_core::LanguageIdentifier;
use serde::Serialize;

use super::catalogue::{CATALOGUES, Catalogue};
use super::locale::{PLAIN_ENGLISH, locale, set_locale};
use crate::base::sync::lock;

/// The value of the setting that follows the system.
pub const SYSTEM: &str = "system";

struct Choice {
    catalogue: &'static Catalogue,
    /// For dates and numbers.
    locale: LanguageIdentifier,
}

/// What the window needs to speak as the tray does.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Language {
    tag: &'static str,
    /// For dates and numbers.
    locale: String,
    /// Fluent source.
    catalogue: String,
    /// For what the catalogue lacks.
    english: String,
    /// Each language's tag, and its name for itself.
    choices: Vec<(&'static str, String)>,
}

static CURRENT: LazyLock<Mutex<&Catalogue>> = LazyLock::new(|| Mutex::new(take_up(SYSTEM)));

pub fn current() -> &'static Catalogue {
    *lock(&CURRENT)
}

/// Takes up the value of the setting.
pub fn follow(setting: &str) {
    let mut current = lock(&CURRENT);
    *current = take_up(setting);
}

fn take_up(setting: &str) -> &'static Catalogue {
    let choice = choose_here(setting);
    set_locale(choice.locale);
    choice.catalogue
}

impl Language {
    pub fn current() -> Self {
        let catalogue = current();
        let name = |one: &Catalogue| one.format("language-name", &FluentArgs::new()).unwrap_or_default();
        Self {
            tag: catalogue.tag,
            locale: locale().to_string(),
            catalogue: catalogue.source(),
            english: Catalogue::english().source(),
            choices: CATALOGUES.iter().map(|one| (one.tag, name(one))).collect(),
        }
    }
}

pub fn language_tags() -> impl Iterator<Item = &'static str> {
    CATALOGUES.iter().map(|catalogue| catalogue.tag)
}

/// The tag of the catalogue for a locale as people write it: "de", "pt_BR.UTF-8".
pub fn find_language(written: &str) -> Option<&'static str> {
    Some(catalogue_for(&parse(written)?)?.tag)
}

fn choose_here(setting: &str) -> Choice {
    // Tests compare English, whatever the developer's language is.
    if cfg!(test) {
        return choose(setting, &[], None);
    }
    let preferred: Vec<_> = sys_locale::get_locales().filter_map(|written| parse(&written)).collect();
    choose(setting, &preferred, formats().as_deref().and_then(parse))
}

/// GNOME and Plasma let the user pick formats apart from the language. macOS adds the region to the language.
#[cfg(not(windows))]
fn formats() -> Option<String> {
    ["LC_ALL", "LC_TIME", "LANG"].iter().find_map(|name| std::env::var(name).ok().filter(|it| !it.is_empty()))
}

/// What Windows' settings call the regional format.
#[cfg(windows)]
fn formats() -> Option<String> {
    windows_registry::CURRENT_USER
        .open(r"Control Panel\International")
        .and_then(|key| key.get_string("LocaleName"))
        .ok()
}

fn choose(setting: &str, preferred: &[LanguageIdentifier], formats: Option<LanguageIdentifier>) -> Choice {
    let of_system = preferred.iter().find_map(catalogue_for).unwrap_or(Catalogue::english());
    let catalogue = CATALOGUES.iter().find(|catalogue| catalogue.tag == setting).unwrap_or(of_system);
    // A date holds the name of its month, which would otherwise stay in the language that the user has turned down.
    let locale = formats.or_else(|| preferred.first().cloned()).filter(|_| catalogue.tag == of_system.tag);
    let usual = parse(catalogue.tag).filter(|_| catalogue.tag != Catalogue::english().tag);
    Choice { catalogue, locale: locale.or(usual).unwrap_or(PLAIN_ENGLISH) }
}

/// `None` for "C" and "POSIX", which name no language.
fn parse(written: &str) -> Option<LanguageIdentifier> {
    written.trim().split(['.', '@']).next()?.replace('_', "-").parse().ok()
}

fn catalogue_for(locale: &LanguageIdentifier) -> Option<&'static Catalogue> {
    let of_language = |catalogue: &&Catalogue| catalogue.tag.split('-').next() == Some(locale.language.as_str());
    let exact = CATALOGUES.iter().find(|catalogue| locale.normalizing_eq(catalogue.tag));
    exact.or_else(|| CATALOGUES.iter().find(of_language))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(windows)]
    #[test]
    fn windows_names_its_regional_format() {
        assert!(formats().as_deref().and_then(parse).is_some_and(|locale| locale.region.is_some()), "{:?}", formats());
    }

    #[test]
    fn the_system_is_followed_unless_the_setting_names_a_language() {
        for (setting, preferred, formats, tag, locale) in [
            (SYSTEM, "de_AT.UTF-8", "", "de", "de-AT"),
            (SYSTEM, "sv_SE fr_CA", "", "fr", "sv-SE"),
            (SYSTEM, "sv_SE", "", "en", "sv-SE"),
            (SYSTEM, "pt_PT@euro", "", "pt-BR", "pt-PT"),
            (SYSTEM, "zh-Hans-CN", "", "zh-CN", "zh-Hans-CN"),
            (SYSTEM, "en_US", "de_DE.UTF-8", "en", "de-DE"),
            (SYSTEM, "C.UTF-8 POSIX", "C", "en", "en-GB"),
            ("ja", "de_DE", "de_DE", "ja", "ja"),
            ("de", "de_CH", "", "de", "de-CH"),
            ("en", "ru_RU", "", "en", "en-GB"),
            ("of a later release", "es_MX", "", "es", "es-MX"),
        ] {
            let preferred: Vec<_> = preferred.split(' ').filter_map(parse).collect();
            let choice = choose(setting, &preferred, parse(formats));
            assert_eq!((choice.catalogue.tag, choice.locale.to_string().as_str()), (tag, locale), "{preferred:?}");
        }
    }
}
