//! Reads a crate into its modules: what each defines, imports and mentions. Test code is left out.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

/// Segment by segment. A module's counts from the crate's root, whose own is empty.
pub type Path = Vec<String>;

pub type Modules = BTreeMap<Path, Module>;

#[derive(Default)]
pub struct Module {
    pub file: String,
    /// With whether each has any kind of `pub`.
    pub items: BTreeMap<String, bool>,
    pub children: BTreeMap<String, bool>,
    /// The arguments of macros that stand in an item's place, which may define them.
    pub maybe_items: BTreeSet<String>,
    pub uses: Vec<Use>,
    pub mentions: BTreeSet<Path>,
}

pub struct Use {
    pub path: Path,
    /// None for a glob.
    pub name: Option<String>,
    pub is_public: bool,
}

/// `open` gives the text of a file beside or below `root`, if there is one.
pub fn read(root: &str, open: &dyn Fn(&str) -> Option<String>) -> Modules {
    let mut reader = Reader { open, modules: Modules::new(), at: Path::new() };
    reader.read_file(&[root.into()]);
    reader.modules
}

struct Reader<'a> {
    open: &'a dyn Fn(&str) -> Option<String>,
    modules: Modules,
    at: Path,
}

impl Reader<'_> {
    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.at.clone()).or_default()
    }

    fn read_file(&mut self, candidates: &[String]) {
        let found = candidates.iter().find_map(|file| Some((file, (self.open)(file)?)));
        let (file, text) = found.unwrap_or_else(|| panic!("there is none of {candidates:?}"));
        self.module().file = file.clone();
        self.visit_file(&syn::parse_file(&text).unwrap_or_else(|error| panic!("{file}: {error}")));
    }

    fn read_child(&mut self, child: &syn::ItemMod) {
        let file = self.module().file.clone();
        self.module().children.insert(child.ident.to_string(), is_public(&child.vis));
        self.at.push(child.ident.to_string());
        if let Some((_, items)) = &child.content {
            self.module().file = file;
            items.iter().for_each(|item| self.visit_item(item));
        } else {
            let stem = self.at.join("/");
            self.read_file(&[format!("{stem}.rs"), format!("{stem}/mod.rs")]);
        }
        self.at.pop();
    }

    fn read_use(&mut self, tree: &UseTree, mut path: Path, is_public: bool) {
        let (last, rename) = match tree {
            UseTree::Path(tree) => {
                path.push(tree.ident.to_string());
                return self.read_use(&tree.tree, path, is_public);
            }
            UseTree::Group(group) => {
                let read = |tree| self.read_use(tree, path.clone(), is_public);
                return group.items.iter().for_each(read);
            }
            UseTree::Glob(_) => {
                return self.module().uses.push(Use { path, name: None, is_public });
            }
            UseTree::Name(tree) => (&tree.ident, None),
            UseTree::Rename(tree) => (&tree.ident, Some(tree.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        let name = rename.or(path.last().cloned());
        self.module().uses.push(Use { path, name, is_public });
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item(&mut self, item: &Item) {
        let defined = match item {
            _ if is_test_only(item) => return,
            Item::Mod(child) => return self.read_child(child),
            Item::Use(item) => return self.read_use(&item.tree, Path::new(), is_public(&item.vis)),
            Item::Const(item) => Some((&item.ident, &item.vis)),
            Item::Enum(item) => Some((&item.ident, &item.vis)),
            Item::Fn(item) => Some((&item.sig.ident, &item.vis)),
            Item::Static(item) => Some((&item.ident, &item.vis)),
            Item::Struct(item) => Some((&item.ident, &item.vis)),
            Item::Trait(item) => Some((&item.ident, &item.vis)),
            Item::Type(item) => Some((&item.ident, &item.vis)),
            Item::Macro(syn::ItemMacro { ident: Some(name), .. }) => {
                self.module().items.insert(name.to_string(), true);
                None
            }
            Item::Macro(call) => {
                let arguments = call.mac.tokens.clone().into_iter();
                self.module().maybe_items.extend(arguments.map(|token| token.to_string()));
                None
            }
            _ => None,
        };
        if let Some((name, visibility)) = defined {
            *self.module().items.entry(name.to_string()).or_default() |= is_public(visibility);
        }
        visit::visit_item(self, item);
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if !is_test_only(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        if !is_test_only(statement) {
            visit::visit_stmt(self, statement);
        }
    }

    fn visit_field(&mut self, field: &syn::Field) {
        if !is_test_only(field) {
            visit::visit_field(self, field);
        }
    }

    /// `pub(in crate::a)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path.segments.iter().map(|segment| segment.ident.to_string());
        self.module().mentions.insert(segments.collect());
        visit::visit_path(self, path);
    }

    /// A constant in a pattern is parsed as a new variable.
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        let name = pattern.ident.to_string();
        self.module().mentions.extend(name.starts_with(char::is_uppercase).then(|| vec![name]));
        visit::visit_pat_ident(self, pattern);
    }

    /// The arguments of a macro or an attribute.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let (mut paths, mut marks) = (Vec::<Path>::new(), String::new());
        for token in tokens.clone() {
            match &token {
                TokenTree::Punct(mark) => {
                    marks.push(mark.as_char());
                    continue;
                }
                TokenTree::Group(group) => self.visit_token_stream(&group.stream()),
                TokenTree::Literal(text) => paths.extend(format_arguments(&text.to_string())),
                // A field or a method.
                TokenTree::Ident(_) if marks.ends_with('.') && !marks.ends_with("..") => {}
                TokenTree::Ident(name) => match paths.last_mut() {
                    Some(path) if marks == "::" => path.push(name.to_string()),
                    _ => paths.push(vec![name.to_string()]),
                },
            }
            marks.clear();
        }
        self.module().mentions.extend(paths);
    }
}

fn format_arguments(text: &str) -> impl Iterator<Item = Path> {
    let names = text.split('{').skip(1).filter_map(|rest| rest.split(['}', ':']).next());
    names.map(|name| vec![name.into()])
}

fn is_public(visibility: &Visibility) -> bool {
    !matches!(visibility, Visibility::Inherited)
}

fn is_test_only(node: &impl ToTokens) -> bool {
    let leading = |input: ParseStream| {
        let attributes = Attribute::parse_outer(input)?;
        input.parse::<TokenStream>().map(|_| attributes)
    };
    let attributes = leading.parse2(node.to_token_stream()).unwrap();
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}
