use puzzle_base::Rng;
use puzzle_cubes::scan::Readings;
use puzzle_cubes::{Cube, Size, Stickers};

use crate::camera::{Camera, USUAL, random_palette};
use crate::simulation::{FAULTS, Tally, no_cube, random_stickers, scan};

#[test]
fn real_sensors_are_read_right() {
    let mut tally = Tally::default();
    for row in include_str!("../../../../data/scans-sensor.tsv").lines() {
        let (colours, truth) = row.split_once('\t').unwrap();
        tally.add(&colours.parse::<Readings>().unwrap().scan(), truth);
    }
    assert!(tally.right == 27 && tally.sure >= 23, "{tally:?}");
}

#[test]
fn real_readings_of_a_cube_that_was_put_together_wrongly_are_not_sure() {
    let (centres, edges) = ([4, 13, 22, 31, 40, 49], [[5, 7], [10, 19]]);
    let pairs =
        (0..6).flat_map(|first| (0..first).map(move |it| vec![[centres[first], centres[it]]]));
    let faults: Vec<_> = pairs.chain([edges.to_vec()]).collect();
    for row in include_str!("../../../../data/scans-sensor.tsv").lines().skip(7) {
        for swaps in &faults {
            let mut colours: Vec<_> = row.split([' ', '\t']).take(54).collect();
            for &[first, second] in swaps {
                colours.swap(first, second);
            }
            let scan = colours.join(" ").parse::<Readings>().unwrap().scan();
            assert!(!scan.is_sure(), "{swaps:?} of {row}");
        }
    }
}

#[test]
fn each_fault_of_a_camera_is_overcome_with_any_colours() {
    let mut rng = Rng::from_seed(1);
    for (name, camera) in Camera::ALL {
        let mut tally = Tally::default();
        for &size in Size::ALL.iter().cycle().take(30) {
            let stickers = random_stickers(size, &mut rng);
            for palette in [USUAL, random_palette(&mut rng)] {
                tally.add(&scan(&camera.read(&stickers, &palette, &mut rng)), &stickers);
            }
        }
        let Tally { right, sure, wrong_but_sure } = tally;
        assert!(right >= 56 && sure >= 24 && wrong_but_sure == 0, "{name}: {tally:?}");
    }
}

#[test]
fn what_is_no_cube_is_never_sure() {
    let mut rng = Rng::from_seed(2);
    for fault in FAULTS {
        for &size in Size::ALL.iter().cycle().take(12) {
            for palette in [USUAL, random_palette(&mut rng)] {
                let readings = no_cube(fault, size, palette, &mut rng);
                assert!(readings.is_none_or(|all| !scan(&all).is_sure()), "{fault} on a {size}");
            }
        }
    }
}

#[test]
fn exact_colours_are_given_back_for_their_letters() {
    let mut rng = Rng::from_seed(3);
    let palette = [[0; 3], [255, 0, 0], [0, 255, 0], [255, 255, 0], [255; 3], [0, 0, 255]];
    let solved = Cube::SOLVED.to_string();
    let cubes = Size::ALL.iter().cycle().take(20).map(|&size| random_stickers(size, &mut rng));
    for stickers in cubes.chain([solved]) {
        let colours = stickers.chars().map(|letter| palette["URFDLB".find(letter).unwrap()]);
        let scan = Readings::from_colours(colours).unwrap().scan();
        assert_eq!((scan.stickers().to_string(), scan.is_sure()), (stickers, true));
        assert_eq!(scan.colours(), palette.map(Some));
    }
}

#[test]
fn a_scan_with_gaps_is_sure_only_if_the_other_stickers_settle_the_cube() {
    let (mut rng, mut settled, mut sure) = (Rng::from_seed(4), 0, 0);
    for round in 0..120 {
        let size = Size::ALL[round % 2];
        let truth = random_stickers(size, &mut rng);
        let mut readings = Camera::CLEAN.read(&truth, &USUAL, &mut rng);
        let mut stickers: Stickers = truth.parse().unwrap();
        let face = rng.below(6) * size.per_face();
        for step in 0..size.per_face() {
            let index = if round % 4 < 2 { face + step } else { rng.below(size.stickers()) };
            readings[index] = None;
            stickers.set(index, Stickers::UNKNOWN);
        }
        let scan = scan(&readings);
        assert!(!scan.is_sure() || stickers.checked() == Ok(scan.stickers()), "{stickers}");
        settled += usize::from(stickers.checked().is_ok());
        sure += usize::from(scan.is_sure());
    }
    assert!(settled < 120 && sure * 10 >= settled * 9, "{sure} of {settled}");
}

#[test]
fn with_no_centres_only_they_are_doubtful() {
    let mut rng = Rng::from_seed(5);
    let mut readings =
        Camera::CLEAN.read(&random_stickers(Size::Three, &mut rng), &USUAL, &mut rng);
    readings.iter_mut().skip(4).step_by(9).for_each(|centre| *centre = None);
    assert!(scan(&readings).doubtful().iter().eq([4, 13, 22, 31, 40, 49]));
}

#[test]
fn a_colour_that_is_never_seen_is_inferred_but_doubted() {
    let mut readings =
        Camera::CLEAN.read(&Cube::SOLVED.to_string(), &USUAL, &mut Rng::from_seed(6));
    readings[27..36].fill(None);
    let scan = scan(&readings);
    assert_eq!((scan.cube(), scan.is_sure(), scan.colours()[3]), (Some(Cube::SOLVED), false, None));
    assert!(scan.doubtful().iter().eq(27..36));
}

#[test]
fn a_misread_sticker_is_mended_and_named_but_a_logo_is_not() {
    let stickers = Cube::from_moves("R U F'").unwrap().to_string();
    let clean = Camera::CLEAN.read(&stickers, &USUAL, &mut Rng::from_seed(7));
    let logo = Some([90, 60, 170]);
    for (index, reading, doubtful) in [(0, clean[49], &[0][..]), (4, logo, &[])] {
        let mut readings = clean.clone();
        readings[index] = reading;
        let scan = scan(&readings);
        assert_eq!(scan.stickers().to_string(), stickers);
        assert_eq!(scan.doubtful().iter().collect::<Vec<_>>(), doubtful);
    }
}

#[test]
fn readings_that_say_nothing_give_a_legal_cube_that_is_all_doubtful() {
    for count in [24, 54] {
        for reading in [None, Some([0; 3]), Some([255; 3])] {
            let scan = scan(&vec![reading; count]);
            assert!(scan.stickers().checked().is_ok());
            assert_eq!(scan.doubtful().len(), count);
        }
    }
}
