import { expect } from '@open-wc/testing';

/** Whether a pixel belongs to a red object. */
export const silhouetteOf = (picture) => (x, y) => picture.at(x, y)[0] > 0;

/**
 * A red object without antialiasing has a blue band `width` device pixels wide: every other pixel
 * is blue if its distance to the object's pixels is under that, and empty if it is over.
 */
export function expectStroke(picture, width) {
  const inside = silhouetteOf(picture);
  const reach = width + 3;
  const distances = new Float32Array(picture.width * picture.height).fill(Infinity);
  for (let y = 1; y < picture.height - 1; y++) {
    for (let x = 1; x < picture.width - 1; x++) {
      if (
        !inside(x, y) ||
        (inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1) && inside(x, y + 1))
      )
        continue;
      for (let v = Math.max(0, y - reach); v <= Math.min(picture.height - 1, y + reach); v++) {
        for (let u = Math.max(0, x - reach); u <= Math.min(picture.width - 1, x + reach); u++) {
          const i = v * picture.width + u;
          distances[i] = Math.min(distances[i], Math.hypot(u - x, v - y));
        }
      }
    }
  }
  const wrong = [];
  let band = 0;
  // What lies beyond the picture's border cannot be seen, so neither can the distance to it.
  for (let y = reach; y < picture.height - reach; y++) {
    for (let x = reach; x < picture.width - reach; x++) {
      if (inside(x, y)) continue;
      const distance = distances[y * picture.width + x];
      const isBlue = picture.at(x, y)[2] === 255;
      if (isBlue) band++;
      // The object's outermost pixel centres lie inside its true edge: most so at a sharp corner.
      if (isBlue ? distance > width + 2.5 : distance < width - 0.25) wrong.push([x, y, distance]);
    }
  }
  expect(wrong.slice(0, 5), 'pixels against the band').to.eql([]);
  expect(band, 'pixels in the band').to.be.above(width * 20);
}
