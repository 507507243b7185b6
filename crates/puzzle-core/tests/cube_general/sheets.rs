//! The sets of cases, and the algorithms for them.

use std::collections::HashSet;

use puzzle_core::cube::algs::{Case, CaseSet};
use puzzle_core::cube::{Cube, Options, Solver};
use puzzle_core::{Diagnostic, Rng};

use crate::cube_after;

fn turns_of_top() -> [Cube; 4] {
    ["", "U", "U2", "U'"].map(cube_after)
}

/// Whether `algorithm` does what `set` asks, with turns of the top around it.
fn solves(set: CaseSet, cube: Cube, algorithm: Cube) -> bool {
    let is_met = |end| set.goal().map_or(end == Cube::SOLVED, |goal| goal.is_met(end));
    let ends = |before| turns_of_top().map(|after| cube.then(before).then(algorithm).then(after));
    turns_of_top().into_iter().flat_map(ends).any(is_met)
}

fn cases_shown(set: CaseSet, cases: &[Case], cube: Cube) -> Vec<&str> {
    cases.iter().filter(|case| solves(set, cube, case.cube().inverse())).map(Case::name).collect()
}

#[test]
fn the_sets_have_the_known_numbers_of_distinct_cases() {
    for (&set, count) in CaseSet::ALL.iter().zip([21, 57, 41, 42, 493]) {
        let cases = set.cases();
        assert_eq!(cases.iter().map(Case::name).collect::<HashSet<_>>().len(), count, "{set}");
        for case in cases.iter().step_by(count.div_ceil(60)) {
            assert_eq!(cases_shown(set, &cases, case.cube()), [case.name()], "{set}");
        }
    }
}

#[test]
fn a_random_cube_of_a_set_shows_one_of_its_cases() {
    let rng = &mut Rng::from_seed(5);
    for &set in CaseSet::ALL {
        let cases = set.cases();
        for _ in 0..30 {
            assert_eq!(cases_shown(set, &cases, set.random_cube(rng)).len(), 1, "{set}");
        }
    }
}

#[test]
fn cases_have_their_usual_names() {
    let known = [
        (CaseSet::Pll, "R U R' U' R' F R2 U' R' U' R U R' F'", "T"),
        (CaseSet::Pll, "M2 U M U2 M' U M2", "Ua"),
        (CaseSet::Pll, "R U R' F' R U R' U' R' F R2 U' R'", "Jb"),
        (CaseSet::Oll, "R U R' U R U2 R'", "OLL 27"),
        (CaseSet::Oll, "F R U R' U' F'", "OLL 45"),
    ];
    for (set, algorithm, name) in known {
        assert_eq!(cases_shown(set, &set.cases(), cube_after(algorithm).inverse()), [name]);
    }
}

#[test]
fn each_algorithm_solves_its_case_and_the_easiest_is_first() {
    for set in [CaseSet::Pll, CaseSet::Oll, CaseSet::F2l] {
        let sheet = Solver::new().algs(set, &Options::new().count(2)).unwrap();
        for row in &sheet.rows {
            assert_eq!(row.algorithms.len(), 2, "{}", row.case.name());
            assert!(row.algorithms.is_sorted_by_key(|it| it.ease));
            for solution in row.algorithms.iter().map(|it| &it.solution) {
                let end = row.case.cube().apply(solution);
                assert!(set.goal().map_or(end == Cube::SOLVED, |goal| goal.is_met(end)));
                assert!(solution.to_string().chars().all(|it| "RUF2' ".contains(it)));
            }
        }
        assert_eq!(sheet.to_html().matches("<svg").count(), sheet.rows.len());
    }
}

#[test]
fn a_case_out_of_reach_keeps_its_row_and_says_why() {
    let options = Options::new().moves("R U".parse().unwrap()).count(1);
    let sheet = Solver::new().algs(CaseSet::Pll, &options).unwrap();
    let (solved, refused): (Vec<_>, Vec<_>) = sheet.rows.iter().partition(|it| it.error.is_none());
    assert_eq!(solved.iter().map(|it| it.case.name()).collect::<Vec<_>>(), ["H", "Ua", "Ub", "Z"]);
    assert_eq!(refused.len(), 17);
    assert!(refused.iter().all(|it| it.error.as_ref().unwrap().kind() == "unreachable"));
}
