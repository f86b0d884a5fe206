//! The positions that the solver's tests work through are those that its page shows.

#[test]
fn the_page_shows_each_tested_position_under_its_heading() {
    let page = include_str!("../docs/internals/search.md");
    let tested = include_str!("../klondike-solver/src/soundness/worked_positions.txt");
    for section in tested.split("## ").skip(1) {
        let mut lines = section.trim().lines();
        let heading = format!("## {}", lines.next().unwrap());
        let (_, from_heading) = page.split_once(&heading).expect(&heading);
        let shown = from_heading.split("```").nth(1).unwrap();
        assert!(shown.lines().skip(1).eq(lines), "{heading}");
    }
    assert_eq!(page.matches("```text").count(), tested.matches("## ").count());
}
