//! Compiles the calls in expressions: filters, loops over lists, and lookups.

use minijinja::machinery::ast::{BinOpKind, CallArg, Expr as Ast};

use super::compile::{Compiled, Compiler, LOOPS, filter, test, text};
use super::program::{Index, Loop, LoopKind, Node};
use crate::Str;
use crate::error::suggest;

fn literal<'a>(argument: Option<&'a CallArg<'_>>) -> Option<&'a str> {
    match argument? {
        CallArg::Pos(Ast::Const(constant)) | CallArg::Kwarg("attribute", Ast::Const(constant)) => {
            constant.value.as_str()
        }
        _ => None,
    }
}

impl Compiler {
    pub(super) fn arguments(&mut self, arguments: &[CallArg<'_>]) -> Result<Vec<Node>, String> {
        let compile = |argument: &CallArg<'_>| match argument {
            CallArg::Pos(ast) => self.node(ast),
            _ => Err("this argument cannot have a name; give the arguments in order".into()),
        };
        arguments.iter().map(compile).collect()
    }

    /// Compiles `subject | name(arguments)`, `subject.name(arguments)` or `name(arguments)`.
    pub(super) fn call(&mut self, name: &str, subject: Option<&Ast<'_>>, arguments: &[CallArg<'_>]) -> Compiled {
        let kind = LOOPS.iter().find(|(known, _)| *known == name).map(|&(_, kind)| kind);
        match (name, subject, arguments, kind) {
            (_, Some(subject), [CallArg::Pos(body)], Some(kind)) => self.repeat(kind, subject, "it", body),
            (_, Some(subject), [CallArg::Kwarg(member, body)], Some(kind)) => self.repeat(kind, subject, member, body),
            (.., Some(_)) => Err(format!("`{name}` takes one expression; write it as `list | {name}(it.field)`")),
            ("draw", None, [CallArg::Pos(Ast::Var(slot))], _) => {
                (self.uses.random, self.locals_used.1) = (true, true);
                let at = self.slots.iter().position(|known| known == slot.id);
                at.map(Node::Draw)
                    .ok_or_else(|| format!("there is no slot `{}`; {}", slot.id, suggest(slot.id, &self.slots)))
            }
            ("dict", ..) => {
                let (mut bases, mut fields) =
                    (subject.map(|ast| self.node(ast)).transpose()?.into_iter().collect::<Vec<_>>(), Vec::new());
                for argument in arguments {
                    match argument {
                        CallArg::Kwarg(name, value) => fields.push((text(name), self.node(value)?)),
                        CallArg::Pos(base) | CallArg::PosSplat(base) | CallArg::KwargSplat(base) => {
                            bases.push(self.node(base)?)
                        }
                    }
                }
                self.object(bases, fields)
            }
            ("selectattr" | "rejectattr" | "map" | "sum" | "sort", Some(subject), _, _)
                if let Some(path) = literal(arguments.first()) =>
            {
                self.by_attribute(name, subject, path, &arguments[1..])
            }
            (_, None, ..) if let Some(lookup) = self.lookups.iter().find(|lookup| lookup.name == name) => {
                if arguments.len() > lookup.parameters {
                    return Err(format!("`{name}` takes {} arguments; remove the others", lookup.parameters));
                }
                (self.uses.lookup, self.locals_used.1) = (true, true);
                Ok(Node::Lookup(lookup.tool, self.arguments(arguments)?))
            }
            _ => {
                self.uses.random |= name == "random";
                let mut all: Vec<Node> = subject.map(|ast| self.node(ast)).transpose()?.into_iter().collect();
                all.extend(self.arguments(arguments)?);
                filter(name, all)
            }
        }
    }

    /// Compiles one of Jinja's own filters that name a field in quotes, such as `selectattr`.
    fn by_attribute(&mut self, name: &str, subject: &Ast<'_>, path: &str, rest: &[CallArg<'_>]) -> Compiled {
        let subject = self.node(subject)?;
        self.locals.push(Str::default());
        let argument = self.arguments(rest.get(1..).unwrap_or_default());
        self.locals.pop();
        let mut body = path.split('.').fold(Node::Local(0), |node, field| self.field(node, field));
        if let Some(name) = literal(rest.first()) {
            body = test(name, body, argument?.pop())?;
        } else if !rest.is_empty() {
            return Err(format!("`{name}` cannot take this argument; use `where`, `each` or `sort_by`"));
        }
        let (kind, body) = match name {
            "selectattr" => (LoopKind::Where, body),
            "rejectattr" => (LoopKind::Where, filter("not", vec![body])?),
            "sort" => (LoopKind::SortBy, body),
            _ => (LoopKind::Each, body),
        };
        let node = Node::Loop(Box::new(Loop { kind, subject, body, index: None }));
        if name == "sum" { filter(name, vec![node]) } else { Ok(node) }
    }

    fn repeat(&mut self, kind: LoopKind, subject: &Ast<'_>, member: &str, body: &Ast<'_>) -> Compiled {
        let subject = self.node(subject)?;
        self.locals.push(member.into());
        let mut index = Index::default();
        let searches = matches!(kind, LoopKind::Where | LoopKind::Find | LoopKind::Any);
        if searches && matches!(subject, Node::Collection(_)) {
            self.add_equalities(body, &mut index)?;
        }
        let body = self.node(body)?;
        self.locals.pop();
        Ok(Node::Loop(Box::new(Loop {
            kind,
            subject,
            body,
            index: Some(index).filter(|index| !index.keys.is_empty()),
        })))
    }

    /// Adds to `index` the parts of a search's condition that an index can answer.
    fn add_equalities(&mut self, condition: &Ast<'_>, index: &mut Index) -> Result<(), String> {
        let Ast::BinOp(operation) = condition else { return Ok(()) };
        let sides = [&operation.left, &operation.right];
        match operation.op {
            BinOpKind::ScAnd => return sides.into_iter().try_for_each(|side| self.add_equalities(side, index)),
            BinOpKind::Eq => {}
            _ => return Ok(()),
        }
        let (member, outer) = (1u128 << (self.locals.len() - 1).min(127), self.locals_used);
        let (mut key, mut wanted) = (None, None);
        for side in sides {
            self.locals_used = (0, false);
            let node = self.node(side)?;
            match self.locals_used {
                (locals, _) if locals & member == 0 => wanted = Some(node),
                (locals, false) if locals & (member - 1) == 0 => key = Some(node),
                _ => {}
            }
        }
        self.locals_used = outer;
        if let Some((key, wanted)) = key.zip(wanted) {
            index.keys.push(key);
            index.wanted.push(wanted);
        }
        Ok(())
    }
}
