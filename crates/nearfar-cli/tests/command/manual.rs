//! The command lines of the README and the manual.

use std::fs;
use std::path::Path;

use crate::support::Folder;

#[test]
fn every_command_line_is_understood() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let (folder, mut count) = (Folder::new(), 0);
    for page in pages.chain([root.join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
        for line in blocks.flat_map(str::lines).filter_map(|line| line.split(['#', '[']).next()) {
            let starts = ["nearfar ", "cargo run --release -- "];
            let Some((_, words)) = starts.iter().find_map(|start| line.split_once(start)) else {
                continue;
            };
            // A mistake in the words before it comes first, and nothing long is run.
            let run = folder.command(&format!("{} --help", words.trim())).output().unwrap();
            assert!(run.status.success(), "{}: {line}", page.display());
            count += 1;
        }
    }
    assert!(count >= 10, "only {count} command lines were found");
}
