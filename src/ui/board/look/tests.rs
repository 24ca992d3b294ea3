use eframe::egui::Rgba;

use super::*;

type Matrix = [[f32; 3]; 3];

/// What each kind of eye makes of linear RGB. The last three are from Machado, Oliveira and Fernandes,
/// "A Physiologically-based Model for Simulation of Color Vision Deficiency" (2009), at full severity.
const VISIONS: [(&str, Matrix); 4] = [
    ("full colour", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]]),
    ("deuteranopia", [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]]),
    ("tritanopia", [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]]),
];

fn times(matrix: Matrix, colour: Color32) -> [f32; 3] {
    let linear = Rgba::from(colour);
    matrix
        .map(|[red, green, blue]| (red * linear.r() + green * linear.g() + blue * linear.b()).clamp(0.0, 1.0))
}

fn seen(vision: Matrix, colour: Color32) -> Color32 {
    let [red, green, blue] = times(vision, colour);
    Rgba::from_rgb(red, green, blue).into()
}

/// The distance in CIELAB, where about 2 can just be noticed.
fn difference(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other].map(|colour| {
        let xyz =
            times([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8728]], colour);
        let [x, y, z] = xyz.map(|t| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 });
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    });
    one.iter().zip(other).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

fn along(coat: Coat) -> impl Iterator<Item = Color32> {
    (0..10u8).map(move |ninth| coat.colour(f32::from(ninth) / 9.0))
}

fn looks() -> impl Iterator<Item = Look> {
    let worlds = || World::ALL.map(Some).into_iter().chain([None]);
    let places = Theme::ALL.into_iter().flat_map(move |theme| worlds().map(move |world| (theme, world)));
    places.flat_map(|(theme, world)| Skin::ALL.iter().map(move |&skin| Look::new(theme, world, skin)))
}

#[test]
fn every_skin_stands_out_on_every_floor_for_every_eye() {
    for look in looks().filter(|look| !look.is_lcd()) {
        for ((name, vision), floor) in
            VISIONS.into_iter().flat_map(|eye| look.terrain().floor.map(|floor| (eye, floor)))
        {
            let against = |colour: Color32| contrast(seen(vision, colour), seen(vision, floor));
            let body = along(look.coat(0)).map(against).fold(f32::MAX, f32::min);
            let best = body.max(against(look.coat(0).outline));
            assert!(best >= 3.0, "{look:?} with {name}: {best}");
        }
    }
}

#[test]
fn skins_differ_in_colour_for_every_eye_and_in_markings() {
    for (index, &one) in Skin::ALL.iter().enumerate() {
        for &other in &Skin::ALL[..index] {
            assert_ne!(Coat::of(one).marking, Coat::of(other).marking);
            for (name, vision) in VISIONS {
                let pairs = along(Coat::of(one)).zip(along(Coat::of(other)));
                let mean =
                    pairs.map(|(a, b)| difference(seen(vision, a), seen(vision, b))).sum::<f32>() / 10.0;
                assert!(mean >= 20.0, "{one:?} and {other:?} with {name}: {mean}");
            }
        }
    }
}

#[test]
fn markings_show_on_their_skin_for_every_eye() {
    for (skin, (name, vision)) in Skin::ALL.iter().flat_map(|&skin| VISIONS.map(|eye| (skin, eye))) {
        let coat = Coat::of(skin);
        for colour in along(coat) {
            let gap = difference(seen(vision, colour), seen(vision, colour.blend(coat.marking_colour)));
            assert!(gap >= 15.0, "{skin:?} with {name}: {gap}");
        }
    }
}

#[test]
fn walls_and_ink_stand_out_on_their_floor_for_every_eye() {
    for (world, (name, vision)) in World::ALL.into_iter().flat_map(|world| VISIONS.map(|eye| (world, eye))) {
        let terrain = Terrain::of(world);
        for floor in terrain.floor.map(|floor| seen(vision, floor)) {
            assert!(difference(seen(vision, terrain.wall), floor) >= 20.0, "{world:?} with {name}");
            assert!(contrast(seen(vision, terrain.ink), floor) >= 4.5, "{world:?} with {name}");
        }
    }
}

#[test]
fn scenery_is_faint() {
    for terrain in World::ALL.map(Terrain::of) {
        for (colour, _) in terrain.on_floor.concat() {
            assert!(contrast(colour, terrain.floor[0]) < 1.6, "{colour:?}");
        }
    }
}

#[test]
fn four_snakes_wear_four_skins_and_their_scores_can_be_read() {
    for look in looks() {
        assert_eq!(look.skin(0), look.skin);
        for snake in 0..MAX_SNAKES {
            assert!((0..snake).all(|other| look.skin(other) != look.skin(snake)), "{look:?}");
            assert!(contrast(look.score_colour(snake), look.palette().window) >= 4.5, "{look:?}");
        }
    }
}
