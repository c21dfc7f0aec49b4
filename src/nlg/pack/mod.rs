//! Reads language packs. Both YAML files and spreadsheets become the same rows of key, conditions and text.

mod packs;
mod sheet;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use crate::io::yaml::{self, Node};
use crate::io::{self, Fingerprint, MAX_DOCUMENT_MB, Source, tidy};
use crate::{Error, Place, Result, Str};

pub use packs::Packs;
pub(super) use sheet::NOTHING;

static BUNDLED: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The version of the pack format that this program reads.
pub(super) const FORMAT: &str = "1";
/// How deep the folders of a pack may nest.
const MAX_FOLDERS: usize = 4;

/// One template or setting.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PackRow {
    /// The service that the row is for. It is `None` in the core, which all services share.
    pub service: Option<Str>,
    /// Such as `user.thanks` or `slots.city.phrase`.
    pub key: Str,
    /// The conditions under which it is used.
    pub when: Vec<Str>,
    pub text: String,
    pub place: Place,
    /// Whether the row comes from a bundled pack. It was then written for the bundled service of that name.
    pub bundled: bool,
    /// Whether the row has taken the place of bundled rows.
    pub replaces_bundled: bool,
}

impl PackRow {
    /// The value named by a condition such as `=Oslo`.
    pub fn value(&self) -> Option<&str> {
        self.when.iter().find_map(|condition| condition.strip_prefix('='))
    }

    /// Whether the row still has to be filled in. Under `words` and `typing.letters`, an empty text is a valid value.
    pub fn is_blank(&self) -> bool {
        self.text.is_empty() && !self.key.starts_with("words.") && !self.key.starts_with("typing.letters.")
    }

    /// Whether the row has the condition `only`, so that it replaces the templates of the core where it applies.
    pub fn is_only(&self) -> bool {
        self.when.iter().any(|condition| condition == "only")
    }

    /// Whether the row was learned from seed dialogues. Such a row is added to the rows of its key, and does not
    /// replace them.
    pub fn is_learned(&self) -> bool {
        self.when.iter().any(|condition| condition == "learned")
    }

    /// The conditions as lines that [`conditions`] can read: one line for all plain conditions, and one for each value.
    pub fn condition_lines(&self) -> Vec<String> {
        let (values, plain): (Vec<&str>, Vec<&str>) =
            self.when.iter().map(Str::as_str).partition(|condition| condition.contains('='));
        (!plain.is_empty()).then(|| plain.join(", ")).into_iter().chain(values.into_iter().map(String::from)).collect()
    }

    /// Identifies the group of rows that a later pack replaces together: one key, or all forms of one value.
    fn identity(&self) -> (Option<Str>, Str, Option<Str>) {
        match self.key.rsplit_once('.').filter(|_| self.key.starts_with("values.")) {
            Some((slot, _)) => (self.service.clone(), slot.into(), self.value().map(Str::from)),
            None => (self.service.clone(), self.key.strip_suffix(".default").unwrap_or(&self.key).into(), None),
        }
    }
}

/// The templates and settings of one language.
#[derive(Clone, Debug, Default)]
pub struct Pack {
    /// Its language tag.
    pub language: Str,
    /// The files that were read.
    pub inputs: Vec<Fingerprint>,
    pub(crate) rows: Vec<PackRow>,
    /// The rules that derive templates from the names and descriptions in a schema.
    pub(super) derive: Vec<(Place, Arc<Node>)>,
    pub(crate) place: Place,
}

impl Pack {
    /// Reads every YAML file in `folder` and below it, or a spreadsheet.
    pub fn read(folder: &Path) -> Result<Self> {
        let mut problems = Error::default();
        let pack = Self::read_all(folder, &mut problems)?;
        problems.or(pack)
    }

    /// Reads the valid parts of a pack, and adds an error to `problems` for each other part.
    pub(crate) fn read_all(folder: &Path, problems: &mut Error) -> Result<Self> {
        if crate::io::is_sheet(folder) && !folder.is_dir() {
            return Self::read_sheet(folder, problems);
        }
        let paths = Self::files(folder)?;
        if paths.is_empty() {
            return Err(Place::file(folder).error(
                "this folder has no .yaml file; name the folder of a pack, such as one that `dialogen pack new` made",
            ));
        }
        let mut pack = Self { place: Place::file(folder), ..Self::default() };
        for path in paths {
            problems.keep(Source::read(&path, MAX_DOCUMENT_MB).and_then(|source| pack.add_file(&source, false)));
        }
        if pack.language.is_empty() {
            problems.add(
                pack.place.error("the pack names no language; add a line such as `language: sw` to one of its files"),
            );
            return Err(std::mem::take(problems));
        }
        Ok(pack)
    }

    /// The files that make up the pack in `folder`.
    pub(crate) fn files(folder: &Path) -> Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        yaml_files(folder, MAX_FOLDERS, &mut paths).map(|()| paths)
    }

    /// The bundled pack for `language`.
    pub fn bundled(language: &str) -> Option<Result<Self>> {
        let folder = BUNDLED.dirs().find(|folder| folder.path().as_os_str().eq_ignore_ascii_case(language))?;
        let mut files: Vec<_> = folder.files().filter(|file| io::extension(file.path()) == "yaml").collect();
        files.sort_by_key(|file| file.path());
        let mut pack =
            Self { place: Place { file: format!("the bundled pack `{language}`").into(), line: 0 }, ..Self::default() };
        Some(
            files
                .into_iter()
                .try_for_each(|file| pack.add_file(&Source::bundled("templates", file), true))
                .map(|()| pack),
        )
    }

    /// The languages that have a bundled pack.
    pub fn bundled_languages() -> Vec<&'static str> {
        let mut languages: Vec<&str> = BUNDLED.dirs().filter_map(|folder| folder.path().to_str()).collect();
        languages.sort_unstable();
        languages
    }

    /// The defaults that all languages share.
    pub(super) fn root() -> Result<Self> {
        Self::bundled_file("root.yaml")
    }

    /// A simple English example for each key of the core.
    pub(super) fn examples() -> Result<Self> {
        Self::bundled_file("examples.yaml")
    }

    pub(crate) fn empty(language: Str, place: Place) -> Self {
        Self { language, place, ..Self::default() }
    }

    /// Whether the pack is for `language`, ignoring region and script.
    pub(crate) fn serves(&self, language: &str) -> bool {
        self.language.split('-').next() == language.split(['-', '_']).next()
    }

    /// The slot values and entities under the pack's `data` key.
    pub(crate) fn data(&self) -> Vec<(Str, Str, String, Place)> {
        self.section("data")
            .filter_map(|(key, row)| Some((row.service.clone()?, key.into(), row.text.clone(), row.place.clone())))
            .collect()
    }

    /// Whether the pack is allowed to lack templates.
    pub fn is_partial(&self) -> bool {
        self.rows.iter().any(|row| row.key == "partial" && crate::schema::value::truth(&row.text) == Some(true))
    }

    /// The rows below `section`, each with the rest of its key.
    pub(crate) fn section<'a>(&'a self, section: &'a str) -> impl Iterator<Item = (&'a str, &'a PackRow)> {
        self.rows.iter().filter_map(move |row| Some((row.key.strip_prefix(section)?.strip_prefix('.')?, row)))
    }

    /// Whether the pack has any row for `service`.
    pub fn has_service(&self, service: &str) -> bool {
        self.rows.iter().any(|row| row.service.as_deref() == Some(service))
    }

    fn bundled_file(name: &str) -> Result<Self> {
        let mut pack = Self::default();
        BUNDLED.get_file(name).map_or(Ok(()), |file| pack.add_file(&Source::bundled("templates", file), true))?;
        Ok(pack)
    }

    /// Merges `later` into this pack. A key of `later` replaces the same key here.
    pub fn overlay(mut self, mut later: Self) -> Self {
        let replaced: HashSet<_> =
            later.rows.iter().filter(|row| !row.is_blank() && !row.is_learned()).map(PackRow::identity).collect();
        let removed = self.rows.extract_if(.., |row| replaced.contains(&row.identity()));
        let of_services = removed.filter(|row| row.service.is_some() && (row.bundled || row.replaces_bundled));
        let bundled: HashSet<_> = of_services.map(|row| row.identity()).collect();
        for row in later.rows.iter_mut().filter(|_| !bundled.is_empty()) {
            row.replaces_bundled = bundled.contains(&row.identity());
        }
        self.rows.extend(later.rows);
        self.inputs.extend(later.inputs);
        let derive = later.derive.into_iter().chain(self.derive).collect();
        Self { language: later.language, derive, place: later.place, ..self }
    }

    fn add_file(&mut self, source: &Source, bundled: bool) -> Result<()> {
        self.inputs.push(source.fingerprint());
        let Node::Map(entries) = yaml::tree(source)? else {
            return Err(source.place.error("expected lines of `key: wording`; see docs/reference/packs.md"));
        };
        let named = |name: &str| {
            entries
                .iter()
                .find(|(key, _)| key.text == name)
                .map(|(key, node)| match node {
                    Node::Text(scalar) => Ok((tidy(&scalar.text), source.place.on(key.line))),
                    _ => Err(source.place.on(key.line).error(format!("`{name}` takes one word"))),
                })
                .transpose()
        };
        if let Some((format, place)) = named("format")?.filter(|(format, _)| format != FORMAT) {
            return Err(place.error(format!(
                "this pack has format {format}, and this dialogen reads {FORMAT}; install a newer dialogen"
            )));
        }
        if let Some((language, place)) = named("language")? {
            self.set_language(&language, &place)?;
        }
        let mut row = PackRow {
            service: named("service")?.map(|(name, _)| name),
            place: source.place.clone(),
            bundled,
            ..PackRow::default()
        };
        for (key, node) in entries {
            match key.text.as_str() {
                "format" | "language" | "service" => {}
                "derive" => self.derive.push((source.place.clone(), Arc::new(node))),
                "words" => flatten(
                    &node,
                    &mut vec!["words"],
                    false,
                    &mut PackRow { service: None, ..row.clone() },
                    &mut self.rows,
                ),
                _ => flatten(&node, &mut vec![&key.text], false, &mut row, &mut self.rows),
            }
        }
        Ok(())
    }

    pub(crate) fn set_language(&mut self, tag: &str, place: &Place) -> Result<()> {
        let language = language_tag(tag).map_err(|why| place.error(why))?;
        if !self.language.is_empty() && self.language != language {
            return Err(place.error(format!(
                "this says `{language}`, but the pack is for `{}`; keep one language in a pack",
                self.language
            )));
        }
        self.language = language;
        Ok(())
    }
}

/// A language tag in its standard spelling.
pub(crate) fn language_tag(tag: &str) -> Result<Str, String> {
    let parsed = icu_locale_core::Locale::try_from_str(&tag.trim().replace('_', "-"));
    parsed
        .map(|locale| locale.to_string().into())
        .map_err(|_| format!("`{tag}` is not a language tag; use one such as `sw` or `pt-BR`"))
}

fn yaml_files(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) -> Result<()> {
    for path in io::list_files(folder)? {
        if path.is_dir() && depth > 0 {
            yaml_files(&path, depth - 1, found)?;
        } else if matches!(io::extension(&path).as_str(), "yaml" | "yml") {
            found.push(path);
        }
    }
    Ok(())
}

/// Splits `formal, =cheap` into its conditions. A value comes last, and may contain commas.
pub(crate) fn conditions(text: &str) -> Vec<Str> {
    let value_at = text.find('=').map(|at| text[..at].rfind(',').map_or(0, |comma| comma + 1));
    let (tags, value) = text.split_at(value_at.unwrap_or(text.len()));
    tags.split(',').chain([value]).map(tidy).filter(|condition| !condition.is_empty()).collect()
}

/// Turns a YAML tree into rows. Above the first list, mapping keys form the row's key. Inside a list they are
/// conditions.
pub(super) fn flatten<'a>(
    node: &'a Node,
    path: &mut Vec<&'a str>,
    in_list: bool,
    row: &mut PackRow,
    rows: &mut Vec<PackRow>,
) {
    match node {
        Node::Text(scalar) => {
            let mut row = PackRow { text: scalar.text.trim().into(), place: row.place.on(scalar.line), ..row.clone() };
            row.key = match path[..] {
                ["values", slot, value, ref form @ ..] => {
                    row.when.push(smol_str::format_smolstr!("={}", tidy(value)));
                    smol_str::format_smolstr!(
                        "values.{slot}.{}",
                        if form.is_empty() { "say".into() } else { form.join(".") }
                    )
                }
                _ => path.join(".").into(),
            };
            rows.push(row);
        }
        Node::List(items) => items.iter().for_each(|item| flatten(item, path, true, row, rows)),
        Node::Map(entries) => {
            for (key, node) in entries {
                let (depth, conditions_before) = (path.len(), row.when.len());
                if in_list {
                    row.when.extend(conditions(&key.text))
                } else {
                    path.push(&key.text)
                }
                flatten(node, path, in_list, row, rows);
                path.truncate(depth);
                row.when.truncate(conditions_before);
            }
        }
    }
}

pub(super) fn parse_number(text: &str, least: f64, most: f64) -> Result<f64, String> {
    text.replace(',', ".")
        .parse()
        .ok()
        .filter(|figure| (least..=most).contains(figure))
        .ok_or_else(|| format!("`{text}` is not a number from {least} to {most}; write one"))
}
