//! Writes a pack as YAML files: one for the core, and one for each service.

use std::fmt::Write;

use foldhash::HashMap;

use super::help::row_help;
use crate::io::yaml_quoting::{quoted, scalar};
use crate::nlg::pack::{FORMAT, Pack, PackRow};
use crate::schema::Schema;
use crate::{Result, Str};

/// A key with its templates and its child keys, in their original order.
#[derive(Default)]
struct KeyNode<'a> {
    leaves: Vec<KeyLeaf<'a>>,
    children: Vec<(&'a str, KeyNode<'a>)>,
    positions: HashMap<&'a str, usize>,
}

struct KeyLeaf<'a> {
    conditions: Vec<String>,
    text: &'a str,
    comment: Option<String>,
}

impl<'a> KeyNode<'a> {
    fn add(&mut self, path: &[&'a str], leaf: KeyLeaf<'a>) {
        let Some((first, rest)) = path.split_first() else { return self.leaves.push(leaf) };
        let at = *self.positions.entry(first).or_insert(self.children.len());
        if at == self.children.len() {
            self.children.push((first, Self::default()));
        }
        self.children[at].1.add(rest, leaf);
    }

    fn write(&self, indent: &str, out: &mut String) {
        let deeper = format!("{indent}  ");
        for (name, branch) in &self.children {
            if branch.children.is_empty() {
                write_leaves(&scalar(name), &branch.leaves, indent, out);
                continue;
            }
            let _ = writeln!(out, "{indent}{}:", scalar(name));
            if !branch.leaves.is_empty() {
                write_leaves("default", &branch.leaves, &deeper, out);
            }
            branch.write(&deeper, out);
        }
    }
}

fn write_leaves(name: &str, leaves: &[KeyLeaf<'_>], indent: &str, out: &mut String) {
    let single = matches!(leaves, [leaf] if leaf.conditions.is_empty());
    let _ = write!(out, "{indent}{name}:{}", if single { " " } else { "\n" });
    for leaf in leaves {
        let text = leaf
            .conditions
            .iter()
            .rev()
            .fold(quoted(leaf.text), |inner, condition| format!("{{{}: {inner}}}", scalar(condition)));
        let comment = leaf.comment.as_ref().map(|comment| format!("  # {comment}")).unwrap_or_default();
        let _ = writeln!(out, "{}{text}{comment}", if single { String::new() } else { format!("{indent}  - ") });
    }
}

fn path(row: &PackRow) -> Vec<&str> {
    let mut path: Vec<&str> = row.key.split('.').collect();
    match (&path[..], row.value()) {
        (["values", _, _], Some(value)) => path.insert(2, value),
        (["typing", _, _, _, ..], _) => path = row.key.splitn(3, '.').collect(),
        // A key and its default form are the same key, and a YAML file cannot name it twice.
        (["tasks", _, "default"] | ["slots", _, _, "default"], _) => _ = path.pop(),
        _ => {}
    }
    path
}

impl Pack {
    /// The names and contents of the pack's files. Each blank row gets its help text as a comment.
    pub fn to_files(&self, schema: &Schema) -> Result<Vec<(String, String)>> {
        let blanks: Vec<PackRow> = self.rows.iter().filter(|row| row.is_blank()).cloned().collect();
        let mut help = if blanks.is_empty() { Vec::new() } else { row_help(self, &blanks, schema)? }.into_iter();
        let mut files: Vec<(Option<&Str>, KeyNode<'_>)> = vec![(None, KeyNode::default())];
        for row in &self.rows {
            let at = files.iter().position(|(service, _)| *service == row.service.as_ref()).unwrap_or(files.len());
            files.extend((at == files.len()).then(|| (row.service.as_ref(), KeyNode::default())));
            let (path, mut conditions) = (path(row), row.condition_lines());
            if path.len() == 4 && path[0] == "values" {
                conditions.retain(|condition| !condition.starts_with('='));
            }
            let help = row.is_blank().then(|| help.next()).flatten();
            let comment = help.map(|help| match help.example.as_str() {
                "" => help.meaning + &help.advice,
                example => format!("{}{} English: {example}", help.meaning, help.advice),
            });
            files[at].1.add(&path, KeyLeaf { conditions, text: &row.text, comment });
        }
        let mut written: Vec<(String, String)> = Vec::new();
        for (service, root) in files {
            let mut text = format!("format: {FORMAT}\nlanguage: {}\n", scalar(&self.language));
            text.extend(service.map(|service| format!("service: {}\n", scalar(service))));
            root.write("", &mut text);
            let mut name =
                service.map_or("core".into(), |name| name.replace(|c: char| !c.is_alphanumeric(), "_")) + ".yaml";
            while written.iter().any(|(taken, _)| taken.to_lowercase() == name.to_lowercase()) {
                name.insert(0, '_');
            }
            written.push((name, text));
        }
        Ok(written)
    }
}
