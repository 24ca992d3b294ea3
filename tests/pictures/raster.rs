//! Turns egui's triangles into pixels as a graphics card would, so that tests can see with no display.

use std::fs::{self, File};
use std::io::{BufReader, BufWriter};
use std::path::Path;

use eframe::egui::epaint::{ClippedShape, ImageData, Primitive, Vertex, WHITE_UV};
use eframe::egui::{Color32, Context, Pos2, Rect, Vec2};

/// Corners are snapped to this many parts of a pixel, so that triangles which share an edge leave no seam.
const SUBPIXELS: i64 = 256;

#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    /// Red, green and blue, row by row.
    pub pixels: Vec<[u8; 3]>,
}

/// The picture of a frame's `shapes`, on black. `size` is in points. Call it before the next frame,
/// which may change the font texture: that is the only texture the game has.
pub fn render(ctx: &Context, shapes: Vec<ClippedShape>, size: Vec2) -> Image {
    let scale = ctx.pixels_per_point();
    let [width, height] = [size.x, size.y].map(|side| (side * scale).round() as usize);
    let mut image = Image { width, height, pixels: vec![[0; 3]; width * height] };
    let font = ImageData::from(ctx.fonts(|fonts| fonts.image()));
    for clipped in ctx.tessellate(shapes, scale) {
        let Primitive::Mesh(mesh) = clipped.primitive else { continue };
        for triangle in mesh.triangles() {
            let corners = triangle.map(|index| mesh.vertices[index as usize]);
            image.fill(corners.map(|v| Vertex { pos: v.pos * scale, ..v }), clipped.clip_rect * scale, &font);
        }
    }
    image
}

fn sample(font: &ImageData, uv: Pos2) -> [f32; 4] {
    let ImageData::Color(font) = font;
    let [width, height] = font.resolution();
    let (x, y) = ((uv.x * width as f32 - 0.5).max(0.0), (uv.y * height as f32 - 0.5).max(0.0));
    let mut sum = [0.0; 4];
    for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let weight = [1.0 - x.fract(), x.fract()][right] * [1.0 - y.fract(), y.fract()][down];
        let texel: Color32 = font[((x as usize + right).min(width - 1), (y as usize + down).min(height - 1))];
        (0..4).for_each(|channel| sum[channel] += weight * f32::from(texel[channel]) / 255.0);
    }
    sum
}

impl Image {
    fn fill(&mut self, mut corners: [Vertex; 3], clip: Rect, font: &ImageData) {
        assert!(corners.iter().all(|corner| corner.pos.is_finite()), "a corner is nowhere: {corners:?}");
        let snap = |v: Vertex| [v.pos.x, v.pos.y].map(|value| (value * SUBPIXELS as f32).round() as i64);
        let cross = |[a, b, c]: [[i64; 2]; 3]| (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
        if cross(corners.map(snap)) < 0 {
            corners.swap(1, 2);
        }
        let points = corners.map(snap);
        let area = cross(points) as f32;
        let bounds = Rect::from_points(&corners.map(|corner| corner.pos)).expand(0.5).intersect(clip);
        let span = |low: f32, high: f32, most: usize| low.round() as usize..(high.round() as usize).min(most);
        let (columns, rows) =
            (span(bounds.min.x, bounds.max.x, self.width), span(bounds.min.y, bounds.max.y, self.height));
        if area == 0.0 {
            return;
        }
        let edges = [(1, 2), (2, 0), (0, 1)].map(|(from, to)| (points[from], points[to]));
        // A pixel's centre that lies right on an edge belongs to just one of the two triangles.
        let least = edges.map(|(from, to)| i64::from((to[1], from[0]) > (from[1], to[0])));
        let steps = edges.map(|(from, to)| (from[1] - to[1]) * SUBPIXELS);
        let [one, two, three] = corners.map(|corner| corner.color.to_array().map(f32::from));
        let is_text = corners.iter().any(|corner| corner.uv != WHITE_UV);
        let is_flat = !is_text && one == two && one == three && one[3] == 255.0;
        for y in rows {
            let start = [columns.start, y].map(|index| index as i64 * SUBPIXELS + SUBPIXELS / 2);
            let mut next = edges.map(|(from, to)| cross([from, to, start]));
            for x in columns.clone() {
                let [a, b, c] = next;
                next = [a + steps[0], b + steps[1], c + steps[2]];
                if a < least[0] || b < least[1] || c < least[2] {
                    continue;
                }
                let pixel = &mut self.pixels[y * self.width + x];
                if is_flat {
                    *pixel = [one[0] as u8, one[1] as u8, one[2] as u8];
                    continue;
                }
                let (a, b, c) = (a as f32 / area, b as f32 / area, c as f32 / area);
                let uv = || corners[0].uv * a + corners[1].uv.to_vec2() * b + corners[2].uv.to_vec2() * c;
                let texel = if is_text { sample(font, uv()) } else { [1.0; 4] };
                let mixed = |i: usize| (one[i] * a + two[i] * b + three[i] * c) * texel[i];
                let kept = 1.0 - mixed(3) / 255.0;
                let blend = |i: usize| (mixed(i) + f32::from(pixel[i]) * kept + 0.5) as u8;
                *pixel = [blend(0), blend(1), blend(2)];
            }
        }
    }

    /// Writes a PNG file, and makes its folder if need be.
    pub fn save(&self, path: impl AsRef<Path>) {
        fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
        let file = BufWriter::new(File::create(path).unwrap());
        let mut encoder = png::Encoder::new(file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(self.pixels.as_flattened()).unwrap();
    }

    /// Reads what [`save`](Self::save) wrote.
    #[allow(dead_code, reason = "not every test target that includes this file compares pictures")]
    pub fn open(path: impl AsRef<Path>) -> Option<Self> {
        let mut reader = png::Decoder::new(BufReader::new(File::open(path).ok()?)).read_info().ok()?;
        let (width, height) = (reader.info().width as usize, reader.info().height as usize);
        let mut pixels = vec![[0; 3]; width * height];
        reader.next_frame(pixels.as_flattened_mut()).ok()?;
        Some(Self { width, height, pixels })
    }
}
