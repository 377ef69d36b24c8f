import type { Mesh } from '../mesh.js';
import { addScaled, cross, normalize, perAxis, type Vec3 } from '../vector.js';
import { cutEpsilon, flipPlane, splitPolygon, type Cut, type Plane, type Polygon } from './cut.js';
import type { Solid } from './solid.js';

/** Two unit vectors in a plane, counter-clockwise seen from its removed side. */
export function planeAxes(plane: Plane): [Vec3, Vec3] {
  const across = normalize(cross(Math.abs(plane[1]) < 0.9 ? [0, 1, 0] : [0, 0, -1], plane));
  return [across, cross(plane, across)];
}

/** As much of one of the cut's planes as a cap could fill, facing the removed side. */
export function capMesh(solid: Solid, { planes, cutaway }: Cut, plane: Plane): Mesh {
  const { radius, halfSize, capMargin = 0.01 } = solid;
  const [across, upwards] = planeAxes(plane);
  const middle = perAxis((axis) => plane[axis] * plane[3]);
  let polygon: Polygon = [
    [-2, -2],
    [2, -2],
    [2, 2],
    [-2, 2],
  ].map(([u, v]) => addScaled(addScaled(middle, across, u * radius), upwards, v * radius));

  const box = halfSize.flatMap((half, side): Plane[] => {
    const normal = perAxis((axis) => Number(axis === side));
    const offset = half + radius * capMargin;
    return [[...normal, offset], flipPlane([...normal, -offset])];
  });
  const others = planes.filter((other) => other !== plane);
  for (const bound of [...box, ...(cutaway ? others.map(flipPlane) : others)]) {
    [polygon] = splitPolygon(polygon, bound, cutEpsilon(solid));
  }
  const fan = polygon
    .slice(2)
    .flatMap((vertex, i) => [...polygon[0], ...polygon[i + 1], ...vertex]);
  return { dimensions: 3, positions: new Float32Array(fan) };
}
