//! Swept collisions: the first touch along a whole path, so that nothing is jumped over.

use super::{HEIGHT, Vector, WIDTH};

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub centre: Vector,
    /// Half the width and half the height.
    pub half: Vector,
}

impl Rect {
    /// The vector from the rectangle's nearest point to `point`; zero inside it.
    pub fn gap_to(self, point: Vector) -> Vector {
        let Vector { x, y } = point - self.centre;
        let half = self.half;
        Vector::new(x - x.clamp(-half.x, half.x), y - y.clamp(-half.y, half.y))
    }

    pub fn distance_to(self, point: Vector) -> f32 {
        self.gap_to(point).length()
    }
}

/// The first touch on a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// How far along the path, from 0 to 1.
    pub time: f32,
    /// The direction in which the touched surface faces, of length 1.
    pub normal: Vector,
}

/// Where a circle that moves by `path` first touches `rect`.
///
/// ```text
/// already touching: a contact now if heading in, none if heading out
/// otherwise the earliest of
///     each side that faces the circle, moved out by the radius
///     each corner, as a circle of that radius
/// ```
pub fn circle_to_rect(centre: Vector, radius: f32, path: Vector, rect: Rect) -> Option<Contact> {
    let gap = rect.gap_to(centre);
    let distance = gap.length();
    if distance > radius + path.length() {
        return None;
    }
    if distance <= radius {
        let heading_in = gap.dot(path) < 0.0;
        return heading_in.then(|| Contact { time: 0.0, normal: gap * (1.0 / distance) });
    }
    let from = centre - rect.centre;
    let half = rect.half;
    // Along one axis: when the circle reaches the line of the side that faces it.
    let time_to_side = |from: f32, path: f32, half: f32| {
        let time = ((half + radius).copysign(from) - from) / path;
        (from * path < 0.0 && (0.0..=1.0).contains(&time)).then_some(time)
    };
    let left_or_right = time_to_side(from.x, path.x, half.x)
        .filter(|time| (from.y + path.y * time).abs() <= half.y)
        .map(|time| Contact { time, normal: Vector::new(from.x.signum(), 0.0) });
    let top_or_bottom = time_to_side(from.y, path.y, half.y)
        .filter(|time| (from.x + path.x * time).abs() <= half.x)
        .map(|time| Contact { time, normal: Vector::new(0.0, from.y.signum()) });
    let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
        .map(|(x, y)| circle_to_point(from - Vector::new(half.x * x, half.y * y), radius, path));
    earliest([left_or_right, top_or_bottom].into_iter().chain(corners))
}

/// Where a circle first touches a point. `from` is the circle's centre relative to the point.
fn circle_to_point(from: Vector, radius: f32, path: Vector) -> Option<Contact> {
    // |from + path * time| = radius is the quadratic a * time² + 2 * b * time + c = 0.
    let a = path.dot(path);
    let b = from.dot(path);
    let c = from.dot(from) - radius * radius;
    let discriminant = b * b - a * c;
    if b >= 0.0 || discriminant <= 0.0 {
        return None;
    }
    let time = ((-b - discriminant.sqrt()) / a).max(0.0);
    (time <= 1.0).then(|| Contact { time, normal: (from + path * time) * (1.0 / radius) })
}

/// Where a circle inside the field first touches one of its four edges.
pub fn circle_to_edge(centre: Vector, radius: f32, path: Vector) -> Option<Contact> {
    let edge = |from: f32, path: f32, end: f32, normal: Vector| {
        let room = if path < 0.0 { from - radius } else { end - radius - from };
        let time = room.max(0.0) / path.abs();
        (time <= 1.0).then_some(Contact { time, normal: normal * -path.signum() })
    };
    earliest([
        edge(centre.x, path.x, WIDTH, Vector::new(1.0, 0.0)),
        edge(centre.y, path.y, HEIGHT, Vector::new(0.0, 1.0)),
    ])
}

fn earliest(contacts: impl IntoIterator<Item = Option<Contact>>) -> Option<Contact> {
    contacts.into_iter().flatten().min_by(|a, b| a.time.total_cmp(&b.time))
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOX: Rect = Rect { centre: Vector::new(100.0, 100.0), half: Vector::new(20.0, 10.0) };

    fn sweep(from: (f32, f32), path: (f32, f32)) -> Option<Contact> {
        circle_to_rect(Vector::new(from.0, from.1), 5.0, Vector::new(path.0, path.1), BOX)
    }

    #[test]
    fn a_path_that_would_jump_over_the_box_stops_at_its_near_side() {
        let normal = Vector::new(-1.0, 0.0);
        assert_eq!(sweep((25.0, 100.0), (200.0, 0.0)), Some(Contact { time: 0.25, normal }));
    }

    #[test]
    fn a_corner_faces_the_centre_of_the_circle() {
        let contact = sweep((123.0, 124.0), (0.0, -20.0)).unwrap();
        assert_eq!(contact.time, 0.5);
        assert!((contact.normal - Vector::new(0.6, 0.8)).length() < 1e-5);
    }

    #[test]
    fn a_circle_passes_a_corner_that_its_bounding_box_would_hit() {
        assert_eq!(sweep((134.0, 104.0), (-20.0, 20.0)), None);
    }

    #[test]
    fn a_touching_circle_may_leave_but_not_enter() {
        assert_eq!(sweep((100.0, 114.0), (0.0, 1.0)), None);
        assert_eq!(sweep((100.0, 114.0), (0.0, -1.0)).unwrap().time, 0.0);
    }

    #[test]
    fn a_circle_at_rest_touches_no_edge() {
        assert_eq!(circle_to_edge(Vector::new(5.0, 5.0), 5.0, Vector::default()), None);
    }
}
