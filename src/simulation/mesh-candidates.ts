import type { MeshDraw } from '../frame/frame.js';
import type { Rgba } from '../frame/state.js';
import { triangleCount, type Mesh, type Ranges } from '../geometry/mesh.js';
import type { Cut } from '../geometry/solid/cut.js';
import { addScaled, clamp, cross, dot, normalize, perAxis } from '../geometry/vector.js';
import type { Mat4, Vec3 } from '../geometry/vector.js';
import { cornersNear, type Candidate } from './candidate.js';
import { sidesOf, type Coverage, type Sample } from './raster.js';

/** The triangles in `ranges` that come near the sample, in order. */
function trianglesNear(mesh: Mesh, ranges: Ranges, transform: Mat4, sample: Sample) {
  const { positions: p, indices, dimensions } = mesh;
  const sides = sidesOf(transform, sample);
  const vertexAt = (corner: number) => (indices ? indices[corner] : corner);
  const sidesAt = (corner: number) => {
    const i = vertexAt(corner) * dimensions;
    return sides(p[i], p[i + 1], dimensions === 3 ? p[i + 2] : 0);
  };
  const found = [];
  for (let run = 0; run < ranges.length; run += 2) {
    for (let triangle = ranges[run]; triangle < ranges[run] + ranges[run + 1]; triangle++) {
      const first = triangle * 3;
      if (sidesAt(first) & sidesAt(first + 1) & sidesAt(first + 2)) continue;
      const vertices = [first, first + 1, first + 2].map(vertexAt);
      const points = vertices.map((vertex) =>
        perAxis((axis) => (axis < dimensions ? p[vertex * dimensions + axis] : 0)),
      );
      const corners = cornersNear(points, transform, sample);
      if (corners) found.push({ triangle, vertices, points, corners });
    }
  }
  return found;
}

const positionAt = (points: readonly Vec3[], weights: Vec3) =>
  perAxis((axis) => dot(weights, [points[0][axis], points[1][axis], points[2][axis]]));

/** The fragment shader of webgl/draw-mesh.ts, line for line. */
function shade(
  { mesh, color = [1, 1, 1, 1], picture, light, hatch }: MeshDraw,
  vertices: readonly number[],
  points: readonly Vec3[],
  { weights, counterClockwise }: Coverage,
  frontFacing: boolean,
): Rgba {
  const { colors, normals } = mesh;
  const varying = (values: ArrayLike<number>, size: number, component: number) =>
    dot(
      weights,
      vertices.map((vertex) => values[vertex * size + component]),
    );
  const place = positionAt(points, weights);

  let texel: ArrayLike<number> | undefined;
  if (picture) {
    const [x, y] = [picture.width, picture.height].map((size, axis) =>
      clamp(Math.floor(place[axis] * size), 0, size - 1),
    );
    texel = picture.pixels.subarray((y * picture.width + x) * 4);
  }

  let brightness = 1;
  if (light) {
    const [a, b, c] = points;
    const normal = normals
      ? perAxis((axis) => varying(normals, 3, axis))
      : normalize(cross(addScaled(b, a, -1), addScaled(c, a, -1)));
    const cosine = dot(normal, light) * ((normals ? frontFacing : counterClockwise) ? 1 : -1);
    const lit = clamp(cosine * 0.5 + 0.5, 0, 1);
    brightness = (0.3 + 0.7 * lit * lit) * (frontFacing ? 1 : 0.7);
  }
  if (hatch) {
    const lines = dot(place, hatch);
    brightness *= 0.45 + 0.55 * clamp(Math.abs(lines - Math.floor(lines) - 0.5) * 10 - 0.4, 0, 1);
  }

  const channel = (i: number) =>
    color[i] * (colors ? varying(colors, 4, i) / 255 : 1) * (texel ? texel[i] / 255 : 1);
  return [...perAxis((i) => channel(i) * brightness), channel(3)];
}

function isRemoved(point: Vec3, { planes, cutaway }: Cut): boolean {
  // A face that lies on a plane counts as well: if it had stayed, a piece of it would be here.
  const epsilon = Math.hypot(...point) * 1e-6;
  return planes[cutaway ? 'every' : 'some']((plane) => dot(plane, point) - plane[3] > -epsilon);
}

/** A draw's triangles at a sample, followed by those that a cut may have taken from it. */
export function meshCandidates(draw: MeshDraw, sample: Sample): Candidate[] {
  const { name, mesh, transform, cutFrom, ranges = [0, triangleCount(mesh)] } = draw;
  const { faceNames } = cutFrom?.mesh ?? mesh;
  const originOf = (triangle: number) => ({ name, face: faceNames?.[triangle], triangle });
  // Section lines are steep, and flat shading takes its normal from differences between pixels.
  const slack = draw.hatch ? 12 : draw.light && !mesh.normals ? 3 : 1;

  const drawn = trianglesNear(mesh, ranges, transform, sample).map(
    ({ triangle, vertices, points, corners }): Candidate => ({
      origin: originOf(cutFrom ? cutFrom.sources[triangle] : triangle),
      corners,
      shade: (coverage, frontFacing) => shade(draw, vertices, points, coverage, frontFacing),
      slack,
    }),
  );
  if (!cutFrom) return drawn;
  const uncut = trianglesNear(cutFrom.mesh, cutFrom.ranges, transform, sample).map(
    ({ triangle, points, corners }): Candidate => ({
      origin: originOf(triangle),
      corners,
      shade: () => [0, 0, 0, 0],
      slack,
      isCutAway: ({ weights }) => isRemoved(positionAt(points, weights), cutFrom.cut),
    }),
  );
  return [...drawn, ...uncut];
}
