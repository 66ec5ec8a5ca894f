//! Draws the tray icon. At 16 px a badge beside a picture cannot be read, so the count takes the
//! bell's place, and the state is the shape behind it. The shape is opaque: any panel colour will do.

use tauri::image::Image;
use tiny_skia::{BlendMode, Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use crate::platform::TRAY_ICON_PIXELS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Well,
    Reconnecting,
    NeedsAttention,
    /// No account, or all of them paused.
    Idle,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Coloured,
    /// macOS takes only the outline and paints it in the menu bar's colour, so the sign is cut out of the shape.
    Template,
}

/// Red, green, blue and opacity. With no opacity it erases.
type Colour = u32;

/// Points on a grid of 64 by 64.
type Line<'a> = &'a [(u8, u8)];

const TILE: Line = &[(12, 12), (52, 12), (52, 52), (12, 52)];
const DISC: Line = &[(32, 32), (32, 32)];
const TRIANGLE: Line = &[(32, 6), (60, 58), (4, 58)];
const BELL: Line = &[(32, 13), (39, 16), (42, 23), (43, 35), (48, 42), (16, 42), (21, 35), (22, 23), (25, 16)];
const CLAPPER: Line = &[(30, 51), (34, 51)];
const EXCLAMATION: [Line; 2] = [&[(32, 23), (32, 39)], &[(32, 52), (32, 52)]];

/// Three signs fit into 16 px only as strokes one pixel wide, so these run through the centres of such pixels.
const MORE_THAN_99: [Line; 4] = [
    &[(18, 34), (6, 34), (6, 18), (18, 18), (18, 46), (6, 46)],
    &[(38, 34), (26, 34), (26, 18), (38, 18), (38, 46), (26, 46)],
    &[(46, 34), (62, 34)],
    &[(54, 26), (54, 42)],
];

/// One stroke each, on a grid of 8 by 16.
#[rustfmt::skip]
const DIGITS: [Line; 10] = [
    &[(3, 0), (5, 0), (7, 1), (8, 4), (8, 12), (7, 15), (5, 16), (3, 16), (1, 15), (0, 12), (0, 4), (1, 1), (3, 0)],
    &[(1, 3), (5, 0), (5, 16)],
    &[(0, 3), (1, 1), (4, 0), (7, 1), (8, 4), (7, 7), (0, 16), (8, 16)],
    &[(0, 1), (4, 0), (7, 1), (8, 4), (6, 7), (3, 8), (6, 8), (8, 11), (7, 15), (4, 16), (0, 15)],
    &[(7, 16), (7, 0), (6, 0), (0, 11), (0, 12), (8, 12)],
    &[(8, 0), (1, 0), (0, 7), (4, 6), (7, 7), (8, 11), (7, 15), (4, 16), (0, 15)],
    &[(7, 0), (4, 0), (1, 2), (0, 7), (0, 12), (1, 15), (4, 16), (7, 15), (8, 11), (7, 8), (4, 7), (0, 9)],
    &[(0, 0), (8, 0), (3, 16)],
    &[(4, 8), (1, 6), (0, 3), (2, 0), (6, 0), (8, 3), (7, 6), (1, 10), (0, 13), (2, 16), (6, 16), (8, 13), (7, 10), (4, 8)],
    &[(1, 16), (4, 16), (7, 14), (8, 9), (8, 4), (7, 1), (4, 0), (1, 1), (0, 5), (1, 8), (4, 9), (8, 7)],
];

pub fn draw(look: Look, count: u64, style: Style) -> Image<'static> {
    let mut canvas = Canvas(Pixmap::new(TRAY_ICON_PIXELS, TRAY_ICON_PIXELS).expect("the size is not zero"));
    let (shape, rounding, ground, ink) = match look {
        Look::Well => (TILE, 22.0, 0x1F7A88FF, 0xFFFFFFFF),
        Look::Idle => (TILE, 22.0, 0x6B7478FF, 0xFFFFFFFF),
        Look::Reconnecting => (DISC, 64.0, 0xF5B031FF, 0x201600FF),
        Look::NeedsAttention => (TRIANGLE, 8.0, 0xD22F27FF, 0xFFFFFFFF),
    };
    let (ground, ink) = match style {
        Style::Coloured => (ground, ink),
        Style::Template if look == Look::Idle => (0x00000066, 0),
        Style::Template => (0x000000FF, 0),
    };
    canvas.paint(shape, Transform::identity(), rounding, ground, true);
    if look == Look::NeedsAttention {
        // With a count it would be taken for the red unread badge of other programs.
        EXCLAMATION.iter().for_each(|line| canvas.paint(line, Transform::identity(), 9.0, ink, false));
    } else if count > 99 {
        MORE_THAN_99.iter().for_each(|line| canvas.paint(line, Transform::identity(), 4.6, ink, false));
    } else if count > 0 {
        canvas.number(count, ink);
    } else {
        canvas.paint(BELL, Transform::identity(), 5.0, ink, true);
        canvas.paint(CLAPPER, Transform::identity(), 7.0, ink, false);
    }
    let pixels = canvas.0.pixels().iter().map(|pixel| pixel.demultiply());
    Image::new_owned(
        pixels.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect(),
        TRAY_ICON_PIXELS,
        TRAY_ICON_PIXELS,
    )
}

struct Canvas(Pixmap);

impl Canvas {
    fn number(&mut self, count: u64, ink: Colour) {
        let digits: Vec<_> = count.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect();
        let (top, height) = (15.0, 34.0);
        let (width, gap) = if digits.len() == 1 { (19.0, 0.0) } else { (15.0, 11.0) };
        let left = 32.0 - (digits.len() as f32 * (width + gap) - gap) / 2.0;
        for (index, digit) in digits.iter().enumerate() {
            let place =
                Transform::from_row(width / 8.0, 0.0, 0.0, height / 16.0, left + index as f32 * (width + gap), top);
            self.paint(digit, place, 6.5, ink, false);
        }
    }

    fn paint(&mut self, line: Line, place: Transform, thickness: f32, colour: Colour, is_filled: bool) {
        let mut path = PathBuilder::new();
        path.move_to(line[0].0.into(), line[0].1.into());
        line[1..].iter().for_each(|&(x, y)| path.line_to(x.into(), y.into()));
        if is_filled {
            path.close();
        }
        let Some(path) = path.finish().and_then(|path| path.transform(place)) else { return };
        let [red, green, blue, opacity] = colour.to_be_bytes();
        let mut paint = Paint::default();
        paint.set_color(Color::from_rgba8(red, green, blue, opacity));
        paint.blend_mode = BlendMode::Source;
        let scale = Transform::from_scale(TRAY_ICON_PIXELS as f32 / 64.0, TRAY_ICON_PIXELS as f32 / 64.0);
        let stroke =
            Stroke { width: thickness, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.0.stroke_path(&path, &paint, &stroke, scale, None);
        if is_filled {
            self.0.fill_path(&path, &paint, FillRule::Winding, scale, None);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_looks_differ_in_outline_and_every_count_in_its_picture() {
        for count in [0, 7] {
            let outline = |look| {
                draw(look, count, Style::Coloured).rgba().chunks(4).map(|pixel| pixel[3] > 127).collect::<Vec<_>>()
            };
            assert_eq!(HashSet::from([Look::Well, Look::Reconnecting, Look::NeedsAttention].map(outline)).len(), 3);
        }
        assert_eq!(
            (0..=100)
                .map(|count| draw(Look::Well, count, Style::Coloured).rgba().to_vec())
                .collect::<HashSet<_>>()
                .len(),
            101
        );
    }

    #[test]
    fn a_template_tells_every_look_and_count_by_its_opacity_alone() {
        let looks = [Look::Idle, Look::Reconnecting, Look::NeedsAttention].map(|look| (look, 0));
        let pictures = (0..=100).map(|count| (Look::Well, count)).chain(looks).map(|(look, count)| {
            let image = draw(look, count, Style::Template);
            assert!(image.rgba().chunks(4).all(|pixel| pixel[..3] == [0, 0, 0]));
            image.rgba().to_vec()
        });
        assert_eq!(pictures.collect::<HashSet<_>>().len(), 104);
    }
}
