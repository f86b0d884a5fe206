//! The manual's links lead somewhere, and its quickstart is the example.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// The READMEs, the changelog and docs/, but nothing that was built, installed or frozen.
fn pages(folder: &Path) -> Vec<PathBuf> {
    let is_ours = |path: &PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy();
        !name.starts_with('.') && !["target", "node_modules", "pkg", "released"].contains(&&*name)
    };
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(is_ours);
    let found = paths.flat_map(|path| if path.is_dir() { pages(&path) } else { vec![path] });
    found.filter(|path| path.extension() == Some("md".as_ref())).collect()
}

fn events(page: &Path) -> Vec<Event<'static>> {
    let text = fs::read_to_string(page).unwrap();
    Parser::new_ext(&text, Options::ENABLE_TABLES).map(Event::into_static).collect()
}

/// The headings as GitHub names them: in lower case, without punctuation, and with hyphens.
fn anchors(page: &Path) -> Vec<String> {
    let (mut anchors, mut words) = (Vec::new(), String::new());
    for event in events(page) {
        match event {
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::Text(text) | Event::Code(text) => words += &text.to_lowercase(),
            Event::End(TagEnd::Heading(_)) => {
                words.retain(|letter| letter.is_alphanumeric() || " -_".contains(letter));
                anchors.push(words.replace(' ', "-"));
            }
            _ => {}
        }
    }
    anchors
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.into() } else { page.with_file_name(file) };
    target.exists() && (anchor.is_empty() || anchors(&target).iter().any(|name| name == anchor))
}

#[test]
fn every_relative_link_leads_to_a_file_and_a_heading() {
    let (mut links, mut broken) = (0, Vec::new());
    for page in pages(Path::new(".")) {
        for event in events(&page) {
            // A link with a colon is an address or a Rust path. Rustdoc checks the paths.
            if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
                && !dest_url.contains(':')
            {
                links += 1;
                if !leads_somewhere(&page, &dest_url) {
                    broken.push(format!("{}: {dest_url}", page.display()));
                }
            }
        }
    }
    assert!(links > 100 && broken.is_empty(), "of {links} links, these are broken: {broken:#?}");
}

#[test]
fn the_readme_shows_the_quickstart_example() {
    let readme: Vec<&str> = include_str!("../README.md").lines().collect();
    let code: Vec<&str> = include_str!("../examples/quickstart.rs").lines().skip(2).collect();
    assert!(readme.windows(code.len()).any(|lines| lines == code));
}
