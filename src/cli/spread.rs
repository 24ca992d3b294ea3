//! The mean, deviation and range of many numbers.

/// It uses Welford's method, which needs neither the values nor huge sums.
#[derive(Clone, Default)]
pub(super) struct Spread {
    pub count: u64,
    mean: f64,
    squared_distances: f64,
    least: u64,
    most: u64,
}

impl Spread {
    pub fn add(&mut self, value: u64) {
        self.least = if self.count == 0 { value } else { self.least.min(value) };
        self.most = self.most.max(value);
        self.count += 1;
        let distance = value as f64 - self.mean;
        self.mean += distance / self.count as f64;
        self.squared_distances += distance * (value as f64 - self.mean);
    }

    /// The deviation of a sample.
    pub fn deviation(&self) -> f64 {
        (self.squared_distances / (self.count.max(2) - 1) as f64).sqrt()
    }

    pub fn text(&self) -> String {
        let Self { mean, least, most, .. } = self;
        format!("mean {mean:.1}, deviation {:.1}, range {least} to {most}", self.deviation())
    }
}
