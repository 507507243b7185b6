//! How often a scan is right and sure, and how long it takes, on files of scans and in simulation.

#[path = "../../crates/puzzle-cubes/tests/scan/camera.rs"]
mod camera;
#[path = "../../crates/puzzle-cubes/tests/scan/simulation.rs"]
mod simulation;

use std::fs;
use std::path::{Path, PathBuf};

use camera::{Camera, USUAL, random_palette};
use clap::Parser;
use puzzle_benches::Timings;
use puzzle_core::Rng;
use puzzle_core::cube::Size;
use puzzle_core::cube::scan::{Layout, Readings};
use simulation::{FAULTS, Tally, no_cube, random_layout, random_stickers, scan, seen_in};

const SENSOR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../data/scans-sensor.tsv");

#[derive(Parser)]
struct Arguments {
    /// Files with a scan on each line: its colours, a tab, and its true stickers
    #[arg(default_value = SENSOR)]
    files: Vec<PathBuf>,
    /// Also simulate this many scans of each kind, and a tenth as many layouts
    #[arg(long, default_value_t = 0)]
    simulate: usize,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let Arguments { files, simulate, .. } = Arguments::parse();
    println!("{:40} cases  right   sure  wrong but sure  mean ms   max ms", "");
    for &size in Size::ALL.iter().rev() {
        files.iter().for_each(|path| file(path, size));
        cameras(size, simulate);
        no_cubes(size, simulate);
        layouts(size, simulate / 10);
    }
}

fn report(size: Size, name: &str, tally: Tally, timings: &Timings) {
    let (Tally { right, sure, wrong_but_sure }, cases) = (tally, timings.count());
    if cases > 0 {
        let (mean, most) = (timings.mean_ms(), timings.percentile_ms(100));
        println!(
            "{size} {name:34} {cases:5} {right:6} {sure:6} {wrong_but_sure:15} {mean:8.2} {most:8.2}"
        );
    }
}

fn file(path: &Path, size: Size) {
    let (mut tally, mut timings) = (Tally::default(), Timings::default());
    for row in fs::read_to_string(path).expect("a file of scans").lines() {
        let (colours, truth) = row.split_once('\t').expect("two columns");
        let readings: Readings = colours.parse().expect("colours");
        if readings.size() == size {
            tally.add(&timings.time(|| readings.scan()), truth);
        }
    }
    report(size, &path.file_name().unwrap_or_default().to_string_lossy(), tally, &timings);
}

fn cameras(size: Size, count: usize) {
    let mut rng = Rng::from_seed(101);
    for (name, camera) in Camera::ALL {
        for colours in ["usual", "random"] {
            let (mut tally, mut timings) = (Tally::default(), Timings::default());
            for _ in 0..count {
                let palette = if colours == "usual" { USUAL } else { random_palette(&mut rng) };
                let stickers = random_stickers(size, &mut rng);
                let readings = camera.read(&stickers, &palette, &mut rng);
                tally.add(&timings.time(|| scan(&readings)), &stickers);
            }
            report(size, &format!("{name}, {colours} colours"), tally, &timings);
        }
    }
}

fn no_cubes(size: Size, count: usize) {
    let mut rng = Rng::from_seed(102);
    for fault in FAULTS {
        let (mut sure, mut timings) = (0, Timings::default());
        for round in 0..count {
            let palette = if round % 2 == 0 { USUAL } else { random_palette(&mut rng) };
            if let Some(readings) = no_cube(fault, size, palette, &mut rng) {
                sure += usize::from(timings.time(|| scan(&readings)).is_sure());
            }
        }
        let tally = Tally { right: 0, sure, wrong_but_sure: sure };
        report(size, &format!("no cube: {fault}"), tally, &timings);
    }
}

fn layouts(size: Size, count: usize) {
    let mut rng = Rng::from_seed(103);
    let [best, .., worst] = Camera::ALL;
    for ((name, camera), scans) in [best, worst].into_iter().flat_map(|each| [(each, 1), (each, 3)])
    {
        let (mut tally, mut timings) = (Tally::default(), Timings::default());
        for _ in 0..count {
            let layout = random_layout(&mut rng);
            let photograph = |_| {
                let seen = seen_in(layout, &random_stickers(size, &mut rng));
                Readings::from_colours(camera.read(&seen, &USUAL, &mut rng)).expect("colours")
            };
            let scans: Vec<_> = (0..scans).map(photograph).collect();
            if let Ok(found) = timings.time(|| Layout::find(scans, layout.pictures()[0])) {
                tally.right += usize::from(found.layout == layout);
                tally.sure += usize::from(found.sure);
                tally.wrong_but_sure += usize::from(found.sure && found.layout != layout);
            }
        }
        report(size, &format!("layout from {scans}, {name}"), tally, &timings);
    }
}
