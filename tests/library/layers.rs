//! The code is held to the order of the modules in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// The first word in each row of the tables of layers.
fn layers() -> Vec<&'static str> {
    let page = include_str!("../../docs/architecture.md");
    let tables = page.split("\n## ").find(|part| part.starts_with("The layers")).unwrap();
    tables.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect()
}

/// Without the tests, which may use anything.
fn sources(path: PathBuf) -> Vec<PathBuf> {
    let name = path.file_stem().unwrap().to_str().unwrap();
    if name.ends_with("tests") || ["testing", "harness", "snapshots"].contains(&name) {
        return Vec::new();
    }
    match fs::read_dir(&path) {
        Ok(folder) => folder.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn every_module_is_listed_and_uses_only_those_above_it() {
    let (layers, root) = (layers(), Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let place = |module: &str| layers.iter().position(|&it| it == module);
    for path in sources(root.clone()) {
        let top = Path::new(path.strip_prefix(&root).unwrap().iter().next().unwrap());
        let module = top.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main"].contains(&module) {
            continue;
        }
        let own = place(module).unwrap_or_else(|| panic!("{module} is in no layer"));
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|line| !line.starts_with("mod tests {"));
        let code = lines.filter(|line| !line.trim_start().starts_with("//"));
        for named in code.flat_map(|line| line.split("crate::").skip(1)) {
            let used = named.split(|it: char| !it.is_alphabetic()).next().unwrap();
            assert!(place(used) <= Some(own), "{} uses {used}", path.display());
        }
    }
}
