//! Shows a document to CEL without copying it: a field is read when the expression asks for it.

use std::sync::{Arc, OnceLock};

use cel::ExecutionError;
use cel::common::traits::{Container, Indexer, Iterable, Iterator as CelIterator, Sizer};
use cel::common::types::{CelBool, CelDouble, CelInt, CelList, CelNull, CelString, CelUInt, MAP_TYPE, Type};
use cel::common::value::{CowVal, Val};

use crate::document::{Node, Scalar};

pub fn of<'a>(node: Node<'a>) -> Box<dyn Val + 'a> {
    match node.scalar() {
        None if node.is_list() => list(node.children()),
        None => Box::new(Map::new(Lookup::Fields(node))),
        Some(Scalar::Null) => Box::new(CelNull),
        Some(Scalar::Bool(value)) => Box::new(CelBool::from(value)),
        Some(Scalar::Text(text)) => Box::new(CelString::from(text)),
        Some(Scalar::Number(number)) => match (number.as_i64(), number.as_u64()) {
            (Some(number), _) => Box::new(CelInt::from(number)),
            (_, Some(number)) => Box::new(CelUInt::from(number)),
            _ => Box::new(CelDouble::from(number.as_f64().unwrap_or(f64::NAN))),
        },
    }
}

fn list<'a>(nodes: impl IntoIterator<Item = Node<'a>>) -> Box<dyn Val + 'a> {
    Box::new(CelList::from(nodes.into_iter().map(of).collect::<Vec<_>>()))
}

pub trait Kinds: Sync {
    fn of_kind(&self, kind: &CelString) -> Vec<Node<'_>>;
}

#[derive(Clone, Copy)]
pub enum Lookup<'a> {
    Fields(Node<'a>),
    Variables(&'a [(String, String)]),
    Objects(&'a dyn Kinds),
}

pub struct Map<'a> {
    lookup: Lookup<'a>,
    keys: OnceLock<Vec<CelString<'static>>>,
}

impl<'a> Map<'a> {
    pub fn new(lookup: Lookup<'a>) -> Self {
        Self { lookup, keys: OnceLock::new() }
    }

    fn keys(&self) -> &[CelString<'static>] {
        self.keys.get_or_init(|| match self.lookup {
            Lookup::Fields(node) => {
                node.children().filter(|field| !field.is_null()).map(|field| field.key().into_owned().into()).collect()
            }
            Lookup::Variables(variables) => variables.iter().map(|(name, _)| name.clone().into()).collect(),
            Lookup::Objects(_) => Vec::new(),
        })
    }

    fn value(&self, key: &dyn Val) -> Result<Box<dyn Val + 'a>, ExecutionError> {
        let missing = |key: &str| ExecutionError::NoSuchKey(Arc::new(key.to_owned()));
        let key = key.downcast_ref::<CelString>().ok_or_else(|| missing("a key that is not text"))?;
        let value = match self.lookup {
            Lookup::Fields(node) => node.get(key.inner()).map(of),
            Lookup::Variables(variables) => {
                let found = variables.iter().find(|(name, _)| name == key.inner());
                found.map(|(_, value)| Box::new(CelString::from(value.as_str())) as _)
            }
            Lookup::Objects(kinds) => Some(list(kinds.of_kind(key))),
        };
        value.ok_or_else(|| missing(key.inner()))
    }
}

impl std::fmt::Debug for Map<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("map")
    }
}

impl Val for Map<'_> {
    fn get_type(&self) -> &Type {
        Self::cel_type()
    }

    fn cel_type() -> &'static Type {
        static TYPE: Type = MAP_TYPE;
        &TYPE
    }

    fn as_container(&self) -> Option<&dyn Container> {
        Some(self)
    }

    fn as_indexer<'b, 'v>(&'b self) -> Option<&'b (dyn Indexer + 'v)>
    where
        Self: 'v,
    {
        Some(self)
    }

    fn as_iterable<'b, 'v>(&'b self) -> Option<&'b (dyn Iterable + 'v)>
    where
        Self: 'v,
    {
        Some(self)
    }

    fn as_sizer(&self) -> Option<&dyn Sizer> {
        Some(self)
    }

    fn equals(&self, other: &dyn Val) -> bool {
        other.get_type().kind() == self.get_type().kind() && to_json(self) == to_json(other)
    }

    fn clone_as_boxed<'v>(&self) -> Box<dyn Val + 'v>
    where
        Self: 'v,
    {
        Box::new(Self::new(self.lookup))
    }
}

impl Container for Map<'_> {
    fn contains(&self, key: &dyn Val) -> Result<bool, ExecutionError> {
        Ok(self.value(key).is_ok())
    }
}

impl Indexer for Map<'_> {
    fn get<'b, 'v>(&'b self, key: &dyn Val) -> Result<CowVal<'b, 'v>, ExecutionError>
    where
        Self: 'v,
    {
        self.value(key).map(CowVal::Owned)
    }

    fn steal<'v>(self: Box<Self>, key: &dyn Val) -> Result<Box<dyn Val + 'v>, ExecutionError>
    where
        Self: 'v,
    {
        self.value(key).map(|value| value as _)
    }
}

impl Sizer for Map<'_> {
    fn size(&self) -> CelInt {
        CelInt::from(self.keys().len() as i64)
    }
}

impl Iterable for Map<'_> {
    fn iter<'b, 'v>(&'b self) -> Box<dyn CelIterator<'b, 'v> + 'b>
    where
        Self: 'v,
    {
        Box::new(Keys(self.keys().iter()))
    }
}

struct Keys<'b>(std::slice::Iter<'b, CelString<'static>>);

impl<'b, 'v> CelIterator<'b, 'v> for Keys<'b> {
    fn next(&mut self) -> Option<&'b (dyn Val + 'v)> {
        self.0.next().map(|key| key as _)
    }
}

/// Any CEL value, whether it is ours or a literal of the expression.
pub fn to_json(value: &dyn Val) -> serde_json::Value {
    let Some(iterable) = value.as_iterable() else {
        return match cel::Value::try_from(value) {
            Ok(cel::Value::String(text)) => text.as_str().into(),
            Ok(cel::Value::Int(number)) => number.into(),
            Ok(cel::Value::UInt(number)) => number.into(),
            Ok(cel::Value::Float(number)) => number.into(),
            Ok(cel::Value::Bool(value)) => value.into(),
            _ => serde_json::Value::Null,
        };
    };
    let mut cursor = iterable.iter();
    let items = std::iter::from_fn(|| cursor.next());
    match value.as_indexer().filter(|_| value.get_type().kind() == Map::cel_type().kind()) {
        Some(map) => items
            .filter_map(|key| Some((key.downcast_ref::<CelString>()?.inner(), to_json(map.get(key).ok()?.as_ref()))))
            .collect(),
        None => items.map(to_json).collect(),
    }
}
