//! The map of the journey: a road that climbs through the regions, with a stop for each garden.

use egui::{Align2, Color32, Key, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use strum::VariantArray;

use super::lawn::{self, darkened};
use super::look::{self, Look};
use super::sprites::{Atlas, Sprite};
use crate::games::adventure::journey::{Record, Region, gardens};
use crate::helpers::action::Action;
use crate::language::{Words, tr};
use crate::physics::{HEIGHT, WIDTH};
use crate::play::adventure::{Journey, JourneyCommand};
use crate::ui::input::Input;
use crate::ui::paint::texture::noise;
use crate::ui::paint::theme::rgb;
use crate::ui::paint::{Canvas, FIELD, point};
use crate::words;

/// The height of a region's stripe. The first region is at the bottom.
const STRIPE: f32 = HEIGHT / Region::VARIANTS.len() as f32;
/// The road leaves this much room at its left, for the regions' names, and at its right.
const MARGINS: [f32; 2] = [180.0, 64.0];
/// What a finger must hit to choose a garden.
const TARGET: Vec2 = vec2(90.0, STRIPE);

/// Where each garden is. The road runs to the right through one region, and back through the next.
fn stops() -> Vec<Pos2> {
    let mut stops = Vec::new();
    for stretch in gardens().chunk_by(|a, b| a.region == b.region) {
        let stripe = stretch[0].region as usize;
        for index in 0..stretch.len() {
            let share = index as f32 / (stretch.len() - 1).max(1) as f32;
            let share = if stripe.is_multiple_of(2) { share } else { 1.0 - share };
            let x = egui::lerp(MARGINS[0]..=WIDTH - MARGINS[1], share);
            stops.push(pos2(x, middle_of(stripe) - 12.0 + 8.0 * (index % 2) as f32));
        }
    }
    stops
}

fn middle_of(stripe: usize) -> f32 {
    HEIGHT - STRIPE * (stripe as f32 + 0.5)
}

/// A press plays a garden. The arrows go to the nearest one that way, and Enter plays it.
pub fn read_input(
    ui: &Ui,
    canvas: &Canvas,
    input: &Input,
    journey: &Journey,
) -> Option<JourneyCommand> {
    let stops = stops();
    let reached = || stops.iter().copied().enumerate().take(journey.furthest() + 1);
    let pointer = canvas.pointer().map(point).filter(|_| canvas.response.contains_pointer());
    let has_moved = ui.input(|input| input.pointer.delta() != Vec2::ZERO);
    let is_clicked = canvas.response.clicked_by(egui::PointerButton::Primary);
    let mut command = None;
    for (index, stop) in reached() {
        let target = Rect::from_center_size(stop + vec2(0.0, 8.0), TARGET);
        let is_under_pointer = pointer.is_some_and(|at| target.contains(at));
        let is_asked_for = canvas.describe_part(ui, index, target, || describe(journey, index));
        if is_asked_for || (is_under_pointer && is_clicked) {
            command = Some(JourneyCommand::Play(index));
        } else if is_under_pointer && has_moved && index != journey.chosen {
            command = Some(JourneyCommand::Choose(index));
        }
    }
    if command.is_some() || !input.canvas_has_keyboard() {
        return command;
    }
    if input.canvas_key(Key::Enter) || input.action(Action::Fire) {
        return Some(JourneyCommand::Play(journey.chosen));
    }
    let arrows = [
        (Action::Left, Vec2::LEFT),
        (Action::Right, Vec2::RIGHT),
        (Action::Up, Vec2::UP),
        (Action::Down, Vec2::DOWN),
    ];
    let (_, way) = arrows.into_iter().find(|&(action, _)| input.action(action))?;
    let here = *stops.get(journey.chosen)?;
    let ahead = reached().filter(|&(_, stop)| (stop - here).normalized().dot(way) > 0.7);
    let nearest = ahead.min_by_key(|&(_, stop)| here.distance(stop) as u32)?;
    Some(JourneyCommand::Choose(nearest.0))
}

pub fn describe(journey: &Journey, index: usize) -> String {
    let title = gardens().get(index).map_or("", |plan| words::resource(&plan.title));
    tr!(
        "Garden {number}, {title}: {n} star"
            | "Garden {number}, {title}: {n} stars" % journey.stars_of(index),
        number = index + 1,
        title
    )
}

pub fn draw(canvas: &Canvas, atlas: &Atlas, journey: &Journey) {
    let palette = canvas.palette;
    if palette.is_high_contrast() {
        canvas.fill(FIELD, palette.deep);
    } else {
        lawn::paint(canvas, "journey map", land);
    }
    draw_regions(canvas, atlas);
    let stops = stops();
    for (index, stretch) in stops.windows(2).enumerate() {
        if index < journey.furthest() {
            canvas.add(Shape::line(stretch.to_vec(), Stroke::new(11.0, rgb(0x5a4020))));
            canvas.add(Shape::line(stretch.to_vec(), Stroke::new(7.0, rgb(0xe8d09a))));
        } else {
            canvas.add(Shape::dotted_line(stretch, Color32::from_black_alpha(130), 11.0, 2.0));
        }
    }
    for (index, &stop) in stops.iter().enumerate() {
        draw_stop(canvas, journey, index, stop);
    }
    let Some(&stop) = stops.get(journey.chosen) else { return };
    let mut batch = atlas.batch();
    batch.put(Sprite::LegsTogether, stop - vec2(33.0, 6.0));
    batch.put(Sprite::GirlFront, stop - vec2(33.0, 6.0));
    canvas.add(batch.0);
}

/// Each region's name, between two of its trees.
fn draw_regions(canvas: &Canvas, atlas: &Atlas) {
    for (stripe, &region) in Region::VARIANTS.iter().enumerate() {
        let y = middle_of(stripe);
        let landmark = match region {
            Region::Cottage | Region::Hill => Sprite::Cottage,
            Region::Meadows => Sprite::Reeds,
            Region::Castle => Sprite::Door,
            Region::Wood => Sprite::Skull,
        };
        let mut batch = atlas.batch();
        batch.put(look::tree(region), pos2(30.0, y - 14.0));
        batch.put(look::tree(region), pos2(98.0, y - 12.0));
        batch.put(landmark, pos2(64.0, y - 10.0));
        canvas.add(batch.0);
        let plate = canvas.reserve();
        let at = pos2(8.0, y + 20.0);
        let name = canvas.text(at, Align2::LEFT_CENTER, 15.0, canvas.palette.text, &region.words());
        let shade = canvas.palette.deep.gamma_multiply(0.8);
        canvas.set(plate, Shape::rect_filled(name.expand2(vec2(6.0, 2.0)), 0, shade));
    }
}

fn draw_stop(canvas: &Canvas, journey: &Journey, index: usize, at: Pos2) {
    let palette = canvas.palette;
    let is_reached = index <= journey.furthest();
    let rim = if index == journey.chosen {
        Stroke::new(4.0, palette.gold)
    } else if is_reached {
        Stroke::new(2.0, palette.text)
    } else {
        Stroke::NONE
    };
    let fill = palette.deep.gamma_multiply(if is_reached { 1.0 } else { 0.6 });
    canvas.add(egui::epaint::CircleShape { center: at, radius: 18.0, fill, stroke: rim });
    let ink = if is_reached { palette.text } else { palette.muted };
    canvas.blocks(at, Align2::CENTER_CENTER, 2.0, ink, &(index + 1).to_string());
    if !is_reached {
        return;
    }
    canvas.fill(
        Rect::from_center_size(at + vec2(0.0, 31.0), vec2(64.0, 20.0)),
        palette.deep.gamma_multiply(0.8),
    );
    for star in 0..Record::MOST_STARS {
        let colour = if star < journey.stars_of(index) { palette.gold } else { palette.line };
        canvas.icon(at + vec2(20.0 * (star as f32 - 1.0), 31.0), 2.0, colour, "joker");
    }
}

/// The grass of each region, with ragged borders and a river through the meadows.
fn land(at: Pos2) -> Color32 {
    let height = HEIGHT - at.y + 14.0 * (noise(at.x / 22.0, at.y / 60.0) - 0.5);
    let stripe = ((height / STRIPE) as usize).min(Region::VARIANTS.len() - 1);
    let region = Region::VARIANTS[stripe];
    let river = middle_of(stripe) + 60.0 * (noise(at.x / 70.0, 5.0) - 0.5);
    if region == Region::Meadows && (at.y - river).abs() < 9.0 {
        return rgb(0x3f9ad8);
    }
    let is_border = stripe > 0 && height - STRIPE * (stripe as f32) < 4.0;
    darkened(lawn::grass(Look::of_region(region), at), if is_border { 0.35 } else { 0.0 })
}
