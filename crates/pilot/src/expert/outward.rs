//! A tidy way from the head to every cell.
//!
//! Small changes to a route never carry it round the other side of a piece of body. A route by way of
//! a cell far off may go anywhere.

use snake_engine::SplitMix64;

use super::floor::{Spot, Table};
use super::route::Base;
use super::shape::Shape;
use super::timetable::Time;

/// How many times a way may be bettered, for each cell of the board.
const UPDATES_PER_CELL: usize = 3;

#[derive(Clone, Debug)]
pub struct Outward {
    /// The queue of the search. Nothing is taken out of it, so that ways can be traced back.
    arrivals: Vec<Arrival>,
    /// What the cheapest way to each cell costs, and the arrival that ends it.
    best: Table<(f32, u32)>,
    way: Vec<Spot>,
}

#[derive(Clone, Copy, Debug)]
struct Arrival {
    spot: Spot,
    time: Time,
    cost: f32,
    parent: u32,
}

impl Outward {
    pub fn new(area: usize) -> Self {
        Self { arrivals: Vec::new(), best: Table::new(area, (0.0, 0)), way: Vec::new() }
    }

    /// Finds the ways. None goes on beyond food.
    pub fn prepare<const N: usize>(&mut self, Base { ways, timetable, .. }: Base<'_, N>, shape: &Shape) {
        self.best.fill((f32::INFINITY, 0));
        self.arrivals.clear();
        self.arrivals.push(Arrival { spot: timetable.head, time: 0, cost: 0.0, parent: 0 });
        let mut read = 0;
        while let Some(&from) = self.arrivals.get(read).filter(|_| read < UPDATES_PER_CELL * self.best.len())
        {
            if from.cost <= self.best[from.spot].0 && !timetable.has_food[from.spot] {
                for spot in
                    ways.exits[from.spot].into_iter().filter(|&spot| timetable.gates[spot] <= from.time + 1)
                {
                    let cost = from.cost + shape.move_cost(spot);
                    if cost < self.best[spot].0 && spot != from.spot {
                        self.best[spot] = (cost, self.arrivals.len() as u32);
                        self.arrivals.push(Arrival { spot, time: from.time + 1, cost, parent: read as u32 });
                    }
                }
            }
            read += 1;
        }
    }

    /// The way to a cell picked at random.
    pub fn any_way(&mut self, dice: &mut SplitMix64) -> &[Spot] {
        let (_, pick) = self.best[self.arrivals[dice.below(self.arrivals.len())].spot];
        let mut arrival = self.arrivals[pick as usize];
        self.way.resize(arrival.time as usize, 0);
        for spot in self.way.iter_mut().rev() {
            (*spot, arrival) = (arrival.spot, self.arrivals[arrival.parent as usize]);
        }
        &self.way
    }
}
