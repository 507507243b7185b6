use puzzle_base::Rng;
use puzzle_cubes::scan::{Layout, Picture, Readings, ScanError};
use puzzle_cubes::{Cube, Order, Size, Stickers};

use crate::camera::{Camera, USUAL};
use crate::simulation::{no_cube, random_layout, random_stickers, seen_in};

fn photograph(stickers: &str, layout: Layout, rng: &mut Rng) -> Readings {
    Readings::from_colours(Camera::CLEAN.read(&seen_in(layout, stickers), &USUAL, rng)).unwrap()
}

#[test]
fn a_layout_reads_back_from_its_text() {
    let layout: Layout = " f1m, U r2 D3M,L0B ".parse().unwrap();
    assert_eq!(layout.to_string(), "F1m,U0,R2,D3m,L0,B0");
    assert_eq!(layout.to_string().parse(), Ok(layout));
    assert_eq!("URFDLB".parse(), Ok(Layout::default()));
    for bad in ["", "URFDL", "URFDLL", "URFDLBU", "U4RFDLB", "Um1RFDLB", "U'RFDLB"] {
        assert!(bad.parse::<Layout>().is_err(), "{bad}");
    }
    assert!("F1 U".parse::<Picture>().is_err());
}

#[test]
fn a_picture_is_turned_clockwise_and_then_mirrored() {
    let seen = |layout: &str| seen_in(layout.parse().unwrap(), "abcdefghijklmnopqrstuvwx");
    assert_eq!(seen("R1,U0m,F1m,D,L,B"), "gehfbadcikjlmnopqrstuvwx");
}

#[test]
fn readings_in_any_order_give_the_same_cube() {
    let mut rng = Rng::from_seed(1);
    for &size in Size::ALL {
        let stickers: Stickers = random_stickers(size, &mut rng).parse().unwrap();
        for &order in Order::COMMON {
            let written: String = stickers.in_order(order).collect();
            let readings = photograph(&written, Layout::default(), &mut rng);
            assert_eq!(readings.in_order(order).scan().stickers(), stickers);
        }
    }
}

#[test]
fn a_few_scans_settle_any_layout() {
    let mut rng = Rng::from_seed(2);
    for (size, count) in [(Size::Three, 2), (Size::Two, 3)].repeat(4) {
        let layout = random_layout(&mut rng);
        let cubes: Vec<_> = (0..count).map(|_| random_stickers(size, &mut rng)).collect();
        let scans: Vec<_> = cubes.iter().map(|cube| photograph(cube, layout, &mut rng)).collect();
        let found = Layout::find(scans.clone(), layout.pictures()[0]).unwrap();
        assert_eq!((found.layout, found.sure), (layout, true));
        assert_eq!(scans[0].in_layout(layout).scan().stickers().to_string(), cubes[0]);
    }
}

#[test]
fn scans_that_leave_the_layout_open_are_not_sure() {
    let mut rng = Rng::from_seed(3);
    let simple = ["", "R", "R U"].map(|moves| Cube::from_moves(moves).unwrap().to_string());
    for stickers in simple.into_iter().chain([random_stickers(Size::Two, &mut rng)]) {
        let scan = photograph(&stickers, random_layout(&mut rng), &mut rng);
        assert!(!Layout::find([scan], Picture::default()).unwrap().sure, "{stickers}");
    }
}

#[test]
fn scans_of_different_robots_or_of_no_cube_settle_nothing() {
    let mut rng = Rng::from_seed(4);
    let robots = [(); 2].map(|()| {
        photograph(&random_stickers(Size::Three, &mut rng), random_layout(&mut rng), &mut rng)
    });
    let noise = Readings::from_colours(no_cube("noise", Size::Three, USUAL, &mut rng).unwrap());
    for scans in [robots.to_vec(), vec![noise.unwrap()]] {
        assert!(!Layout::find(scans, Picture::default()).is_ok_and(|found| found.sure));
    }
    assert_eq!(Layout::find([], Picture::default()), Err(ScanError::NoLayout));
}
