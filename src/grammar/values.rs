//! The files of values that tokens name.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::diagnostics::Diagnostics;
use super::files::{GrammarFile, folder_language};
use crate::io::{self, MAX_TABLE_MB, MAX_TEXT, Source, tidy};
use crate::schema::DONTCARE;
use crate::text::Casing;
use crate::{Result, Str};

/// The files of values that one grammar can name, by their tokens.
pub(super) type ValueFiles = BTreeMap<Str, PathBuf>;

/// The files in the `given` folders, or else in a folder `slots` beside the grammar or beside its folder.
/// Among `several` languages, a grammar takes only the folders of its own.
pub(super) fn value_files(file: &GrammarFile, given: &[PathBuf], several: bool, casing: &Casing) -> Result<ValueFiles> {
    let own = |folder: &PathBuf| file.language.as_ref().map(|tag| folder.join(tag)).filter(|inner| inner.is_dir());
    let mut folders: Vec<PathBuf> = given.iter().map(|folder| own(folder).unwrap_or(folder.clone())).collect();
    if several {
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
    let mut shelf = ValueFiles::new();
    for folder in &folders {
        for path in io::list_files(folder)?.into_iter().filter(|path| !path.is_dir()) {
            let token = if io::extension(&path) == "txt" { path.file_stem() } else { path.file_name() };
            let token = tidy(&token.unwrap_or_default().to_string_lossy());
            shelf.entry(token.to_uppercase().into()).or_insert(path.clone());
            shelf.entry(casing.upper(&token).into()).or_insert(path.clone());
            shelf.entry(token).or_insert(path);
        }
    }
    Ok(shelf)
}

/// The slot that the file called `token` fills. In `A.SLOT.CITY.GEN`, and in `CITY.GEN` beside a file `CITY`, the
/// last part names an inflection, so the slot is `city`.
pub(super) fn slot_name(token: &str, shelf: &ValueFiles, casing: &Casing) -> Str {
    let parts: Vec<&str> = token.split('.').collect();
    let marked = parts.iter().position(|part| *part == "SLOT").and_then(|at| parts.get(at + 1));
    let uninflected =
        || (1..parts.len()).find(|&at| shelf.contains_key(&*parts[..at].join("."))).map(|at| &parts[at - 1]);
    let name = marked.or_else(uninflected).or(parts.last()).unwrap_or(&token);
    // A name in ASCII is often English, whatever the language of the grammar.
    if name.is_ascii() { name.to_ascii_lowercase() } else { casing.lower(name) }.into()
}

/// The first name of a file, in capitals, that has other characters written against it in `token`.
pub(super) fn name_within(token: &str, shelf: &ValueFiles) -> Option<Range<usize>> {
    let runs = crate::text::runs(token, |c| c.is_uppercase() || c.is_ascii_digit() || matches!(c, '_' | '.'));
    let mut names = runs.map(|run| run.start..run.start + token[run].trim_end_matches('.').len());
    names.find(|range| {
        let (name, rest) = (&token[range.clone()], &token[range.end..]);
        let goes_on = rest.strip_prefix('.').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        name != token && name.chars().count() > 1 && !goes_on && shelf.contains_key(name)
    })
}

/// Whether a token that names no file was surely meant to.
pub(super) fn looks_like_a_file(token: &str) -> bool {
    let capitals = token.contains(char::is_uppercase) && !token.contains(char::is_lowercase);
    token.contains(".SLOT.") || capitals && token.contains('_')
}

/// The distinct lines of a file, but for those that cannot be values.
pub(super) fn read(path: &Path, findings: &mut Diagnostics) -> Result<Vec<Str>> {
    let source = Source::read(path, MAX_TABLE_MB)?;
    findings.inputs.push(source.fingerprint());
    let (text, _, damaged) = encoding_rs::UTF_8.decode(&source.bytes);
    let (mut values, mut seen) = (Vec::new(), HashSet::new());
    for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
        let (value, place) = (tidy(line), || source.place.on(number));
        if damaged && value.contains('\u{fffd}') || line.contains('\0') {
            findings.lose(place().error("this value is not UTF-8 text; save the file as UTF-8"));
        } else if value.chars().count() > MAX_TEXT {
            findings.lose(place().error(format!("this value has more than {MAX_TEXT} characters; shorten it")));
        } else if value == DONTCARE {
            findings
                .lose(place().error(format!("`{DONTCARE}` is a label and no value; write the words that people say")));
        } else if !value.is_empty() && seen.insert(value.clone()) {
            values.push(value);
        }
    }
    if values.is_empty() {
        return Err(source.place.error("the file has no values; write one on each line"));
    }
    Ok(values)
}
