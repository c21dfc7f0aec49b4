//! Resolves each rule name, token and tag, and chooses the rules that are whole utterances.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use foldhash::HashMap;

use super::diagnostics::Diagnostics;
use super::files::{GrammarFile, simple_name};
use super::numbering::Numbering;
use super::parse::Expression;
use super::settings::GrammarSettings;
use super::values::{self, ValueFiles};
use crate::error::suggest;
use crate::io::{MAX_TEXT, tidy};
use crate::text::Casing;
use crate::{Error, Place, Result, Str};

/// The maximum number of unknown names that get a suggestion. Each suggestion compares all names.
const MAX_SUGGESTIONS: usize = 50;

/// The slot that a span fills, and its canonical value if that differs from the span's text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SlotFill {
    pub slot: Str,
    pub canonical: Option<Str>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum PathLabel {
    /// The rule that a pattern starts from.
    Root(usize),
    /// A token that ends in `__`.
    Token(Str),
    Intent(Str),
}

/// An expression with its names resolved. The numbers are positions in [`LinkedRules`].
pub(super) enum LinkedExpression {
    Word(u32),
    /// A value file, and the slot fill that its name implies.
    Values(u32, u32),
    Label(PathLabel),
    Rule(usize),
    Sequence(Vec<LinkedExpression>),
    /// In a sequence, this marks two neighbours that are written with no space between them.
    NoSpace,
    Choice(Vec<(f64, LinkedExpression)>),
    Repeat(Box<LinkedExpression>, usize),
    Slot(Box<LinkedExpression>, u32),
}

const VOID: LinkedExpression = LinkedExpression::Choice(Vec::new());

pub(super) struct LinkedRule {
    pub name: Str,
    pub place: Place,
    pub file: usize,
    pub body: LinkedExpression,
    public: bool,
    problems: Error,
    uses: Vec<usize>,
    lists: Vec<u32>,
}

#[derive(Default)]
pub(super) struct LinkedRules {
    pub rules: Vec<LinkedRule>,
    /// The rules that are whole utterances.
    pub roots: Vec<usize>,
    pub words: Numbering<Str>,
    pub slot_fills: Numbering<SlotFill>,
    /// The values of each file. The list is empty for a file that is unused or unreadable.
    pub lists: Vec<Vec<Str>>,
}

struct Linker<'a> {
    files: &'a [GrammarFile],
    diagnostics: &'a mut Diagnostics,
    out: LinkedRules,
    /// For each file, its rules by name.
    names: Vec<HashMap<Str, usize>>,
    paths: Numbering<PathBuf>,
    /// The current file. The next fields are its current rule and the value files that it can use.
    file: usize,
    rule: usize,
    value_files: ValueFiles,
    casing: Casing,
    suggestions: usize,
}

pub(super) fn link(
    files: &[GrammarFile],
    settings: &GrammarSettings,
    diagnostics: &mut Diagnostics,
) -> Result<LinkedRules> {
    let (out, names, paths, value_files, casing) = Default::default();
    let mut linker =
        Linker { files, diagnostics, out, names, paths, file: 0, rule: 0, value_files, casing, suggestions: 0 };
    (0..files.len()).for_each(|file| linker.declare(file));
    let several_languages =
        files.iter().filter(|file| file.given).map(|file| &file.language).collect::<BTreeSet<_>>().len() > 1;
    for (at, file) in files.iter().enumerate() {
        linker.casing = Casing::new(file.language.as_deref().unwrap_or_default());
        (linker.file, linker.value_files) =
            (at, values::value_files(file, &settings.slots, several_languages, &linker.casing)?);
        linker.define();
    }
    linker.choose_roots(&settings.rules)?;
    linker.read_values_and_report();
    Ok(linker.out)
}

impl Linker<'_> {
    fn declare(&mut self, file: usize) {
        let (mut names, mut redefinitions) = (HashMap::default(), BTreeMap::<usize, Vec<String>>::new());
        for definition in &self.files[file].grammar.definitions {
            let (name, place) = (definition.name.clone(), self.files[file].place.on(definition.line));
            if let Some(&first) = names.get(&name) {
                redefinitions.entry(first).or_default().push(definition.line.to_string());
                self.out.rules[first].public |= definition.public;
                continue;
            }
            names.insert(name.clone(), self.out.rules.len());
            let (problems, uses, lists) = Default::default();
            self.out.rules.push(LinkedRule {
                name,
                place,
                file,
                body: VOID,
                public: definition.public,
                problems,
                uses,
                lists,
            });
        }
        for (rule, lines) in redefinitions {
            let (LinkedRule { name, place, .. }, lines) = (&self.out.rules[rule], lines.join(", "));
            self.diagnostics.note(
                place,
                format!("<{name}> is defined again on line {lines}; the definitions are read as alternatives"),
            );
        }
        self.names.push(names);
    }

    fn define(&mut self) {
        let file = &self.files[self.file];
        for (import, line) in &file.grammar.imports {
            let other = import.rsplit_once('.').and_then(|(grammar, _)| file.others.get(grammar));
            if other
                .is_none_or(|&other| simple_name(import) != "*" && self.public(other, simple_name(import)).is_none())
            {
                let remedy = "put the grammar beside this one, in a file of its name, and make the rule public";
                self.diagnostics.note(&file.place.on(*line), format!("cannot import <{import}>; {remedy}"));
            }
        }
        for definition in &file.grammar.definitions {
            self.rule = self.names[self.file][&definition.name];
            let body = definition.body.as_ref().map(|body| self.resolve(body)).map_err(Error::clone);
            let rule = &mut self.out.rules[self.rule];
            if let (Some(body), LinkedExpression::Choice(definitions)) = (rule.problems.keep(body), &mut rule.body) {
                definitions.push((1.0, body));
            }
        }
    }

    /// Records a problem of the current rule, and returns an expression that matches nothing.
    fn reject(&mut self, line: usize, problem: String) -> LinkedExpression {
        self.out.rules[self.rule].problems.add(self.files[self.file].place.on(line).error(problem));
        VOID
    }

    fn resolve(&mut self, expression: &Expression) -> LinkedExpression {
        match expression {
            Expression::Word(token, line) => self.token(token, *line),
            Expression::NoSpace => LinkedExpression::NoSpace,
            Expression::Quoted(words) => self.words(words),
            Expression::Reference(name, line) => self.reference(name, *line),
            Expression::Sequence(items) => {
                LinkedExpression::Sequence(items.iter().map(|item| self.resolve(item)).collect())
            }
            Expression::Choice(items) => {
                LinkedExpression::Choice(items.iter().map(|(w, item)| (*w, self.resolve(item))).collect())
            }
            Expression::Repeat(item, least) => LinkedExpression::Repeat(self.resolve(item).into(), *least),
            Expression::Tagged(item, tag, line) => {
                let item = self.resolve(item);
                self.tagged(item, &tidy(tag), *line)
            }
        }
    }

    fn words(&mut self, text: &str) -> LinkedExpression {
        let mut words: Vec<LinkedExpression> = tidy(text)
            .split_whitespace()
            .map(|word| LinkedExpression::Word(self.out.words.number(word.into())))
            .collect();
        if words.len() == 1 { words.remove(0) } else { LinkedExpression::Sequence(words) }
    }

    fn token(&mut self, token: &Str, line: usize) -> LinkedExpression {
        if token.chars().count() > MAX_TEXT {
            self.reject(line, format!("a word has more than {MAX_TEXT} characters; shorten it"))
        } else if let Some(label) = token.strip_suffix("__").map(tidy).filter(|label| !label.is_empty()) {
            LinkedExpression::Label(PathLabel::Token(label))
        } else if let Some(path) = self.value_files.get(token) {
            let list = self.paths.number(path.clone());
            self.out.rules[self.rule].lists.push(list);
            let slot_fill =
                SlotFill { slot: values::slot_name(token, &self.value_files, &self.casing), canonical: None };
            LinkedExpression::Values(list, self.out.slot_fills.number(slot_fill))
        } else if let Some(name) = values::name_within(token, &self.value_files) {
            let [before, name, after] = [&token[..name.start], &token[name.clone()], &token[name.end..]].map(Str::from);
            let (before, name, after) = (self.words(&before), self.token(&name, line), self.token(&after, line));
            LinkedExpression::Sequence(vec![before, LinkedExpression::NoSpace, name, LinkedExpression::NoSpace, after])
        } else if values::looks_like_a_file(token) {
            let remedy = "add it to the folder of --slots, or put the token in quotes if it is a word";
            self.reject(line, format!("no file of values is called `{token}`; {remedy}"))
        } else {
            self.words(token)
        }
    }

    fn tagged(&mut self, item: LinkedExpression, tag: &str, line: usize) -> LinkedExpression {
        let (name, value) = tag.split_once(['=', ':']).map_or((tag, None), |(name, value)| (name.trim(), Some(value)));
        let value = value.map(|value| tidy(value.trim_matches([' ', '"', '\''])));
        let plain = |c: char| !c.is_whitespace() && (!c.is_ascii_punctuation() || "_-".contains(c));
        let code = value.as_ref().is_some_and(|value| value.is_empty() || value.contains([';', '$', '=', '(']));
        // Detect a tag that was not closed, and so extends to the `}` of a later rule.
        let defines = |part: &str| part.trim_start().trim_start_matches("public").trim_start().starts_with('<');
        if tag.contains('{') && tag.split(';').skip(1).any(defines) {
            let place = self.files[self.file].place.on(line);
            self.diagnostics.add_error(place.error("this tag continues into other rules; close it with `}`"));
            return VOID;
        }
        match value {
            _ if name.is_empty() || !name.chars().all(plain) || code => {
                let place = self.files[self.file].place.on(line);
                self.diagnostics.note(&place, "ignored a tag that is not `{slot}`, `{slot=value}` or `{intent=name}`");
                item
            }
            Some(intent) if name == "intent" => {
                LinkedExpression::Sequence(vec![item, LinkedExpression::Label(PathLabel::Intent(intent))])
            }
            canonical => LinkedExpression::Slot(
                item.into(),
                self.out.slot_fills.number(SlotFill { slot: name.into(), canonical }),
            ),
        }
    }

    fn public(&self, file: usize, name: &str) -> Option<usize> {
        self.names[file].get(name).copied().filter(|&rule| file == self.file || self.out.rules[rule].public)
    }

    /// The rules that `name` may refer to. A rule of the current file hides imported ones.
    fn matching_rules(&self, name: &str) -> BTreeSet<usize> {
        if let Some(&own) = self.names[self.file].get(name) {
            return [own].into();
        }
        let file = &self.files[self.file];
        let (qualifier, name) = name.rsplit_once('.').map_or((None, name), |(grammar, name)| (Some(grammar), name));
        let imported = file.grammar.imports.iter().filter_map(|(import, _)| import.rsplit_once('.'));
        let imported = imported.filter(|&(grammar, rule)| {
            (rule == "*" || rule == name) && qualifier.is_none_or(|it| it == simple_name(grammar))
        });
        let grammars = imported.map(|(grammar, _)| grammar).chain(qualifier);
        grammars.filter_map(|grammar| self.public(*file.others.get(grammar)?, name)).collect()
    }

    fn reference(&mut self, name: &str, line: usize) -> LinkedExpression {
        match (name, &Vec::from_iter(self.matching_rules(name))[..]) {
            ("NULL", _) => LinkedExpression::Sequence(Vec::new()),
            ("VOID", _) => VOID,
            (_, &[rule]) => {
                self.out.rules[self.rule].uses.push(rule);
                LinkedExpression::Rule(rule)
            }
            (_, []) => {
                self.suggestions += 1;
                let known = || self.names[self.file].keys().collect::<BTreeSet<_>>();
                let near = (self.suggestions <= MAX_SUGGESTIONS).then(|| suggest(name, known()));
                let remedy = near.filter(|near| near.ends_with('?')).unwrap_or("define it or import it".into());
                self.reject(line, format!("<{name}> is not defined; {remedy}"))
            }
            _ => self.reject(line, format!("<{name}> is imported from several grammars; write <grammar.{name}>")),
        }
    }

    /// Chooses the rules in `asked`, or else the public rules that no other grammar uses.
    fn choose_roots(&mut self, asked: &[String]) -> Result<()> {
        let rules = &self.out.rules;
        let given = || (0..rules.len()).filter(|&rule| self.files[rules[rule].file].given);
        if let Some(name) = asked.iter().find(|&name| given().all(|rule| rules[rule].name != *name)) {
            let remedy = suggest(name, given().map(|rule| &rules[rule].name));
            return Err(Error::new(format!("no grammar has the rule `{name}`; {remedy}")));
        }
        let foreign = rules.iter().flat_map(|rule| rule.uses.iter().filter(|&&used| rules[used].file != rule.file));
        let parts: BTreeSet<&usize> = foreign.collect();
        for at in given() {
            let rule = &rules[at];
            if asked.is_empty() && rule.public && parts.contains(&at) {
                let name = &rule.name;
                self.diagnostics
                    .note(&rule.place, format!("<{name}> is part of another grammar, so it is not an intent"));
            } else if asked.is_empty() && rule.public || asked.iter().any(|name| rule.name == *name) {
                self.out.roots.push(at);
            }
        }
        Ok(())
    }

    /// Reads the value files that the roots use. Problems in used rules become errors, and those in unused rules become
    /// notes.
    fn read_values_and_report(&mut self) {
        let rules = &mut self.out.rules;
        let (mut used, mut open) = (vec![false; rules.len()], self.out.roots.clone());
        while let Some(rule) = open.pop() {
            if !std::mem::replace(&mut used[rule], true) {
                open.extend(&rules[rule].uses);
            }
        }
        let (mut lists, mut unused) = (BTreeSet::<u32>::new(), vec![Vec::new(); self.files.len()]);
        for (rule, used) in rules.iter_mut().zip(used) {
            let problems = std::mem::take(&mut rule.problems);
            if used {
                lists.extend(&rule.lists);
                self.diagnostics.add_error(problems);
            } else {
                self.diagnostics.notes.extend(problems.problems().iter().map(|it| format!("{it} (in an unused rule)")));
                unused[rule.file].push(format!("<{}> (line {})", rule.name, rule.place.line));
            }
        }
        for (file, unused) in self.files.iter().zip(unused).filter(|(file, unused)| file.given && !unused.is_empty()) {
            self.diagnostics.note(&file.place, format!("no intent uses {}", unused.join(", ")));
        }
        self.out.lists.resize(self.paths.items.len(), Vec::new());
        for list in lists {
            let read = values::read(&self.paths[list], self.diagnostics);
            self.out.lists[list as usize] = self.diagnostics.errors.keep(read).unwrap_or_default();
        }
    }
}
