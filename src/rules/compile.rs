//! Compiles expressions, and resolves the names in them.

use std::collections::BTreeMap;

use foldhash::HashSet;
use minijinja::machinery::ast::{self, BinOpKind, CompareOpKind, Expr as Ast};
use minijinja::machinery::parse_expr;
use minijinja::value::ValueKind;

use super::filters::{self, FILTERS, Operator};
use super::json::{Json, decimal};
use super::program::{Expr, LoopKind, Node, Uses};
use crate::error::suggest;
use crate::io::MAX_TEXT;
use crate::io::yaml::{self, Scalar};
use crate::{Place, Result, Str};

/// How deep an expression may nest, counting the definitions that it uses.
const MAX_DEPTH: usize = 64;
/// The most definitions that one service may have.
const MAX_DEFINITIONS: usize = 128;

pub(super) const LOOPS: [(&str, LoopKind); 6] = [
    ("where", LoopKind::Where),
    ("find", LoopKind::Find),
    ("each", LoopKind::Each),
    ("any", LoopKind::Any),
    ("all", LoopKind::All),
    ("sort_by", LoopKind::SortBy),
];

/// A lookup that expressions may call as a function.
pub(crate) struct Signature {
    pub name: Str,
    pub tool: usize,
    pub parameters: usize,
}

/// The names that are in scope, and what the expressions so far have used.
#[derive(Default)]
pub(crate) struct Compiler {
    pub slots: Vec<Str>,
    pub collections: Vec<Str>,
    pub users: Option<usize>,
    pub lookups: Vec<Signature>,
    pub definitions: Vec<Expr>,
    /// The definitions that are in scope, with their positions.
    pub defined: Vec<(Str, usize)>,
    /// The fields that expressions read, each with the first place that does.
    pub fields_read: BTreeMap<Str, Place>,
    /// The fields that expressions create.
    pub fields_written: HashSet<Str>,
    pub(super) locals: Vec<Str>,
    /// The locals that the part being compiled uses, as bits, and whether it uses any other name.
    pub(super) locals_used: (u128, bool),
    pub(super) uses: Uses,
    depth: usize,
    place: Place,
}

pub(super) type Compiled = Result<Node, String>;

pub(super) fn filter(name: &str, arguments: Vec<Node>) -> Compiled {
    let Some(filter) = filters::named(name) else {
        let known = FILTERS.iter().map(|filter| filter.name).chain(LOOPS.map(|(name, _)| name));
        return Err(format!("there is no filter or function `{name}`; {}", suggest(name, known)));
    };
    match filter.arguments.contains(&arguments.len()) {
        true => Ok(Node::Filter(filter, arguments)),
        false => Err(format!("`{name}` has the wrong number of arguments; write it as `{}`", filter.usage)),
    }
}

fn binary(operator: Operator, left: Node, right: Node) -> Node {
    Node::Binary(operator, Box::new([left, right]))
}

pub(super) fn text(text: &str) -> Node {
    Node::Constant(text.into())
}

/// Applies a Jinja test, such as `none` or `eq`.
pub(super) fn test(name: &str, subject: Node, argument: Option<Node>) -> Compiled {
    let operator = match name {
        "none" | "undefined" => return Ok(binary(Operator::Equal, subject, Node::default())),
        "defined" => return Ok(binary(Operator::NotEqual, subject, Node::default())),
        "eq" | "equalto" | "==" => Operator::Equal,
        "ne" | "!=" => Operator::NotEqual,
        "lt" | "<" => Operator::Less,
        "le" | "<=" => Operator::AtMost,
        "gt" | ">" => Operator::Greater,
        "ge" | ">=" => Operator::AtLeast,
        "in" => Operator::In,
        _ => return Err(format!("there is no test `{name}`; use none, defined, eq, ne, lt, le, gt, ge or in")),
    };
    Ok(binary(operator, subject, argument.ok_or_else(|| format!("the test `{name}` needs a value; add one"))?))
}

fn parse(source: &str) -> Result<Ast<'_>, String> {
    if source.len() > 4 * MAX_TEXT {
        return Err("the expression is too long; move parts of it under `let`".into());
    }
    parse_expr(source).map_err(|error| {
        let cause = error.detail().unwrap_or("syntax error");
        format!("`{source}` is no expression ({cause}); correct it, and put a text in single quotes")
    })
}

impl Compiler {
    fn finish(&mut self, place: Place, locals: &[&str], compile: impl FnOnce(&mut Self) -> Compiled) -> Result<Expr> {
        let outer = self.locals.len();
        self.locals.extend(locals.iter().map(Str::new));
        (self.place, self.uses, self.depth) = (place.clone(), Uses::default(), 0);
        let node = compile(self);
        self.locals.truncate(outer);
        Ok(Expr { node: node.map_err(|why| place.error(why))?, uses: std::mem::take(&mut self.uses), place })
    }

    /// Compiles an expression in which `locals` are defined.
    pub fn expression(&mut self, source: &str, place: Place, locals: &[&str]) -> Result<Expr> {
        self.finish(place, locals, |compiler| compiler.node(&parse(source)?))
    }

    /// Compiles an expression, or a YAML list or mapping of expressions.
    pub fn value(&mut self, source: &yaml::Node, file: &Place, locals: &[&str]) -> Result<Expr> {
        self.finish(file.on(source.line()), locals, |compiler| {
            compiler.tree(source, &|compiler, source| compiler.node(&parse(source)?))
        })
    }

    /// Compiles a text with `{{ expressions }}` in it, or a YAML list or mapping of such texts.
    /// Inside a mapping, a number, `true` and `false` keep their JSON type.
    pub fn template(&mut self, source: &yaml::Node, file: &Place) -> Result<Expr> {
        let nested = !matches!(source, yaml::Node::Text(_));
        self.finish(file.on(source.line()), &[], |compiler| {
            compiler.tree(source, &|compiler, mut rest| {
                if nested && let Ok(plain @ (Json::Number(_) | Json::Bool(_) | Json::Null)) = serde_json::from_str(rest)
                {
                    return Ok(Node::Constant(plain));
                }
                let mut parts = Vec::new();
                while let Some((before, after)) = rest.split_once("{{") {
                    let (inside, after) = after.split_once("}}").ok_or("a `{{` is not closed; add `}}`")?;
                    parts.extend([text(before), compiler.node(&parse(inside)?)?]);
                    rest = after;
                }
                parts.push(text(rest));
                filter("join", vec![Node::List(parts), text("")])
            })
        })
    }

    fn tree(&mut self, source: &yaml::Node, leaf: &dyn Fn(&mut Self, &str) -> Compiled) -> Compiled {
        match source {
            yaml::Node::Text(scalar) => leaf(self, &scalar.text),
            yaml::Node::List(members) => {
                members.iter().map(|member| self.tree(member, leaf)).collect::<Result<_, _>>().map(Node::List)
            }
            yaml::Node::Map(fields) => {
                let fields = fields.iter().map(|(name, value)| Ok((text(&name.text), self.tree(value, leaf)?)));
                let fields = fields.collect::<Result<_, String>>()?;
                self.object(Vec::new(), fields)
            }
        }
    }

    /// An object with the fields of `bases`, and then `fields`.
    pub(super) fn object(&mut self, mut bases: Vec<Node>, fields: Vec<(Node, Node)>) -> Compiled {
        for (name, _) in &fields {
            self.note_written(name);
        }
        bases.push(Node::List(fields.into_iter().map(|(name, value)| Node::List(vec![name, value])).collect()));
        filter("dict", bases)
    }

    pub(super) fn note_written(&mut self, field: &Node) {
        if let Node::Constant(Json::Text(name)) = field {
            self.fields_written.insert(name.clone());
        }
    }

    /// Adds the definitions under a `let`. Each may use those before it.
    pub fn define(&mut self, definitions: &[(Scalar, yaml::Node)], file: &Place) -> Result<()> {
        for (name, source) in definitions {
            let place = file.on(name.line);
            if self.collections.iter().any(|known| *known == name.text) || name.text == "user" {
                return Err(place.error(format!("`{}` names records already; choose another name", name.text)));
            }
            if self.definitions.len() == MAX_DEFINITIONS {
                return Err(place.error(format!("a service may have {MAX_DEFINITIONS} definitions; split it")));
            }
            let expression = self.value(source, file, &[])?;
            self.defined.push((name.text.as_str().into(), self.definitions.len()));
            self.definitions.push(expression);
        }
        Ok(())
    }

    fn variable(&mut self, name: &str) -> Compiled {
        if let Some(at) = self.locals.iter().rposition(|known| known == name) {
            self.locals_used.0 |= 1 << at.min(127);
            return Ok(Node::Local(self.locals.len() - 1 - at));
        }
        self.locals_used.1 = true;
        if let Some(&(_, at)) = self.defined.iter().rfind(|(known, _)| known == name) {
            let uses = &self.definitions[at].uses;
            self.uses.add(uses);
            self.uses.definitions |= 1 << at;
            self.uses.depth = self.uses.depth.max(self.depth + uses.depth);
            Ok(Node::Definition(at))
        } else if let Some(at) = self.collections.iter().position(|known| known == name) {
            self.uses.collections |= 1 << at;
            Ok(Node::Collection(at))
        } else if let ("user", Some(users)) = (name, self.users) {
            self.uses.collections |= 1 << users;
            self.uses.user = true;
            Ok(Node::User)
        } else if let Some(at) = self.slots.iter().position(|known| known == name) {
            self.uses.slots |= 1 << at;
            Ok(Node::Slot(at))
        } else if name == "today" {
            Ok(Node::Today)
        } else if name == "refusal" {
            self.fields_written.extend(["intent".into(), "reason".into()]);
            Ok(Node::Refusal)
        } else {
            let defined = self.defined.iter().map(|(name, _)| name);
            let known = self.locals.iter().chain(defined).chain(&self.collections).chain(&self.slots);
            Err(format!("`{name}` names nothing here; put a text in single quotes, or {}", suggest(name, known)))
        }
    }

    pub(super) fn field(&mut self, subject: Node, name: &str) -> Node {
        self.fields_read.entry(name.into()).or_insert_with(|| self.place.clone());
        Node::Get(Box::new([subject, text(name)]))
    }

    fn optional(&mut self, ast: Option<&Ast<'_>>) -> Compiled {
        ast.map_or_else(|| Ok(Node::default()), |ast| self.node(ast))
    }

    fn nodes(&mut self, asts: &[Ast<'_>]) -> Result<Vec<Node>, String> {
        asts.iter().map(|ast| self.node(ast)).collect()
    }

    pub(super) fn node(&mut self, ast: &Ast<'_>) -> Compiled {
        self.depth += 1;
        self.uses.depth = self.uses.depth.max(self.depth);
        let node = if self.depth <= MAX_DEPTH { self.translate(ast)? } else { Node::default() };
        self.depth -= 1;
        if self.uses.depth > MAX_DEPTH {
            return Err(format!("the expression and its definitions nest more than {MAX_DEPTH} deep; simplify it"));
        }
        Ok(node)
    }

    fn translate(&mut self, ast: &Ast<'_>) -> Compiled {
        Ok(match ast {
            Ast::Var(variable) => self.variable(variable.id)?,
            Ast::Const(constant) => Node::Constant(match (constant.value.kind(), constant.value.to_string()) {
                (ValueKind::String, text) => text.as_str().into(),
                (ValueKind::Bool, _) => Json::Bool(constant.value.is_true()),
                (ValueKind::Number, digits) => {
                    let number = digits.parse().ok().or_else(|| decimal(digits.parse().ok()?));
                    Json::Number(number.ok_or("a number has more than 28 digits; shorten it")?)
                }
                _ => Json::Null,
            }),
            Ast::GetAttr(get) => self.node(&get.expr).map(|subject| self.field(subject, get.name))?,
            Ast::GetItem(get) => {
                let parts = [self.node(&get.expr)?, self.node(&get.subscript_expr)?];
                if let [Node::Collection(collection), Node::Slot(slot)] = parts {
                    self.uses.keys.push((collection, slot));
                }
                Node::Get(Box::new(parts))
            }
            Ast::Slice(slice) if slice.step.is_some() => return Err("a slice cannot have a step; remove it".into()),
            Ast::Slice(slice) => {
                let (start, stop) = (self.optional(slice.start.as_ref())?, self.optional(slice.stop.as_ref())?);
                filter("slice", vec![self.node(&slice.expr)?, start, stop])?
            }
            Ast::UnaryOp(unary) => match (&unary.op, self.node(&unary.expr)?) {
                (ast::UnaryOpKind::Not, operand) => filter("not", vec![operand])?,
                (ast::UnaryOpKind::Neg, operand) => binary(Operator::Subtract, Node::Constant(0.into()), operand),
            },
            Ast::BinOp(operation) => {
                let operands = Box::new([self.node(&operation.left)?, self.node(&operation.right)?]);
                let operator = match operation.op {
                    BinOpKind::ScAnd => return Ok(Node::And(operands)),
                    BinOpKind::ScOr => return Ok(Node::Or(operands)),
                    BinOpKind::Pow => return Err("`**` is not supported; multiply instead".into()),
                    BinOpKind::Eq => Operator::Equal,
                    BinOpKind::Ne => Operator::NotEqual,
                    BinOpKind::Lt => Operator::Less,
                    BinOpKind::Lte => Operator::AtMost,
                    BinOpKind::Gt => Operator::Greater,
                    BinOpKind::Gte => Operator::AtLeast,
                    BinOpKind::In => Operator::In,
                    BinOpKind::Add => Operator::Add,
                    BinOpKind::Sub => Operator::Subtract,
                    BinOpKind::Mul => Operator::Multiply,
                    BinOpKind::Div => Operator::Divide,
                    BinOpKind::FloorDiv => Operator::FloorDivide,
                    BinOpKind::Rem => Operator::Remainder,
                    BinOpKind::Concat => Operator::Concatenate,
                };
                Node::Binary(operator, operands)
            }
            Ast::Compare(chain) => {
                let (mut all, mut left) = (Node::Constant(Json::Bool(true)), self.node(&chain.expr)?);
                for link in &chain.ops {
                    let right = self.node(&link.expr)?;
                    let name = match link.op {
                        CompareOpKind::Eq => "eq",
                        CompareOpKind::Ne => "ne",
                        CompareOpKind::Lt => "lt",
                        CompareOpKind::Lte => "le",
                        CompareOpKind::Gt => "gt",
                        CompareOpKind::Gte => "ge",
                        CompareOpKind::In | CompareOpKind::NotIn => "in",
                    };
                    let holds = test(name, std::mem::replace(&mut left, right.clone()), Some(right))?;
                    let holds =
                        if matches!(link.op, CompareOpKind::NotIn) { filter("not", vec![holds])? } else { holds };
                    all = Node::And(Box::new([all, holds]));
                }
                all
            }
            Ast::IfExpr(choice) => Node::If(Box::new([
                self.node(&choice.test_expr)?,
                self.node(&choice.true_expr)?,
                self.optional(choice.false_expr.as_ref())?,
            ])),
            Ast::List(list) => Node::List(self.nodes(&list.items)?),
            Ast::Tuple(list) => Node::List(self.nodes(&list.items)?),
            Ast::Map(map) => {
                let fields = self.nodes(&map.keys)?.into_iter().zip(self.nodes(&map.values)?).collect();
                self.object(Vec::new(), fields)?
            }
            Ast::Test(applied) => test(applied.name, self.node(&applied.expr)?, self.arguments(&applied.args)?.pop())?,
            Ast::Filter(applied) => self.call(applied.name, applied.expr.as_ref(), &applied.args)?,
            Ast::Call(call) => match &call.expr {
                Ast::Var(function) => self.call(function.id, None, &call.args)?,
                Ast::GetAttr(method) => self.call(method.name, Some(&method.expr), &call.args)?,
                _ => return Err("only a filter or a lookup can be called; remove the brackets".into()),
            },
        })
    }
}
