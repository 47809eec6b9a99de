//! What the readers of XML share. Each has its own loop, since each forgives different faults.

use html_escape::decode_html_entities;
use quick_xml::events::BytesStart;

/// Names have no prefix.
#[derive(Default)]
pub(super) struct Element {
    pub name: String,
    attributes: Vec<(String, String)>,
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    /// With nothing in it yet.
    pub(super) fn new(tag: &BytesStart<'_>) -> Element {
        let mut attributes = tag.attributes();
        let attributes = attributes.with_checks(false).flatten();
        let attributes =
            attributes.map(|it| (bare(it.key.0).into(), decode_html_entities(&it.value).into()));
        Element {
            name: bare(tag.name().0).into(),
            attributes: attributes.collect(),
            ..Element::default()
        }
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// The element at a path such as `pPr/numPr`.
    pub(super) fn at(&self, path: &str) -> Option<&Element> {
        path.split('/')
            .try_fold(self, |parent, name| parent.children.iter().find(|child| child.name == name))
    }

    /// The outermost elements of this name, at any depth.
    pub(super) fn find_all(&self, name: &str) -> Vec<&Element> {
        let within = self
            .children
            .iter()
            .map(|child| if child.name == name { vec![child] } else { child.find_all(name) });
        within.flatten().collect()
    }
}

/// A name without its prefix.
pub(super) fn bare(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

/// What `&name;` stands for. Hand-written files use HTML's names too.
pub(super) fn entity(name: &str) -> String {
    decode_html_entities(&format!("&{name};")).into_owned()
}
