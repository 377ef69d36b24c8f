import type { Vec2 } from '../../geometry/vector.js';

/** Distances are in halves of a pixel, so that a diagonal can be 3. */
const STRAIGHT = 2;
const DIAGONAL = 3;

/** The marked pixel that is farthest from any unmarked one or the border, and how far that is. */
export function deepest(isMarked: (index: number) => boolean, width: number, height: number) {
  // A margin of unmarked pixels spares the sweeps any test for the border.
  const stride = width + 2;
  const inset = new Uint16Array(stride * (height + 2));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (isMarked(y * width + x)) inset[(y + 1) * stride + x + 1] = 0xffff;
    }
  }
  let places: number[] = [];
  let most = 1;
  for (const way of [1, -1]) {
    for (let i = way > 0 ? 0 : inset.length - 1; i >= 0 && i < inset.length; i += way) {
      if (!inset[i]) continue;
      const across = i - way * stride;
      inset[i] = Math.min(
        inset[i],
        Math.min(inset[i - way], inset[across]) + STRAIGHT,
        Math.min(inset[across - 1], inset[across + 1]) + DIAGONAL,
      );
      if (way > 0 || inset[i] < most) continue;
      if (inset[i] > most) places = [];
      most = inset[i];
      places.push(i);
    }
  }
  if (!places.length) return undefined;
  const middle = places[places.length >> 1];
  const pixel: Vec2 = [(middle % stride) - 1, Math.floor(middle / stride) - 1];
  return { pixel, room: most / STRAIGHT };
}
