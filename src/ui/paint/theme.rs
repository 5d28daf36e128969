//! One dark theme for the whole arcade, with an accent colour for each game.

use egui::style::ScrollStyle;
use egui::{
    Color32, Context, CornerRadius, FontId, Id, Margin, Stroke, TextStyle, Theme, Ui, vec2,
};

use crate::helpers::tastes::BoardLook;

/// Corners are square: it suits the block letters.
pub const CORNER: u8 = 0;

/// The least that a finger can hit.
pub const FINGER: f32 = 44.0;

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contrast {
    Usual,
    High,
}

/// What the widgets are sized for.
#[derive(Clone, Copy, PartialEq)]
pub enum Density {
    Mouse,
    Fingers,
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub contrast: Contrast,
    pub board: BoardLook,
    pub window: Color32,
    pub card: Color32,
    /// The canvas and text fields; also text on an accent.
    pub deep: Color32,
    pub button: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    /// For the second player, and for what is new.
    pub gold: Color32,
}

impl Palette {
    pub fn is_high_contrast(&self) -> bool {
        self.contrast == Contrast::High
    }

    pub fn new(accent: Color32, contrast: Contrast) -> Self {
        let usual = Self {
            contrast,
            board: BoardLook::default(),
            window: rgb(0x12152b),
            card: rgb(0x1c2140),
            deep: rgb(0x080a1a),
            button: rgb(0x2d3561),
            line: rgb(0x39427a),
            text: rgb(0xf4f6ff),
            muted: rgb(0xb2bae0),
            accent,
            gold: rgb(0xffc857),
        };
        match contrast {
            Contrast::Usual => usual,
            Contrast::High => Self {
                window: Color32::BLACK,
                card: rgb(0x101010),
                deep: Color32::BLACK,
                button: rgb(0x303030),
                line: rgb(0x6e6e6e),
                text: Color32::WHITE,
                muted: Color32::WHITE,
                accent: usual.accent.lerp_to_gamma(Color32::WHITE, 0.3),
                gold: rgb(0xffe14d),
                ..usual
            },
        }
    }
}

/// The colours that [`apply`] last gave the window.
pub fn palette(ui: &Ui) -> Palette {
    let applied = ui.data(|data| data.get_temp(Id::unique("palette")));
    applied.unwrap_or_else(|| Palette::new(Color32::WHITE, Contrast::Usual))
}

pub fn is_for_fingers(ui: &Ui) -> bool {
    ui.ctx().global_style().spacing.interact_size.y >= FINGER
}

/// Sizes every widget.
pub fn resize(ctx: &Context, density: Density) {
    let (small, body, height) = match density {
        Density::Mouse => (12.5, 14.5, 26.0),
        Density::Fingers => (14.0, 16.0, FINGER),
    };
    let sizes = [
        (TextStyle::Small, small),
        (TextStyle::Body, body),
        (TextStyle::Button, body),
        (TextStyle::Heading, 20.0),
    ];
    ctx.global_style_mut(|style| {
        style.text_styles.extend(sizes.map(|(kind, size)| (kind, FontId::proportional(size))));
        style.spacing.interact_size = vec2(FINGER, height);
        style.spacing.icon_width = body + 2.0;
    });
}

/// Dresses every widget in these colours.
pub fn apply(ctx: &Context, palette: Palette) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("palette"), palette));
    ctx.set_theme(Theme::Dark);
    ctx.options_mut(|options| {
        // Zooming would rescale the contents of a window that cannot follow.
        options.zoom_with_keyboard = false;
        // A press is a click however long it is held, and however slow the frames are.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    ctx.global_style_mut(|style| {
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(8.0, 6.0);
        style.spacing.button_padding = vec2(10.0, 4.0);
        style.spacing.menu_margin = Margin::same(6);
        style.spacing.scroll = ScrollStyle::solid();

        let visuals = &mut style.visuals;
        // A blinking caret would keep an idle window painting.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
        visuals.weak_text_color = Some(palette.muted);
        visuals.panel_fill = palette.window;
        visuals.window_fill = palette.card;
        visuals.window_stroke = Stroke::new(1.0, palette.line);
        visuals.extreme_bg_color = palette.deep;
        visuals.faint_bg_color = palette.card.lerp_to_gamma(palette.button, 0.4);
        visuals.selection.bg_fill = palette.deep.lerp_to_gamma(palette.accent, 0.22);
        visuals.selection.stroke = Stroke::new(1.5, palette.accent);
        visuals.slider_trailing_fill = true;
        visuals.menu_corner_radius = CornerRadius::same(CORNER);

        let is_high = palette.is_high_contrast();
        visuals.disabled_alpha = if is_high { 0.6 } else { 0.5 };
        let outline = if is_high { palette.text } else { palette.button };
        let widgets = &mut visuals.widgets;
        for (widget, fill, edge) in [
            (&mut widgets.noninteractive, palette.card, Stroke::new(1.0, palette.line)),
            (&mut widgets.inactive, palette.button, Stroke::new(1.0, outline)),
            (&mut widgets.hovered, palette.line, Stroke::new(1.0, palette.accent)),
            (&mut widgets.open, palette.line, Stroke::new(1.0, palette.accent)),
            // Also the look of the widget that has the keyboard.
            (
                &mut widgets.active,
                palette.line,
                Stroke::new(if is_high { 3.0 } else { 2.0 }, palette.text),
            ),
        ] {
            widget.bg_fill = fill;
            widget.weak_bg_fill = fill;
            widget.bg_stroke = edge;
            widget.fg_stroke = Stroke::new(1.5, palette.text);
            widget.corner_radius = CornerRadius::same(CORNER);
            widget.expansion = 0.0;
        }
        // An empty checkbox has no text in it to say that it is there.
        widgets.inactive.bg_fill =
            palette.line.lerp_to_gamma(palette.muted, if is_high { 0.0 } else { 0.3 });
    });
}
