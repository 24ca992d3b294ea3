//! Joins a map's arrows into snakes, following them as moves would go.

use super::{MapError, MapProblem, Sketch};
use crate::{Board, Cause, Grid, Segment, Snake};

pub(super) fn snakes(sketch: &Sketch, board: &Board) -> Result<Vec<Snake>, MapError> {
    // For each cell, the segment that points at it.
    let mut behind: Grid<Option<Segment>> = board.grid(None);
    for arrow in &sketch.arrows {
        let ahead = board.travel(arrow.cell, arrow.direction).map_err(|cause| match cause {
            Cause::Edge => MapProblem::SegmentOffBoard.at(arrow.place),
            _ => MapProblem::LooseSegment.at(arrow.place),
        })?;
        if behind[ahead].replace(Segment { cell: arrow.cell, direction: arrow.direction }).is_some() {
            return Err(MapProblem::Fork.at(arrow.place));
        }
    }

    // A head points at nothing, so no walk back from one can run into a ring of arrows.
    let body = |head| std::iter::successors(behind[head], |segment| behind[segment.cell]);
    let snakes: Vec<Snake> = sketch.heads.iter().map(|&head| Snake::new(head, body(head))).collect();

    let mut in_snake = board.grid(false);
    snakes.iter().flat_map(Snake::cells).for_each(|cell| in_snake[cell] = true);
    match sketch.arrows.iter().find(|arrow| !in_snake[arrow.cell]) {
        Some(loose) => Err(MapProblem::LooseSegment.at(loose.place)),
        None => Ok(snakes),
    }
}
