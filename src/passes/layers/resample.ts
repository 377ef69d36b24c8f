import type { Picture } from '../../frame/shaders.js';
import type { Box, Size } from '../../geometry/vector.js';
import type { Job } from '../../util/batches.js';

/** The largest box of whole pixels in the middle of `size` that has the picture's proportions. */
export function fittedBox(picture: Size, size: Size): Box {
  const scale = Math.min(size.width / picture.width, size.height / picture.height);
  // A picture's size is rounded to pixels, which must not leave an empty line along one edge.
  const [width, height] = (['width', 'height'] as const).map((side) => {
    const fitted = picture[side] * scale;
    return size[side] - fitted < 2 ? size[side] : Math.max(1, Math.round(fitted));
  });
  return { x: (size.width - width) >> 1, y: (size.height - height) >> 1, width, height };
}

/** For each of `count` new pixels along a side: the first old one it covers, and how much of each. */
function coverage(oldCount: number, count: number) {
  return Array.from({ length: count }, (_, i) => {
    const [from, to] = [(i * oldCount) / count, ((i + 1) * oldCount) / count];
    const first = Math.floor(from);
    const shares = Array.from(
      { length: Math.ceil(to) - first },
      (_, k) => (Math.min(to, first + k + 1) - Math.max(from, first + k)) / (to - from),
    );
    return { first, shares };
  });
}

/** Lets colour under zero alpha survive where nothing else does, and leave no fringe elsewhere. */
const LEAST_WEIGHT = 1e-3;

/**
 * A picture fitted into `size`, with zeros round it. A new pixel is the mean of the area that it
 * covers, so one that lies within an old pixel keeps its stored value exactly.
 */
export function* resampling(picture: Picture, size: Size): Job<Picture> {
  const { width, height } = size;
  const old = picture.pixels;
  if (old.length === 4 || (picture.width === width && picture.height === height)) return picture;
  const box = fittedBox(picture, size);
  const columns = coverage(picture.width, box.width);
  const pixels = new Uint8Array(width * height * 4);
  const rows = coverage(picture.height, box.height);
  const fillRow = (y: number) => {
    const row = rows[y];
    let to = ((box.y + y) * width + box.x) * 4;
    for (const column of columns) {
      let [red, green, blue, alpha, total] = [0, 0, 0, 0, 0];
      for (let j = 0; j < row.shares.length; j++) {
        let at = ((row.first + j) * picture.width + column.first) * 4;
        for (let i = 0; i < column.shares.length; i++, at += 4) {
          const share = row.shares[j] * column.shares[i];
          const weight = share * (old[at + 3] + LEAST_WEIGHT);
          red += old[at] * weight;
          green += old[at + 1] * weight;
          blue += old[at + 2] * weight;
          alpha += old[at + 3] * share;
          total += weight;
        }
      }
      pixels[to++] = red / total + 0.5;
      pixels[to++] = green / total + 0.5;
      pixels[to++] = blue / total + 0.5;
      pixels[to++] = alpha + 0.5;
    }
  };
  for (const y of rows.keys()) yield fillRow(y);
  return { width, height, pixels };
}
