//! The catalogues that are built in.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::locale::write_number;

pub struct Catalogue {
    pub tag: &'static str,
    /// Each is parsed when it is first needed, so a tray with no trouble holds only the first in memory.
    files: [File; 6],
}

struct File {
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

macro_rules! catalogue {
    ($tag:literal) => {
        catalogue!($tag, "desktop", "machine", "servers", "setup", "window", "forms")
    };
    ($tag:literal, $($file:literal),+) => {
        Catalogue {
            tag: $tag,
            files: [$(File {
                source: include_str!(concat!("../../../locales/", $tag, "/", $file, ".ftl")),
                bundle: OnceLock::new(),
            }),+],
        }
    };
}

/// English comes first.
pub static CATALOGUES: [Catalogue; 8] = [
    catalogue!("en"),
    catalogue!("de"),
    catalogue!("es"),
    catalogue!("fr"),
    catalogue!("pt-BR"),
    catalogue!("ru"),
    catalogue!("ja"),
    catalogue!("zh-CN"),
];

impl Catalogue {
    pub fn english() -> &'static Self {
        &CATALOGUES[0]
    }

    pub fn source(&self) -> String {
        self.files.each_ref().map(|file| file.source).join("\n")
    }

    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        self.files.iter().find_map(|file| {
            let bundle = file.bundle.get_or_init(|| self.parse(file.source));
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
        })
    }

    fn parse(&self, source: &str) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.tag.parse().into_iter().collect());
        // Notification services and terminals draw the marks that would isolate each argument.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| write_number(value)));
        bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(sound, _)| sound));
        bundle
    }
}
