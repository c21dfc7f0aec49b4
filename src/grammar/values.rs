//! Finds and reads value files. A token in a grammar that is the name of such a file stands for any line of it.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::diagnostics::Diagnostics;
use super::files::{GrammarFile, folder_language};
use crate::io::{self, MAX_TABLE_MB, MAX_TEXT, Source, tidy};
use crate::schema::DONTCARE;
use crate::text::Casing;
use crate::{Result, Str};

/// The value files that one grammar can use, by the token that names each.
pub(super) type ValueFiles = BTreeMap<Str, PathBuf>;

/// Lists the files in the `given` folders, or else in a folder `slots` beside the grammar or beside its folder. If the
/// grammars are in several languages, each uses only the folders of its own language.
pub(super) fn value_files(
    file: &GrammarFile,
    given: &[PathBuf],
    several_languages: bool,
    casing: &Casing,
) -> Result<ValueFiles> {
    let own = |folder: &PathBuf| file.language.as_ref().map(|tag| folder.join(tag)).filter(|inner| inner.is_dir());
    let mut folders: Vec<PathBuf> = given.iter().map(|folder| own(folder).unwrap_or(folder.clone())).collect();
    if several_languages {
        let absolute = |folder: &PathBuf| folder.canonicalize().unwrap_or(folder.clone());
        let primary = |tag: &Str| tag.split('-').next().map(Str::from);
        let nearness = |folder: &PathBuf| {
            let (folder, language) = (absolute(folder), folder_language(&absolute(folder), true));
            let shared = folder.iter().zip(&file.path).take_while(|(a, b)| a == b).count();
            (language.is_some() && language.as_ref().map(primary) == file.language.as_ref().map(primary), shared)
        };
        folders.retain(|folder| nearness(folder).0 || folder_language(&absolute(folder), false).is_none());
        let nearest = folders.iter().map(nearness).max();
        folders.retain(|folder| Some(nearness(folder)) == nearest);
    }
    if folders.is_empty() {
        let near = file.path.ancestors().skip(1).take(2).map(|folder| folder.join("slots")).find(|it| it.is_dir());
        folders.extend(near.map(|folder| own(&folder).unwrap_or(folder)));
    }
    let mut value_files = ValueFiles::new();
    for folder in &folders {
        for path in io::list_files(folder)?.into_iter().filter(|path| !path.is_dir()) {
            let token = if io::extension(&path) == "txt" { path.file_stem() } else { path.file_name() };
            let token = tidy(&token.unwrap_or_default().to_string_lossy());
            value_files.entry(token.to_uppercase().into()).or_insert(path.clone());
            value_files.entry(casing.upper(&token).into()).or_insert(path.clone());
            value_files.entry(token).or_insert(path);
        }
    }
    Ok(value_files)
}

/// The name of the slot that the file `token` fills. The last part of the token may name an inflection: the slot is
/// `city` for `A.SLOT.CITY.GEN`, and also for `CITY.GEN` if there is a file `CITY`.
pub(super) fn slot_name(token: &str, value_files: &ValueFiles, casing: &Casing) -> Str {
    let parts: Vec<&str> = token.split('.').collect();
    let marked = parts.iter().position(|part| *part == "SLOT").and_then(|at| parts.get(at + 1));
    let uninflected =
        || (1..parts.len()).find(|&at| value_files.contains_key(&*parts[..at].join("."))).map(|at| &parts[at - 1]);
    let name = marked.or_else(uninflected).or(parts.last()).unwrap_or(&token);
    // A name in ASCII is often English, whatever the language of the grammar.
    if name.is_ascii() { name.to_ascii_lowercase() } else { casing.lower(name) }.into()
}

/// Finds the first upper-case name of a value file inside `token`, as in `CITY's`.
pub(super) fn name_within(token: &str, value_files: &ValueFiles) -> Option<Range<usize>> {
    let runs = crate::text::runs(token, |c| c.is_uppercase() || c.is_ascii_digit() || matches!(c, '_' | '.'));
    let mut names = runs.map(|run| run.start..run.start + token[run].trim_end_matches('.').len());
    names.find(|range| {
        let (name, rest) = (&token[range.clone()], &token[range.end..]);
        let continues = rest.strip_prefix('.').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        name != token && name.chars().count() > 1 && !continues && value_files.contains_key(name)
    })
}

/// Whether a token that matches no file looks like the name of one, and so is probably a mistake.
pub(super) fn looks_like_a_file(token: &str) -> bool {
    let capitals = token.contains(char::is_uppercase) && !token.contains(char::is_lowercase);
    token.contains(".SLOT.") || capitals && token.contains('_')
}

/// Reads the distinct values of a file, one from each line, and reports the lines that are not valid.
pub(super) fn read(path: &Path, diagnostics: &mut Diagnostics) -> Result<Vec<Str>> {
    let source = Source::read(path, MAX_TABLE_MB)?;
    diagnostics.inputs.push(source.fingerprint());
    let (text, _, damaged) = encoding_rs::UTF_8.decode(&source.bytes);
    let (mut values, mut seen) = (Vec::new(), HashSet::new());
    for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
        let (value, place) = (tidy(line), || source.place.on(number));
        if damaged && value.contains('\u{fffd}') || line.contains('\0') {
            diagnostics.add_error(place().error("this value is not UTF-8 text; save the file as UTF-8"));
        } else if value.chars().count() > MAX_TEXT {
            diagnostics.add_error(place().error(format!("this value has more than {MAX_TEXT} characters; shorten it")));
        } else if value == DONTCARE {
            diagnostics.add_error(
                place().error(format!("`{DONTCARE}` is a label, not a value; write the words that people say")),
            );
        } else if !value.is_empty() && seen.insert(value.clone()) {
            values.push(value);
        }
    }
    if values.is_empty() {
        return Err(source.place.error("the file has no values; write one on each line"));
    }
    Ok(values)
}
