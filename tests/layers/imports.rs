//! Follows each path in a crate to the file that defines what it names.
//!
//! It knows no types, so it does not see a call of a method that another file adds to a type.

use std::collections::{BTreeMap, BTreeSet};

use crate::source::{self, Modules, Path};

/// For each file of a crate.
pub type Files = BTreeMap<String, Imports>;

#[derive(Default)]
pub struct Imports {
    /// The crate's other files, each with the names that are taken from it.
    pub within: BTreeMap<String, BTreeSet<String>>,
    /// Whole paths, such as `std::fs::read` or `std::fs::*`.
    pub outside: BTreeSet<String>,
}

pub fn of(root: &str, open: &dyn Fn(&str) -> Option<String>) -> Files {
    let modules = source::read(root, open);
    let mut resolver = Resolver { modules: &modules, pending: Vec::new() };
    let mut files = Files::new();
    for (at, module) in &modules {
        // Each with whether it is only passed on.
        let mut targets = Vec::new();
        for import in &module.uses {
            let mut path = import.path.clone();
            path.extend(import.name.is_none().then(|| "*".into()));
            let found = resolver.resolve(at, &path);
            let is_found = !found.is_empty() || import.name.is_none();
            assert!(is_found, "{}: cannot follow {}", module.file, path.join("::"));
            targets.extend(found.into_iter().map(|target| (target, import.is_public)));
        }
        for path in &module.mentions {
            targets.extend(resolver.resolve(at, path).into_iter().map(|target| (target, false)));
        }
        let imports = files.entry(module.file.clone()).or_default();
        for target in targets {
            match target {
                (Target::Item { file, name }, false) if file != module.file => {
                    imports.within.entry(file).or_default().insert(name);
                }
                (Target::Outside(path), _) => _ = imports.outside.insert(path),
                _ => {}
            }
        }
    }
    files
}

enum Target {
    Module(Path),
    Item { file: String, name: String },
    Outside(String),
}

struct Resolver<'a> {
    modules: &'a Modules,
    /// The look-ups under way, as globs and `use battle::battle` lead back to them.
    pending: Vec<(Path, String)>,
}

impl Resolver<'_> {
    /// There can be several: a function and a module may share a name.
    fn resolve(&mut self, at: &Path, path: &[String]) -> Vec<Target> {
        let mut targets = match path[0].as_str() {
            "crate" => vec![Target::Module(Path::new())],
            name => self.look_up(at, name, at),
        };
        if targets.is_empty() {
            return vec![Target::Outside(path.join("::"))];
        }
        for name in &path[1..] {
            if targets.iter().any(|target| matches!(target, Target::Module(_))) {
                targets.retain(|target| matches!(target, Target::Module(_)));
            }
            let enter = |target| match target {
                Target::Module(module) => self.look_up(&module, name, at),
                Target::Outside(path) => vec![Target::Outside(format!("{path}::{name}"))],
                item => vec![item],
            };
            targets = targets.into_iter().flat_map(enter).collect();
        }
        targets
    }

    /// What `name` means in the module `at`, as far as the module `from` may see.
    fn look_up(&mut self, at: &Path, name: &str, from: &Path) -> Vec<Target> {
        match name {
            "self" => return vec![Target::Module(at.clone())],
            "super" => return vec![Target::Module(at[..at.len().saturating_sub(1)].into())],
            _ => {}
        }
        let module = &self.modules[at];
        let is_visible = |is_public: &bool| *is_public || from.starts_with(at);
        let item = || Target::Item { file: module.file.clone(), name: name.into() };
        let child = || Target::Module([at.clone(), vec![name.into()]].concat());
        let uses = || module.uses.iter().filter(|import| is_visible(&import.is_public));

        let mut targets = Vec::new();
        targets.extend(module.items.get(name).is_some_and(is_visible).then(item));
        targets.extend(module.children.get(name).is_some_and(is_visible).then(child));
        let question = (at.clone(), name.to_string());
        if self.pending.contains(&question) {
            return targets;
        }
        self.pending.push(question);
        for import in uses().filter(|import| import.name.as_deref() == Some(name)) {
            targets.extend(self.resolve(at, &import.path));
        }
        if targets.is_empty() {
            for glob in uses().filter(|import| import.name.is_none()) {
                for source in self.resolve(at, &glob.path) {
                    match source {
                        Target::Module(source) => targets.extend(self.look_up(&source, name, at)),
                        // What another crate's module holds is not known, so it may hold this.
                        Target::Outside(path) if glob.is_public => {
                            targets.push(Target::Outside(format!("{path}::{name}")))
                        }
                        _ => {}
                    }
                }
            }
        }
        self.pending.pop();
        if targets.is_empty() && module.maybe_items.contains(name) {
            targets.push(item());
        }
        targets
    }
}
