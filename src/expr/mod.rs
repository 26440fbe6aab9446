//! CEL expressions over objects. No other module uses the `cel` crate.

mod functions;
mod value;

use std::sync::{Arc, LazyLock, OnceLock};

use cel::common::types::{CelInt, CelString};
use cel::common::value::CowVal;
use cel::context::VariableResolver;
use cel::parser::PrattParser;
use cel::{Context, Env, IdedExpr, Value, extensions};

use crate::document::Node;
use value::{Lookup, Map};

/// Far more than a real expression needs, so that a runaway one fails instead of hanging.
const MAX_ITERATIONS: u64 = 1_000_000;

/// The Pratt parser is many times faster than the default one, but does not know these.
const EXTENSION_MACROS: [&str; 7] = ["bind", "block", "greatest", "least", "sortBy", "optMap", "optFlatMap"];

static ENV: LazyLock<Arc<Env>> = LazyLock::new(|| {
    let mut env = Env::stdlib().with_optional_support(true);
    env.set_options(cel::RuntimeOptions::default().with_max_iterations(MAX_ITERATIONS));
    let libraries = [
        extensions::strings,
        extensions::lists,
        extensions::sets,
        extensions::math,
        extensions::bindings,
        functions::declare,
    ];
    libraries.into_iter().try_for_each(|library| env.add_extension(library)).expect("no function is declared twice");
    Arc::new(env)
});

/// Builds the environment ahead of the first expression.
pub fn prepare() {
    LazyLock::force(&ENV);
}

/// Compiled when it is first run.
#[derive(Debug)]
pub struct Expression {
    source: String,
    program: OnceLock<Result<IdedExpr, String>>,
}

/// What an expression can see.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub this: Node<'a>,
    pub now: i64,
    pub cluster: Node<'a>,
    pub variables: &'a [(String, String)],
    /// Objects of earlier clauses, by their `as` names.
    pub named: &'a [(&'a str, Node<'a>)],
    pub objects: &'a (dyn Fn(&str) -> Vec<Node<'a>> + Sync),
}

impl Expression {
    pub fn as_str(&self) -> &str {
        &self.source
    }

    fn program(&self) -> Result<&IdedExpr, String> {
        let compile = || {
            let parsed = if EXTENSION_MACROS.iter().any(|name| self.source.contains(name)) {
                ENV.parser().parse(&self.source)
            } else {
                PrattParser::new().enable_optional_syntax(true).parse(&self.source)
            };
            parsed.map_err(|error| error.to_string())
        };
        self.program.get_or_init(compile).as_ref().map_err(String::clone)
    }

    /// Whether it is well formed.
    pub fn check(&self) -> Result<(), String> {
        self.program().map(drop)
    }

    pub fn reads(&self, variable: &str) -> bool {
        self.source.contains(variable)
            && self.program().is_ok_and(|program| program.references().has_variable(variable))
    }

    fn run(&self, scope: &Scope) -> Result<Value, String> {
        let mut context = Context::with_env(ENV.clone());
        context.set_variable_resolver(scope);
        context.resolve(self.program()?).map_err(|error| error.to_string())
    }

    pub fn is_true(&self, scope: &Scope) -> Result<bool, String> {
        match self.run(scope)? {
            Value::Bool(value) => Ok(value),
            other => Err(format!("expected true or false, found a value of type {}", other.type_of())),
        }
    }

    /// The value as it prints in a title.
    pub fn text(&self, scope: &Scope) -> Result<String, String> {
        self.run(scope).and_then(|value| print(&value))
    }
}

fn print(value: &Value) -> Result<String, String> {
    Ok(match value {
        Value::String(text) => text.to_string(),
        Value::Int(number) => number.to_string(),
        Value::UInt(number) => number.to_string(),
        Value::Float(number) => number.to_string(),
        Value::Bool(value) => value.to_string(),
        Value::List(items) => items.iter().map(print).collect::<Result<Vec<_>, _>>()?.join(", "),
        other => {
            return Err(format!(
                "expected text, a number or a list of them, found a value of type {}",
                other.type_of()
            ));
        }
    })
}

impl<'de> serde::Deserialize<'de> for Expression {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|source| Self { source, program: OnceLock::new() })
    }
}

impl VariableResolver for Scope<'_> {
    fn resolve<'b>(&'b self, variable: &str) -> Option<CowVal<'b, 'b>> {
        Some(match variable {
            "self" => CowVal::Owned(value::of(self.this)),
            "cluster" => CowVal::Owned(value::of(self.cluster)),
            "now" => CowVal::owned(CelInt::from(self.now)),
            "vars" => CowVal::owned(Map::new(Lookup::Variables(self.variables))),
            "objects" => CowVal::owned(Map::new(Lookup::Objects(self))),
            _ => CowVal::Owned(value::of(self.named.iter().find(|(name, _)| *name == variable)?.1)),
        })
    }
}

impl value::Kinds for Scope<'_> {
    fn of_kind(&self, kind: &CelString) -> Vec<Node<'_>> {
        (self.objects)(kind.inner())
    }
}
