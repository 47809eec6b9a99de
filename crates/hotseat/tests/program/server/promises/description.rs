//! An OpenAPI description as facts.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::interface::{DEMANDS, Facts};

/// What a client sends breaks if more is demanded, and what it reads if less is given.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    Sent,
    Read,
}

struct Walk<'a> {
    schemas: &'a Value,
    seen: BTreeSet<(String, Way)>,
    facts: Facts,
}

fn fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// A list's items, or the one value that stands in its place.
fn items(list: &Value) -> &[Value] {
    match list {
        Value::Null => &[],
        Value::Array(items) => items,
        one => std::slice::from_ref(one),
    }
}

fn word(value: &Value) -> &str {
    value.as_str().unwrap()
}

pub(super) fn facts(description: &Value) -> Facts {
    let schemas = &description["components"]["schemas"];
    let mut walk = Walk { schemas, seen: BTreeSet::new(), facts: Facts::new() };
    for (path, methods) in fields(&description["paths"]) {
        for (method, operation) in fields(methods) {
            walk.operation(&format!("{} {path}", method.to_uppercase()), operation);
        }
    }
    // No route names what is said on a room's socket.
    let socket = [("RoomHello", Way::Sent), ("RoomRequest", Way::Sent), ("RoomFrame", Way::Read)];
    for (name, way) in socket.into_iter().filter(|(name, _)| schemas.get(name).is_some()) {
        walk.schema("socket", &json!({"$ref": name}), way);
    }
    walk.facts
}

impl Walk<'_> {
    fn operation(&mut self, route: &str, operation: &Value) {
        self.facts.insert(route.to_owned());
        for parameter in items(&operation["parameters"]) {
            let name = word(&parameter["name"]);
            self.schema(&format!("{route} ?{name}"), &parameter["schema"], Way::Sent);
            let required = parameter["required"] == true;
            self.facts.extend(required.then(|| format!("{route}{DEMANDS}{name}")));
        }
        let body = &operation["requestBody"];
        self.facts.extend((body["required"] == true).then(|| format!("{route}{DEMANDS}a body")));
        for (mime, content) in fields(&body["content"]) {
            self.schema(&format!("{route} {mime}"), &content["schema"], Way::Sent);
        }
        for (status, reply) in fields(&operation["responses"]) {
            self.facts.insert(format!("{route} gives {status}"));
            for (_, content) in fields(&reply["content"]) {
                self.schema(&format!("{route} {status}"), &content["schema"], Way::Read);
            }
        }
    }

    fn schema(&mut self, place: &str, schema: &Value, way: Way) {
        if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
            self.facts.insert(format!("{place} is {name}"));
            if self.seen.insert((name.to_owned(), way)) {
                self.schema(name, &self.schemas[name], way);
            }
        }
        for kind in items(&schema["type"]).iter().map(word) {
            match kind {
                "object" => self.facts.insert(place.to_owned()),
                "null" if way == Way::Read => continue,
                kind => self.facts.insert(format!("{place} is {kind}")),
            };
        }
        self.facts.extend(items(&schema["enum"]).iter().map(|value| format!("{place} = {value}")));
        let required = if way == Way::Sent { DEMANDS } else { " always has " };
        let required = |name| format!("{place}{required}{}", word(name));
        self.facts.extend(items(&schema["required"]).iter().map(required));
        for (name, field) in fields(&schema["properties"]) {
            self.schema(&format!("{place}.{name}"), field, way);
        }
        for item in items(&schema["items"]).iter().chain(items(&schema["prefixItems"])) {
            self.schema(&format!("{place}[]"), item, way);
        }
        items(&schema["allOf"]).iter().for_each(|part| self.schema(place, part, way));
        for variant in items(&schema["oneOf"]) {
            let place = tag(variant).map_or(place.to_owned(), |tag| format!("{place}({tag})"));
            self.schema(&place, variant, way);
        }
    }
}

/// The value of the field that tells this variant from the others.
fn tag(variant: &Value) -> Option<&str> {
    let own = fields(&variant["properties"]).find_map(|(_, field)| match items(&field["enum"]) {
        [only] => only.as_str(),
        _ => None,
    });
    own.or_else(|| items(&variant["allOf"]).iter().find_map(tag))
}
