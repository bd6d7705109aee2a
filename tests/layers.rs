//! The shape of `src/`: imports run down the layers, never in a circle, and never between screens.

use proc_macro2::{TokenStream, TokenTree};
use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    fs,
    path::Path,
};
use syn::{
    Attribute, Item, UseTree, Visibility,
    visit::{self, Visit},
};

/// From top to bottom.
const LAYERS: [&str; 14] = [
    "bin", "ui", "browser", "cli", "words", "session", "stage", "job", "peer", "formats", "saved",
    "bot", "import", "engine",
];

/// A path, such as `crate::engine::Card`, or a module's place below the crate's root.
type Names = Vec<String>;

/// What one file says, apart from its test code.
#[derive(Default)]
struct Source {
    file: String,
    defined: BTreeSet<String>,
    /// The name that each `use` brings in, and its path.
    aliases: Vec<(String, Names)>,
    globs: Vec<Names>,
    /// Paths in code, and in each private `use`.
    imports: BTreeSet<Names>,
    re_exports: BTreeSet<Names>,
    modules: Names,
    test_modules: Names,
    inline_modules: usize,
}

fn is_test_only(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        attribute.path().is_ident("cfg")
            && attribute
                .parse_args::<syn::Ident>()
                .is_ok_and(|condition| condition == "test")
    })
}

impl Source {
    /// Inside `mod inline { … }`, `super` is this same file.
    fn relative_to_file(&self, mut path: Names) -> Names {
        let ups = path.iter().take_while(|name| *name == "super").count();
        path.drain(..ups.min(self.inline_modules));
        path
    }

    fn add_use(&mut self, tree: &UseTree, mut path: Names, is_public: bool) {
        let alias = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(&step.tree, path, is_public);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(tree, path.clone(), is_public);
                }
                return;
            }
            UseTree::Name(leaf) => {
                if leaf.ident != "self" {
                    path.push(leaf.ident.to_string());
                }
                path.last().cloned()
            }
            UseTree::Rename(leaf) => {
                path.push(leaf.ident.to_string());
                Some(leaf.rename.to_string())
            }
            UseTree::Glob(_) => None,
        };
        let path = self.relative_to_file(path);
        match alias {
            Some(alias) => self.aliases.push((alias, path.clone())),
            None => self.globs.push(path.clone()),
        }
        if is_public {
            self.re_exports.insert(path);
        } else {
            self.imports.insert(path);
        }
    }

    fn add_path(&mut self, path: Names) {
        // A module is never named alone in code, so this is a variable called the same.
        let is_variable = path.len() == 1 && self.modules.contains(&path[0]);
        if !is_variable {
            self.imports.insert(self.relative_to_file(path));
        }
    }

    /// A macro's body need not be Rust, so any names joined by `::` count as a path.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut path = Names::new();
        let mut colons = 0;
        for token in tokens {
            if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') {
                colons += 1;
                continue;
            }
            if colons != 2 {
                self.add_path(std::mem::take(&mut path));
            }
            colons = 0;
            match token {
                TokenTree::Ident(name) => path.push(name.to_string()),
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                _ => {}
            }
        }
        self.add_path(path);
    }
}

impl Visit<'_> for Source {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(item) => (&item.attrs, Some(&item.ident)),
            Item::Enum(item) => (&item.attrs, Some(&item.ident)),
            Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
            Item::Static(item) => (&item.attrs, Some(&item.ident)),
            Item::Struct(item) => (&item.attrs, Some(&item.ident)),
            Item::Trait(item) => (&item.attrs, Some(&item.ident)),
            Item::Type(item) => (&item.attrs, Some(&item.ident)),
            Item::Impl(item) => (&item.attrs, None),
            Item::Macro(item) => (&item.attrs, None),
            Item::Use(item) => (&item.attrs, None),
            _ => return visit::visit_item(self, item),
        };
        if !is_test_only(attributes) {
            self.defined.extend(name.map(ToString::to_string));
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_test_only(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if is_test_only(&module.attrs) {
            self.test_modules.push(module.ident.to_string());
        } else {
            self.modules.push(module.ident.to_string());
            self.inline_modules += 1;
            visit::visit_item_mod(self, module);
            self.inline_modules -= 1;
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_public = !matches!(item.vis, Visibility::Inherited);
        self.add_use(&item.tree, Names::new(), is_public);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|step| step.ident.to_string());
        self.add_path(names.collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }

    // `pub(super)` holds a path, but imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

struct Crate {
    modules: BTreeMap<Names, Source>,
}

impl Crate {
    /// `files` holds each file's path below `src/`, and its text.
    fn parse(files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        let mut modules = BTreeMap::from([(Names::new(), Source::default())]);
        let mut test_modules = Vec::new();
        for (file, text) in files {
            let file = file.as_ref();
            let names = file.trim_end_matches(".rs").split('/');
            let module: Names = names
                .filter(|name| *name != "mod" && file != "lib.rs")
                .map(String::from)
                .collect();
            let mut source = Source {
                file: file.into(),
                ..Source::default()
            };
            source.visit_file(&syn::parse_file(text.as_ref()).expect(file));
            for name in source.test_modules.drain(..) {
                test_modules.push([module.clone(), vec![name]].concat());
            }
            modules.insert(module, source);
        }
        modules.retain(|module, _| {
            !module.iter().any(|name| name == "tests")
                && !test_modules.iter().any(|test| module.starts_with(test))
        });
        Self { modules }
    }

    /// Follows `path` for as long as it names modules. Gives the last one, and the names left over.
    fn enter<'a>(&self, from: &[String], mut path: &'a [String]) -> (Names, &'a [String]) {
        let mut module = from.to_vec();
        while let [name, rest @ ..] = path {
            let next = match name.as_str() {
                "crate" => Names::new(),
                "self" => module.clone(),
                "super" => module[..module.len().saturating_sub(1)].to_vec(),
                _ => [&module, &path[..1]].concat(),
            };
            if !self.modules.contains_key(&next) {
                break;
            }
            module = next;
            path = rest;
        }
        (module, path)
    }

    /// The module that defines what `path` names, through any re-exports. `None` for the names of
    /// other crates and of variables. `tried` stops globs that lead to each other.
    fn definer(
        &self,
        from: &[String],
        path: &[String],
        tried: &mut BTreeSet<Names>,
    ) -> Option<Names> {
        let (module, left) = self.enter(from, path);
        let source = &self.modules[&module];
        let [name, rest @ ..] = left else {
            return Some(module);
        };
        if source.defined.contains(name) {
            return Some(module);
        }
        if !tried.insert([&module, &left[..1]].concat()) {
            return None;
        }
        let mut aliases = source.aliases.iter().filter(|(alias, _)| alias == name);
        let found = aliases
            .find_map(|(_, target)| self.definer(&module, &[target, rest].concat(), tried))
            .or_else(|| {
                source
                    .globs
                    .iter()
                    .find_map(|glob| match self.enter(&module, glob) {
                        (inside, []) => self.definer(&inside, left, tried),
                        _ => None,
                    })
            });
        // A name that was reached through its module is that module's, even if a macro made it.
        found.or((module != from).then_some(module))
    }

    fn faults(&self) -> BTreeSet<String> {
        let mut faults = BTreeSet::new();
        let mut graph = Graph::new();
        for (module, source) in &self.modules {
            let file = source.file.as_str();
            if !module.is_empty() && layer(module).is_none() {
                faults.insert(format!("{file} is in no layer"));
            }
            for path in source.imports.iter().chain(&source.re_exports) {
                let (named, _) = self.enter(module, path);
                let definer = self.definer(module, path, &mut BTreeSet::new());
                for target in definer.iter().chain([&named]) {
                    let other = &self.modules[target].file;
                    if let (Some(own), Some(theirs)) = (layer(module), layer(target))
                        && theirs < own
                    {
                        faults.insert(format!("{file} imports {other}, from a higher layer"));
                    }
                    if let (Some(own), Some(theirs)) = (screen(module), screen(target))
                        && theirs != own
                    {
                        faults.insert(format!("{file} imports {other}, from another screen"));
                    }
                }
                if let Some(target) = definer
                    && target != *module
                    && source.imports.contains(path)
                {
                    graph
                        .entry(file)
                        .or_default()
                        .insert(&self.modules[&target].file);
                }
            }
        }
        for file in graph.keys() {
            if let Some(cycle) = shortest_cycle(&graph, file) {
                faults.insert(format!("a cycle: {}", cycle.join(" -> ")));
            }
        }
        faults
    }
}

fn layer(module: &[String]) -> Option<usize> {
    let top = module.first()?;
    LAYERS.iter().position(|layer| layer == top)
}

fn screen(module: &[String]) -> Option<&String> {
    match module {
        [ui, screens, screen, ..] if ui == "ui" && screens == "screens" => Some(screen),
        _ => None,
    }
}

/// Each file, and the files that it imports.
type Graph<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

/// It starts and ends at its first file in the alphabet, so that one cycle has one spelling.
fn shortest_cycle<'a>(graph: &Graph<'a>, start: &'a str) -> Option<Vec<&'a str>> {
    let mut seen = BTreeSet::new();
    let mut trails = VecDeque::from([vec![start]]);
    while let Some(mut trail) = trails.pop_front() {
        for &next in graph.get(trail.last()?).into_iter().flatten() {
            if next == start {
                let first = (0..trail.len()).min_by_key(|&at| trail[at])?;
                trail.rotate_left(first);
                trail.push(trail[0]);
                return Some(trail);
            }
            if seen.insert(next) {
                trails.push_back([&trail[..], &[next]].concat());
            }
        }
    }
    None
}

fn read_sources(folder: &Path, prefix: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            files.extend(read_sources(&entry.path(), &format!("{name}/")));
        } else if name.ends_with(".rs") {
            files.push((name, fs::read_to_string(entry.path()).unwrap()));
        }
    }
    files
}

fn faults(files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Vec<String> {
    Crate::parse(files).faults().into_iter().collect()
}

#[test]
fn the_source_keeps_its_shape() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let faults = faults(&read_sources(&src, ""));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn an_import_may_not_run_up_the_layers() {
    for text in [
        "use crate::{words::Title};",
        "pub use crate::words::*;",
        "fn f() { super::words::title(); }",
        "fn f() { html!(<p>{ crate::words::title() }</p>) }",
        "mod inline { use super::super::words; }",
    ] {
        assert_eq!(
            faults(&[("job.rs", text), ("words/mod.rs", "")]),
            ["job.rs imports words/mod.rs, from a higher layer"],
            "{text}"
        );
    }
    assert!(faults(&[("words.rs", "use crate::job::Job;"), ("job.rs", "")]).is_empty());
    assert_eq!(faults(&[("misc.rs", "")]), ["misc.rs is in no layer"]);
}

#[test]
fn a_cycle_is_found_through_re_exports() {
    let with = |c| {
        faults(&[
            ("bot/mod.rs", "pub use a::A as First; pub use b::*;"),
            ("bot/a.rs", "use super::B; pub struct A;"),
            ("bot/b.rs", "pub struct B(super::c::C);"),
            ("bot/c.rs", c),
        ])
    };
    assert!(with("pub struct C;").is_empty());
    assert_eq!(
        with("pub struct C(crate::bot::First);"),
        ["a cycle: bot/a.rs -> bot/b.rs -> bot/c.rs -> bot/a.rs"]
    );
}

#[test]
fn a_parent_with_code_of_its_own_can_be_in_a_cycle() {
    let with = |parent| faults(&[("bot/mod.rs", parent), ("bot/a.rs", "use super::run;")]);
    let cycle = ["a cycle: bot/a.rs -> bot/mod.rs -> bot/a.rs"];
    assert_eq!(with("mod a; fn run() { a::go() }"), cycle);
    assert_eq!(with("mod a; pub use a::go; fn run() { go() }"), cycle);
    assert!(with("mod a; fn run(a: u8) -> u8 { a }").is_empty());
}

#[test]
fn a_screen_may_not_import_another() {
    let with = |text| {
        faults(&[
            ("ui/screens/mod.rs", "pub use home::Home;"),
            ("ui/screens/home.rs", "pub struct Home;"),
            ("ui/screens/draft/mod.rs", text),
            ("ui/screens/draft/picks.rs", ""),
        ])
    };
    assert!(with("use picks::Picks;").is_empty());
    assert_eq!(
        with("use super::Home;"),
        ["ui/screens/draft/mod.rs imports ui/screens/home.rs, from another screen"]
    );
}

#[test]
fn test_code_may_import_anything() {
    let upward = "use crate::ui::App;";
    let files = [
        ("ui.rs", ""),
        ("bot/mod.rs", "#[cfg(test)] mod script;"),
        ("bot/a.rs", "#[cfg(test)] use crate::ui::App;"),
        ("bot/script.rs", upward),
        ("bot/tests.rs", upward),
        ("peer/tests/link.rs", upward),
    ];
    assert!(faults(&files).is_empty());
}
