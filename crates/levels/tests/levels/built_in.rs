use snake_levels::Level;

#[test]
fn every_solution_earns_three_stars() {
    for level in Level::all() {
        let finish = level.finish(level.solution().unwrap()).unwrap();
        assert_eq!((finish.stars, Some(finish.steps)), (3, level.par()), "{:?}", level.id());
    }
}
