//! The compiled form of a stateful service: its records, its expressions, and what each call does.

use std::fmt;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;

use super::filters::{Filter, Operator};
use super::json::Json;
use crate::random::Rng;
use crate::{Place, Str};

/// Draws a value of a slot.
pub(crate) type Sampler = Arc<dyn Fn(&mut Rng) -> Json + Send + Sync>;

/// Everything that calls of one service need. Slots and tools are named by their positions in the schema.
#[derive(Clone, Default)]
pub(crate) struct Program {
    pub collections: Vec<Collection>,
    /// The collection that holds the customers.
    pub users: Option<usize>,
    pub today: Json,
    /// The expressions under `let`, of the service and of all its intents.
    pub definitions: Vec<Expr>,
    /// By slot, how the assistant computes the value, if nobody says it.
    pub computed: Vec<Option<Expr>>,
    /// By slot, what `draw(slot)` calls.
    pub samplers: Vec<Sampler>,
    /// By intent.
    pub tools: Vec<Tool>,
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.collections.iter().map(|collection| &collection.name)).finish()
    }
}

/// Records of one kind, as an object from keys to records.
#[derive(Clone)]
pub(crate) struct Collection {
    pub name: Str,
    pub records: Json,
}

/// What a call of an intent does.
#[derive(Clone, Default)]
pub(crate) struct Tool {
    /// Its parameters, each with its default. A required parameter has none.
    pub parameters: Vec<(usize, Option<Json>)>,
    /// The parameters that the assistant computes in a way that holds only for this intent.
    pub computed: Vec<(usize, Expr)>,
    pub rules: Vec<Rule>,
    pub effects: Vec<Effect>,
    pub returns: Expr,
    /// The definitions that are evaluated before the effects, because something uses them afterwards.
    pub definitions: u128,
    /// Whether a call draws random values.
    pub random: bool,
}

/// A precondition of a call.
#[derive(Clone)]
pub(crate) struct Rule {
    pub name: Str,
    pub condition: Expr,
    /// What the service returns if the condition is false. Without it, only the assistant applies the rule.
    pub error: Option<Expr>,
}

/// One statement under `effects`.
#[derive(Clone)]
pub(crate) enum Effect {
    /// Sets a field of an object, or deletes it. The operator is that of `+=` or `-=`.
    Set {
        object: Expr,
        field: Expr,
        operator: Option<Operator>,
        value: Option<Box<Expr>>,
    },
    /// Defines a local variable for the statements after it.
    Define(Expr),
    If(Expr, Vec<Effect>),
    For(Expr, Vec<Effect>),
}

/// A compiled expression.
#[derive(Clone, Default)]
pub(crate) struct Expr {
    pub(super) node: Node,
    pub uses: Uses,
    pub place: Place,
}

impl fmt::Debug for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the expression at {}", self.place)
    }
}

/// What an expression depends on, directly or through definitions. Sets are bits, by position.
#[derive(Clone, Debug, Default)]
pub(crate) struct Uses {
    pub slots: u128,
    pub definitions: u128,
    pub collections: u128,
    /// Each `collection[slot]` in it. This tells which parameter of a lookup is the key of a record.
    pub keys: Vec<(usize, usize)>,
    pub user: bool,
    pub random: bool,
    /// Whether it calls a lookup.
    pub lookup: bool,
    /// How deep its evaluation nests.
    pub(super) depth: usize,
}

impl Uses {
    /// Whether the expression depends only on its local variables.
    pub fn is_empty(&self) -> bool {
        self.slots | self.definitions | self.collections == 0 && !(self.user || self.random || self.lookup)
    }

    pub fn add(&mut self, other: &Self) {
        self.slots |= other.slots;
        self.definitions |= other.definitions;
        self.collections |= other.collections;
        let new: Vec<_> = other.keys.iter().filter(|key| !self.keys.contains(key)).collect();
        self.keys.extend(new);
        self.user |= other.user;
        self.random |= other.random;
        self.lookup |= other.lookup;
    }
}

#[derive(Clone)]
pub(super) enum Node {
    Constant(Json),
    /// A local variable, counted from the innermost.
    Local(usize),
    Slot(usize),
    Definition(usize),
    Collection(usize),
    User,
    Today,
    Refusal,
    /// `object.field`, `object[field]` or `list[position]`.
    Get(Box<[Node; 2]>),
    Binary(Operator, Box<[Node; 2]>),
    And(Box<[Node; 2]>),
    Or(Box<[Node; 2]>),
    If(Box<[Node; 3]>),
    List(Vec<Node>),
    /// A filter, with the value before the `|` as its first argument.
    Filter(&'static Filter, Vec<Node>),
    Loop(Box<Loop>),
    /// A call of another intent, which is a lookup.
    Lookup(usize, Vec<Node>),
    Draw(usize),
}

impl Default for Node {
    fn default() -> Self {
        Self::Constant(Json::Null)
    }
}

/// A filter that evaluates `body` for each member of `subject`.
#[derive(Clone)]
pub(super) struct Loop {
    pub kind: LoopKind,
    pub subject: Node,
    pub body: Node,
    pub index: Option<Index>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LoopKind {
    Where,
    Find,
    Each,
    Any,
    All,
    SortBy,
}

/// A hash index that a search of a collection uses if its condition has parts of the form
/// `key == wanted`, where `key` depends only on the record and `wanted` does not depend on it.
#[derive(Clone, Default)]
pub(super) struct Index {
    pub keys: Vec<Node>,
    pub wanted: Vec<Node>,
    /// From the hash of the keys to the positions of the records. It is built at the first search.
    pub table: OnceLock<HashMap<u64, Vec<usize>>>,
}
