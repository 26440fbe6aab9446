//! The syntax of `kubectl`'s JSONPath, which predates the standard and differs from it.

use super::{Part, Step};

type Result<T> = std::result::Result<T, String>;

/// Filters and ranges are read and run by recursion.
const MAX_DEPTH: usize = 32;
const OPERATORS: [&str; 6] = ["==", "!=", "<=", ">=", "<", ">"];

pub struct Parser<'a> {
    pub rest: &'a str,
}

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        self.rest = self.rest.trim_start();
        self.eat(token).then_some(()).ok_or_else(|| match self.rest {
            "" => format!("expected {token} at the end"),
            rest => format!("expected {token} before {rest}"),
        })
    }

    /// Text and `{...}` up to the `{end}` of the range at `depth`.
    pub fn parts(&mut self, depth: usize) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        while let Some((text, rest)) = self.rest.split_once('{') {
            parts.push(Part::Text(text.to_owned()));
            self.rest = rest.trim_start();
            if self.eat("end") {
                self.expect("}")?;
                return if depth > 0 { Ok(parts) } else { Err("{end} has no {range}".to_owned()) };
            }
            let is_range = self.eat("range");
            let steps = self.steps(depth)?;
            self.expect("}")?;
            parts.push(if is_range { Part::Range(steps, self.parts(depth + 1)?) } else { Part::Path(steps) });
        }
        parts.push(Part::Text(std::mem::take(&mut self.rest).to_owned()));
        Ok(parts)
    }

    fn steps(&mut self, depth: usize) -> Result<Vec<Step>> {
        if depth > MAX_DEPTH {
            return Err(format!("it is nested deeper than {MAX_DEPTH} levels"));
        }
        let mut steps = Vec::new();
        loop {
            self.rest = self.rest.trim_start_matches([' ', '@', '$']);
            if self.eat("..") {
                steps.push(Step::Descend);
                if self.rest.starts_with(|c: char| c.is_alphanumeric() || c == '_') {
                    steps.extend(self.field());
                }
            } else if self.eat(".") {
                steps.extend(self.field());
            } else if self.eat("[?(") {
                steps.push(self.filter(depth + 1)?);
            } else if self.eat("[") {
                steps.push(self.brackets()?);
            } else if let Some(literal) = self.literal()? {
                steps.push(Step::Literal(literal));
            } else {
                return Ok(steps);
            }
        }
    }

    fn field(&mut self) -> Option<Step> {
        let (mut name, mut chars) = (String::new(), self.rest.chars());
        while let Some(c) = chars.next().filter(|c| !" \t\r\n.,[]$@{}()=!<>".contains(*c)) {
            name.extend(if c == '\\' { chars.next() } else { Some(c) });
            self.rest = chars.as_str();
        }
        (!name.is_empty()).then(|| if name == "*" { Step::Children } else { Step::Field(name) })
    }

    fn filter(&mut self, depth: usize) -> Result<Step> {
        let left = self.steps(depth)?;
        let operator = OPERATORS.into_iter().find(|operator| self.eat(operator));
        let test = operator.map(|operator| self.steps(depth).map(|right| (operator, right))).transpose()?;
        self.expect(")]").map(|()| Step::Filter(left, test))
    }

    fn brackets(&mut self) -> Result<Step> {
        let (inner, rest) = self.rest.split_once(']').ok_or("a [ is not closed")?;
        self.rest = rest;
        let choice = |text: &str| {
            let (text, invalid) = (text.trim(), || format!("[{text}] is not an index, a slice or a quoted name"));
            if let Some(name) = text.strip_prefix('\'').and_then(|text| text.strip_suffix('\'')) {
                return Ok(Step::Field(name.replace("\\.", ".")));
            }
            let bound = |bound: &str| (!matches!(bound, "" | "*")).then(|| bound.parse::<i64>()).transpose();
            match *text.split(':').map(bound).collect::<std::result::Result<Vec<_>, _>>().map_err(|_| invalid())? {
                [None] => Ok(Step::Slice(None, None, 1)),
                [Some(at)] => Ok(Step::Slice(Some(at), at.checked_add(1).filter(|end| *end != 0), 1)),
                [start, end] | [start, end, None] => Ok(Step::Slice(start, end, 1)),
                [start, end, Some(step @ 1..)] => Ok(Step::Slice(start, end, step as usize)),
                _ => Err(invalid()),
            }
        };
        inner.split(',').map(choice).collect::<Result<_>>().map(Step::Union)
    }

    fn literal(&mut self) -> Result<Option<String>> {
        let mut chars = self.rest.chars();
        let Some(quote) = chars.next().filter(|c| matches!(c, '"' | '\'')) else {
            let end = self.rest.find(|c: char| !c.is_alphanumeric() && !"+-.".contains(c)).unwrap_or(self.rest.len());
            let word = &self.rest[..end];
            let is_literal = matches!(word, "true" | "false") || word.parse::<f64>().is_ok();
            return Ok((is_literal && self.eat(word)).then(|| word.to_owned()));
        };
        let mut text = String::new();
        loop {
            text.push(match chars.next().ok_or("a quote is not closed")? {
                c if c == quote => break,
                '\\' => match chars.next() {
                    Some('n') => '\n',
                    Some('t') => '\t',
                    Some('r') => '\r',
                    Some(c @ ('\\' | '"' | '\'')) => c,
                    _ => return Err("only \\n, \\t, \\r, \\\\ and quotes can be escaped".to_owned()),
                },
                c => c,
            });
        }
        self.rest = chars.as_str();
        Ok(Some(text))
    }
}
