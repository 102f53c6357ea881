/** Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness. */
export const CATEGORY_COLORS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#000000", "#999999"];

export const INK = "#1c2530";
export const MUTED = "#5c6773";
export const FAINT = "#c5ccd3";
export const GRID = "#eef0f3";
export const PAPER = "#ffffff";

/** The two ends of a signed scale. Negative lines are dashed too, so the sign survives grey print. */
export interface SignColors {
  positive: string;
  negative: string;
}

export const CORRELATION_COLORS: SignColors = { positive: "#0b62a4", negative: "#c84b00" };
export const DIFFERENCE_COLORS: SignColors = { positive: "#1b7837", negative: "#762a83" };
export const PROBABILITY_COLOR = "#00707a";

/** PNG and PDF use the last named font, which ships with the package; the others are about as wide. */
export const FONT_FAMILY = "Helvetica, Arial, 'DejaVu Sans Condensed', sans-serif";
export const FONT_SIZE = 12;

/** A figure's pixels are CSS pixels, 96 an inch, so this gives 300 dots an inch. */
export const PNG_ZOOM = 300 / 96;
