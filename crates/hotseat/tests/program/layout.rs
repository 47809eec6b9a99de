//! No folder of the source imports, however indirectly, something that imports it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path, PathBuf};

/// What each part imports. A part is a folder, or a file at the top of the source.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// The folders under `root` that are in a circle.
fn circles(root: &Path, imports: &Imports) -> Vec<String> {
    let is_in_a_circle = |start: &String| {
        let (mut reached, mut next) = (BTreeSet::new(), vec![start]);
        while let Some(part) = next.pop() {
            let others = imports.get(part).into_iter().flatten().filter(|other| *other != part);
            next.extend(others.filter(|other| reached.insert(*other)));
        }
        reached.contains(start)
    };
    let folders = imports.keys().filter(|part| root.join(part).is_dir());
    folders.filter(|part| is_in_a_circle(part)).cloned().collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// A name that the crate's root passes on counts for the module that it comes from.
fn rust_imports(src: &Path) -> Imports {
    let root = fs::read_to_string(src.join("lib.rs")).unwrap_or_default();
    let mut homes = BTreeMap::new();
    for passed in root.split("\npub use ").skip(1).map(|rest| rest.split(';').next().unwrap()) {
        homes.extend(words(passed).skip(1).map(|name| (name, words(passed).next().unwrap())));
    }
    let mut imports = Imports::new();
    for file in files_under(src) {
        let top = file.strip_prefix(src).unwrap().iter().next().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&file).unwrap();
        let code: Vec<&str> = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for path in code.join("\n").split("crate::").skip(1) {
            let is_list = path.starts_with('{');
            let names = words(path.split(';').next().unwrap()).take(if is_list { 99 } else { 1 });
            let parts = names.map(|name| homes.get(name).unwrap_or(&name).to_string());
            imports.entry(top.trim_end_matches(".rs").to_owned()).or_default().extend(parts);
        }
    }
    imports
}

fn web_imports(src: &Path) -> Imports {
    let folder_of = |file: &Path| {
        let mut folder = PathBuf::new();
        for step in file.strip_prefix(src).unwrap().parent().unwrap().components() {
            match step {
                Component::ParentDir => assert!(folder.pop()),
                step => folder.push(step),
            }
        }
        folder.to_str().unwrap().to_owned()
    };
    let mut imports = Imports::new();
    for file in files_under(src).into_iter().filter(|file| file.parent() != Some(src)) {
        let text = fs::read_to_string(&file).unwrap();
        let paths = text.split('"').filter(|quoted| quoted.starts_with("../"));
        // It is outside `src`, and imports nothing.
        let paths = paths.filter(|path| !path.ends_with("/openapi.json"));
        let folders = paths.map(|path| folder_of(&file.with_file_name(path)));
        imports.entry(folder_of(&file)).or_default().extend(folders);
    }
    imports
}

#[test]
fn no_folder_is_in_a_circle_of_imports() {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for entry in fs::read_dir(repository.join("crates")).unwrap() {
        let src = entry.unwrap().path().join("src");
        assert_eq!(circles(&src, &rust_imports(&src)), [""; 0], "{}", src.display());
    }
    let web = repository.join("web/src");
    let mut imports = web_imports(&web);
    assert_eq!(circles(&web, &imports), [""; 0]);

    imports.entry("shell".into()).or_default().insert("api".into());
    assert_eq!(circles(&web, &imports), ["api", "shell"], "a circle goes unnoticed");
}
