//! Checks the structure of `src/`: a module imports only the modules that `lib.rs` declares above it, and the imports
//! among files form no cycle. An import of a re-exported item counts as an import of the file that defines the item.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

/// A path such as `nlg::pack`, as its segments. That of `lib.rs` is empty.
type RustPath = Vec<String>;
/// For each file, the files that it imports.
type Graph = BTreeMap<RustPath, BTreeSet<RustPath>>;

fn pattern(text: &str) -> Regex {
    Regex::new(text).unwrap()
}

static COMMENT_OR_LITERAL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r##"(?s)//[^\n]*|\br#".*?"#|\br"[^"]*"|"(\\.|[^"\\])*"|'(\\.|[^'\\])'"##));
static USE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\bpub(?:\([^)]*\))? )?\buse ([^;]+);"));
static INNER_GROUP: LazyLock<Regex> = LazyLock::new(|| pattern(r"((?:[A-Za-z0-9_]+::)*)\{([^{}]*)\}"));
static PATH: LazyLock<Regex> = LazyLock::new(|| pattern(r"\.?[A-Za-z_][A-Za-z0-9_]*(::[A-Za-z_][A-Za-z0-9_]*)*"));
static VISIBILITY: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bpub\(in [^)]*\)"));
static MOD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bmod ([a-z0-9_]+);"));

fn segments(path: &str) -> RustPath {
    path.split("::").map(String::from).collect()
}

/// The paths that one file names.
#[derive(Default)]
struct SourceFile {
    /// What its `use` declarations bring into scope, by name.
    in_scope: BTreeMap<String, RustPath>,
    /// Its private imports, and the paths in its code. A re-export is here only if the file also uses the item.
    used: BTreeSet<RustPath>,
}

impl SourceFile {
    fn parse(text: &str) -> Self {
        let code = COMMENT_OR_LITERAL.replace_all(text, "");
        let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let mut file = Self::default();
        for declaration in USE.captures_iter(code) {
            let mut list = declaration[2].to_owned();
            while let Some(group) = INNER_GROUP.captures(&list) {
                let members = group[2].split(',').map(str::trim).filter(|member| !member.is_empty());
                let flat: Vec<String> = members.map(|member| format!("{}{member}", &group[1])).collect();
                list = list.replacen(&group[0], &flat.join(","), 1);
            }
            for import in list.split(',') {
                let (path, alias) = import.split_once(" as ").map_or((import, None), |(path, to)| (path, Some(to)));
                let path = segments(path.trim_end_matches("::self"));
                file.in_scope.insert(alias.unwrap_or(path.last().unwrap()).into(), path.clone());
                file.used.extend(declaration.get(1).is_none().then_some(path));
            }
        }
        let code = USE.replace_all(code, "");
        let code = VISIBILITY.replace_all(&code, "");
        // A single name in lower case is mostly a variable.
        let is_item = |path: &&str| path.contains("::") || path.starts_with(char::is_uppercase);
        file.used.extend(PATH.find_iter(&code).map(|found| found.as_str()).filter(is_item).map(segments));
        file
    }
}

struct Crate(BTreeMap<RustPath, SourceFile>);

impl Crate {
    /// `files` has the text of each file, by its path below `src/`.
    fn parse(files: &[(String, String)]) -> Self {
        let module = |path: &str| {
            let names = path.trim_end_matches(".rs").split('/').filter(|name| !["mod", "lib"].contains(name));
            names.map(String::from).collect()
        };
        Self(files.iter().map(|(path, text)| (module(path), SourceFile::parse(text))).collect())
    }

    /// The file that defines what `path` names in `module`. For another crate's item, that is `module` itself.
    fn resolve(&self, module: &[String], path: &[String]) -> RustPath {
        let Some((first, rest)) = path.split_first() else { return module.into() };
        let child = [module, std::slice::from_ref(first)].concat();
        match (first.as_str(), self.0[module].in_scope.get(first)) {
            ("crate", _) => self.resolve(&[], rest),
            ("super", _) => self.resolve(&module[..module.len() - 1], rest),
            ("self", _) => self.resolve(module, rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            (_, Some(import)) if import[0] != *first => self.resolve(module, &[import, rest].concat()),
            _ => module.into(),
        }
    }

    fn graph(&self) -> Graph {
        let imports = |(module, file): (&RustPath, &SourceFile)| {
            let targets = file.used.iter().map(|path| self.resolve(module, path));
            (module.clone(), targets.filter(|target| target != module).collect())
        };
        self.0.iter().map(imports).collect()
    }
}

/// The imports of a module that `lib` declares below the importing one.
fn against_the_order(graph: &Graph, lib: &str) -> Vec<String> {
    let order: Vec<&str> = MOD.captures_iter(lib).map(|declared| declared.get(1).unwrap().as_str()).collect();
    let rank = |module: &RustPath| order.iter().position(|name| module.first().is_some_and(|top| top == name));
    let imports = graph.iter().flat_map(|(from, targets)| targets.iter().map(move |to| (from, to)));
    let wrong = imports.filter(|(from, to)| rank(from).is_some() && rank(to) > rank(from));
    wrong.map(|(from, to)| format!("{} imports {}", from.join("::"), to.join("::"))).collect()
}

/// Each group of files that import each other, directly or through other files.
fn cycles(graph: &Graph) -> Vec<String> {
    let reachable_from = |start| {
        let (mut reached, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(file) = pending.pop() {
            pending.extend(graph[file].iter().filter(|&next| reached.insert(next)));
        }
        (start, reached)
    };
    let reachable: BTreeMap<&RustPath, BTreeSet<&RustPath>> = graph.keys().map(reachable_from).collect();
    let group = |(file, reached): (&&RustPath, &BTreeSet<&RustPath>)| {
        let members = reached.iter().filter(|other| reachable[*other].contains(file));
        members.map(|member| member.join("::")).collect::<Vec<_>>().join(", ")
    };
    let groups: BTreeSet<String> = reachable.iter().map(group).filter(|group| !group.is_empty()).collect();
    groups.into_iter().collect()
}

#[test]
fn the_source_imports_in_order_and_without_cycles() {
    let src = Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join("src");
    let read = |name: String| (std::fs::read_to_string(src.join(&name)).unwrap().replace('\r', ""), name);
    let names = crate::support::files_below(&src).into_iter().filter(|name| name.ends_with(".rs"));
    let files: Vec<(String, String)> = names.map(read).map(|(text, name)| (name, text)).collect();
    let graph = Crate::parse(&files).graph();
    assert_eq!(against_the_order(&graph, &read("lib.rs".into()).0), [""; 0], "move the item to an earlier module");
    assert_eq!(cycles(&graph), [""; 0], "move what these files share into a file of its own");
}

#[test]
fn the_check_follows_re_exports_and_paths_in_code() {
    let lib = "mod low;\nmod high;\npub use high::Top;";
    let files = [
        ("lib.rs", lib),
        ("low.rs", "// crate::high::b::B\nfn f(_: crate::Top) { \"use crate::high::b::B;\"; }"),
        ("high/mod.rs", "mod a;\nmod b;\nmod c;\npub use {a::Top, b::B as Other, c::C};\npub struct Shared;"),
        ("high/a.rs", "use super::{Other, Shared};"),
        ("high/b.rs", "use crate::{high::{self, Shared}, low};\nfn g() { high::Top::new(); }"),
        ("high/c.rs", "use super::{Shared, Top};\npub(in crate::high) struct C;"),
    ];
    let graph = Crate::parse(&files.map(|(path, text)| (path.into(), text.into()))).graph();
    assert_eq!(against_the_order(&graph, lib), ["low imports high::a"]);
    assert_eq!(cycles(&graph), ["high::a, high::b, low"]);
}
