//! Finds and reads the grammar files and their imports, and determines the language of each.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use super::diagnostics::Diagnostics;
use super::lex;
use super::parse::{self, Expression, Grammar};
use super::settings::GrammarSettings;
use crate::io::{self, MAX_DOCUMENT_MB, Source};
use crate::nlg::language_tag;
use crate::{Error, Place, Result, Str};

const EXTENSIONS: [&str; 4] = ["gram", "jsgf", "jgram", "jsg"];

pub(super) struct GrammarFile {
    pub place: Place,
    /// The absolute path.
    pub path: PathBuf,
    /// The grammar's name with its package, or the file's name if it declares none.
    pub name: Str,
    pub language: Option<Str>,
    /// Whether the user named the file. Otherwise it was only imported.
    pub given: bool,
    pub grammar: Grammar,
    /// The position of the file of each grammar that this one refers to.
    pub others: HashMap<Str, usize>,
}

/// The last part of a dotted name.
pub(super) fn simple_name(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

pub(super) fn read(settings: &GrammarSettings, diagnostics: &mut Diagnostics) -> Result<Vec<GrammarFile>> {
    let mut files: Vec<GrammarFile> = Vec::new();
    let mut problems = Error::default();
    for named in &settings.grammars {
        let paths = if named.is_dir() { grammars_in(named, 3)? } else { vec![named.clone()] };
        if paths.is_empty() {
            problems.add(Place::file(named).error("this folder has no .gram or .jsgf file; name the grammars"));
        }
        paths.iter().for_each(|path| _ = problems.keep(open(path, true, &mut files, diagnostics)));
    }
    problems.or(())?;
    assign_languages(&mut files, settings)?;
    let mut at = 0;
    while at < files.len() {
        for name in named_grammars(&files[at].grammar) {
            let found = find(&name, at, &mut files, diagnostics)?;
            files[at].others.extend(found.map(|other| (name, other)));
        }
        at += 1;
    }
    Ok(files)
}

fn grammars_in(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in io::list_files(folder)? {
        if path.is_dir() && depth > 1 {
            found.extend(grammars_in(&path, depth - 1)?);
        } else if EXTENSIONS.contains(&io::extension(&path).as_str()) {
            found.push(path);
        }
    }
    Ok(found)
}

/// Returns the position of `path` in `files`. A new file is read and added first.
fn open(path: &Path, given: bool, files: &mut Vec<GrammarFile>, diagnostics: &mut Diagnostics) -> Result<usize> {
    let absolute = path.canonicalize().unwrap_or_else(|_| path.into());
    if let Some(known) = files.iter().position(|file| file.path == absolute) {
        return Ok(known);
    }
    let source = Source::read(path, MAX_DOCUMENT_MB)?;
    diagnostics.inputs.push(source.fingerprint());
    let text = source.text().or_else(|error| {
        let start = String::from_utf8_lossy(&source.bytes[..source.bytes.len().min(200)]);
        let label = lex::header(&start).0.get(1).map(|label| label.replace("8859_", "8859-"));
        let declared = label.and_then(|label| encoding_rs::Encoding::for_label(label.as_bytes()));
        declared.and_then(|it| it.decode_without_bom_handling_and_without_replacement(&source.bytes)).ok_or(error)
    })?;
    let text: String = unicode_normalization::UnicodeNormalization::nfc(&*text).collect();
    let grammar = parse::grammar(&text, &source.place, diagnostics);
    let stem = || io::tidy(&io::stem(path));
    let (name, place) = (grammar.name.clone().unwrap_or_else(stem), source.place.clone());
    files.push(GrammarFile { place, path: absolute, name, language: None, given, grammar, others: HashMap::new() });
    Ok(files.len() - 1)
}

/// The language tag among the last two components of `folder`. It must look like `pt-BR`, or with `bare` also like
/// `pt`.
pub(super) fn folder_language(folder: &Path, bare: bool) -> Option<Str> {
    let is_language_tag = |name: &&str| match name.as_bytes() {
        [b'a'..=b'z', b'a'..=b'z'] => bare,
        name => matches!(name, [b'a'..=b'z', b'a'..=b'z', b'-' | b'_', b'A'..=b'Z', b'A'..=b'Z']),
    };
    language_tag(folder.iter().rev().take(2).filter_map(|name| name.to_str()).find(is_language_tag)?).ok()
}

fn assign_languages(files: &mut [GrammarFile], settings: &GrammarSettings) -> Result<()> {
    let stated = settings.language.as_deref().map(language_tag).transpose().map_err(Error::new)?;
    // A single folder with a two-letter name may mean anything. Two or more such names are read as languages.
    let folders: BTreeSet<Str> = files.iter().filter_map(|file| folder_language(file.path.parent()?, true)).collect();
    for file in files {
        let own = file.grammar.locale.as_deref().map(language_tag).transpose();
        let own = own.map_err(|problem| file.place.on(1).error(problem))?;
        file.language = own.or(stated.clone()).or_else(|| folder_language(file.path.parent()?, folders.len() > 1));
    }
    Ok(())
}

/// The names of the grammars that occur in imports and in qualified references.
fn named_grammars(grammar: &Grammar) -> BTreeSet<Str> {
    let mut names: Vec<&Str> = grammar.imports.iter().map(|(name, _)| name).collect();
    let mut open: Vec<&Expression> = grammar.definitions.iter().filter_map(|rule| rule.body.as_ref().ok()).collect();
    while let Some(expression) = open.pop() {
        match expression {
            Expression::Reference(name, _) => names.push(name),
            Expression::Sequence(items) => open.extend(items),
            Expression::Choice(items) => open.extend(items.iter().map(|(_, item)| item)),
            Expression::Repeat(item, _) | Expression::Tagged(item, ..) => open.push(item),
            Expression::Word(..) | Expression::Quoted(_) | Expression::NoSpace => {}
        }
    }
    names.iter().filter_map(|name| Some(name.rsplit_once('.')?.0.into())).collect()
}

/// Finds the grammar that the file `from` calls `name`: a file near it, or else one that the user gave in the same
/// language.
fn find(name: &str, from: usize, files: &mut Vec<GrammarFile>, diagnostics: &mut Diagnostics) -> Result<Option<usize>> {
    let folder = files[from].path.parent().unwrap_or(Path::new("")).to_owned();
    let has_name = |file: &GrammarFile| file.name == name || simple_name(&file.name) == name;
    if let Some(beside) = files.iter().position(|file| has_name(file) && file.path.parent() == Some(&folder)) {
        return Ok(Some(beside));
    }
    // The name becomes a path, and must not lead out of the grammars' folders.
    if name.split('.').all(|part| !part.is_empty() && !part.contains(['/', '\\', ':'])) {
        let package_root = folder.ancestors().nth(files[from].name.matches('.').count()).unwrap_or(&folder);
        let nested = name.replace('.', "/");
        let stems =
            [folder.join(name), folder.join(&nested), package_root.join(&nested), folder.join(simple_name(name))];
        let mut paths = stems.iter().flat_map(|stem| EXTENSIONS.map(|extension| stem.with_added_extension(extension)));
        if let Some(path) = paths.find(|path| path.is_file()) {
            let found = open(&path, false, files, diagnostics)?;
            if !files[found].given && files[found].language.is_none() {
                files[found].language = files[from].language.clone();
            }
            return Ok(Some(found));
        }
    }
    let in_language =
        |language: &Option<Str>| files.iter().position(|file| has_name(file) && file.language == *language);
    Ok(in_language(&files[from].language).or_else(|| in_language(&None)))
}
