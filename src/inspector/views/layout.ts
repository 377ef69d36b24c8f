import type { View } from '../../frame/frame.js';
import { clamp, type Vec2 } from '../../geometry/vector.js';

/** CSS pixels between panels. */
const GAP = 6;

/** How a picture is divided into panels of one size. */
export interface Layout {
  readonly whole: View;
  readonly panel: View;
  /** Each panel's top left, in device pixels. */
  readonly corners: readonly Vec2[];
}

/** In one row, unless more rows leave the panels clearly larger. */
export function layOut(whole: View, count: number): Layout {
  const shortSide = (columns: number) =>
    Math.min(whole.width / columns, whole.height / Math.ceil(count / columns));
  let columns = count;
  for (let rows = 2; rows <= count; rows++) {
    const fewer = Math.ceil(count / rows);
    if (shortSide(fewer) > shortSide(columns) * 1.2) columns = fewer;
  }
  const gap = Math.round(GAP * whole.pixelRatio);
  const share = (length: number, parts: number) =>
    Math.max(1, Math.floor((length - gap * (parts - 1)) / parts));
  const width = share(whole.width, columns);
  const height = share(whole.height, Math.ceil(count / columns));
  return {
    whole,
    panel: { ...whole, width, height },
    corners: Array.from({ length: count }, (_, i) => [
      (i % columns) * (width + gap),
      Math.floor(i / columns) * (height + gap),
    ]),
  };
}

/** The top left of the panel at a point, or of the one before a gap. All in CSS pixels. */
export function panelAt({ whole: { pixelRatio }, corners }: Layout, [x, y]: Vec2): Vec2 {
  const [left, top] =
    corners.findLast(([left, top]) => left <= x * pixelRatio && top <= y * pixelRatio) ??
    corners[0];
  return [left / pixelRatio, top / pixelRatio];
}

/** The device pixel nearest to a point, which is in CSS pixels. */
export function pixelAt({ width, height, pixelRatio }: View, [x, y]: Vec2): Vec2 {
  return [
    clamp(Math.floor(x * pixelRatio), 0, width - 1),
    clamp(Math.floor(y * pixelRatio), 0, height - 1),
  ];
}
