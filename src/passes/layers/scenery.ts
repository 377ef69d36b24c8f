// The default pictures. Between them they have light and dark, warm and cool, and every alpha,
// over each other and over nothing, so that no two factors look alike.
import type { Size } from '../../geometry/vector.js';
import { premultiplied } from './layer.js';
import { canvasPaint, sharedPaint } from './paint.js';

type Context = OffscreenCanvasRenderingContext2D;

function withStops(gradient: CanvasGradient, ...colors: string[]): CanvasGradient {
  colors.forEach((color, i) => gradient.addColorStop(i / (colors.length - 1), color));
  return gradient;
}

/** From far to near: the height of the crest, how much it rises and falls, and its colours. */
const RIDGES = [
  [0.5, 0.1, '#6aa9dd', '#a9dcec'],
  [0.62, 0.085, '#2f86b8', '#6cc4d2'],
  [0.75, 0.06, '#12708c', '#2fa79f'],
  [0.88, 0.045, '#0c4160', '#0a2c4a'],
] as const;

function drawSky(context: Context, { width, height }: Size): void {
  const sky = context.createLinearGradient(0, 0, 0, height * 0.6);
  context.fillStyle = withStops(sky, '#1c2f86', '#2f6fd0', '#7cc4ee', '#e6f6f2');
  context.fillRect(0, 0, width, height);
}

function drawRidges(context: Context, { width, height }: Size): void {
  RIDGES.forEach(([level, swell, crest, foot], ridge) => {
    context.beginPath();
    context.moveTo(0, height);
    for (let i = 0; i <= 240; i++) {
      const t = (i / 240) * (9 - ridge * 1.3) + ridge * 2.2;
      const wave = Math.sin(t) * 0.6 + Math.sin(t * 2.3 + 1) * 0.3 + Math.sin(t * 5.1) * 0.08;
      context.lineTo((i / 240) * width, (level + swell * wave) * height);
    }
    context.lineTo(width, height);
    const slope = context.createLinearGradient(
      0,
      (level - swell) * height,
      0,
      (level + 0.2) * height,
    );
    context.fillStyle = withStops(slope, crest, foot);
    context.fill();
  });
}

/** The core, then each halo: its radius and the alpha that it has when all are drawn. */
const SUN_RINGS = [
  [0.4, 1],
  [0.6, 0.75],
  [0.8, 0.5],
  [1, 0.25],
];

function drawSun(context: Context, x: number, y: number, radius: number, colors: string[]): void {
  const glow = context.createLinearGradient(
    x - radius * 0.4,
    y - radius,
    x + radius * 0.4,
    y + radius,
  );
  context.fillStyle = withStops(glow, ...colors);
  SUN_RINGS.forEach(([share, alpha], i) => {
    const outside = SUN_RINGS[i + 1]?.[1] ?? 0;
    context.globalAlpha = (alpha - outside) / (1 - outside);
    context.beginPath();
    context.arc(x, y, radius * share, 0, 2 * Math.PI);
    context.fill();
  });
  context.globalAlpha = 1;
}

export const SUN = canvasPaint((context, { width, height }) => {
  const radius = Math.min(height * 0.44, width * 0.32);
  drawSun(context, width * 0.63, height / 2, radius, ['#ffdd22', '#ffa200', '#f5304a', '#9412c8']);
});

const CARD = canvasPaint((context, { width, height }) => {
  const margin = Math.round(Math.min(width, height) * 0.06);
  const card = { width: width * 0.78, height: height - 2 * margin };
  context.translate(margin, margin);
  drawSky(context, card);
  drawRidges(context, card);
  const fade = context.createLinearGradient(card.width * 0.72, 0, card.width, 0);
  context.globalCompositeOperation = 'destination-in';
  context.fillStyle = withStops(fade, '#000', '#000b', '#0004', '#0000');
  context.beginPath();
  context.roundRect(0, 0, card.width, card.height, margin * 0.7);
  context.fill();
});

/** Its right side fades away. The colour fades with the alpha, as in a buffer that was drawn to. */
export const LANDSCAPE_CARD = sharedPaint((size) => premultiplied(CARD(size)));

/** Opaque everywhere. */
export const SUNRISE = canvasPaint((context, size) => {
  const { width, height } = size;
  drawSky(context, size);
  drawSun(context, width * 0.66, height * 0.4, height * 0.33, ['#fff3b0', '#ffd45e', '#ff8a5c']);
  drawRidges(context, size);
});
