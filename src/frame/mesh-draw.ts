import { ATTRIBUTE_NAMES, ATTRIBUTE_SIZES, triangleCount } from '../geometry/mesh.js';
import type { Mesh, Ranges } from '../geometry/mesh.js';
import { dot, perAxis, type Mat4, type Vec4 } from '../geometry/vector.js';
import type { Candidate, Hit, Sampler } from './candidate.js';
import type { Conditions, Draw, DrawKind } from './draw.js';
import type { ShaderInputs } from './shaders.js';
import { shadePoint, shadersFor, VERTEX_COLORS } from './shading.js';
import type { Shading, SurfacePoint } from './shading.js';
import type { Rgba } from './state.js';

/**
 * Triangles. A fragment is `color` × vertex colour, then each of `shading` in turn, and reaches
 * the blend just so: nothing premultiplies it on the way.
 */
export interface MeshDraw extends Draw {
  readonly mesh: Mesh;
  /** Default: every triangle. */
  readonly ranges?: Ranges;
  /** To clip space. */
  readonly transform: Mat4;
  /** Default: white. */
  readonly color?: Rgba;
  readonly shading?: readonly Shading[];
}

export const WHITE: Rgba = [1, 1, 1, 1];

const rangesOf = ({ mesh, ranges }: MeshDraw) => ranges ?? [0, triangleCount(mesh)];

const shadingsOf = ({ mesh, shading = [] }: MeshDraw) =>
  mesh.colors ? [VERTEX_COLORS, ...shading] : shading;

function inputs(draw: MeshDraw, { writesColor }: Conditions): ShaderInputs {
  const { mesh, transform, color = WHITE } = draw;
  // A shading may discard, so only the mesh's own colours are ever spared.
  const shadings = writesColor || draw.shading ? shadingsOf(draw) : [];
  const uniforms = { transform, color };
  for (const shading of shadings) Object.assign(uniforms, shading.uniforms);
  const attributes = ATTRIBUTE_NAMES.map((name) =>
    shadings.some(({ code }) => code.attributes?.includes(name))
      ? { values: mesh[name]!, size: ATTRIBUTE_SIZES[name] }
      : undefined,
  );
  return {
    shaders: shadersFor(shadings),
    uniforms,
    attributes: [{ values: mesh.positions, size: mesh.dimensions }, ...attributes],
    indices: mesh.indices,
  };
}

/** The triangles of a draw that come near the sample, in order. */
export function trianglesNear(draw: MeshDraw, sampler: Sampler) {
  const { mesh, transform } = draw;
  const { positions: p, indices, dimensions } = mesh;
  const ranges = rangesOf(draw);
  const vertexAt = (corner: number) => (indices ? indices[corner] : corner);
  const withPosition = <T>(corner: number, use: (...point: Vec4) => T) => {
    const i = vertexAt(corner) * dimensions;
    return use(p[i], p[i + 1], dimensions > 2 ? p[i + 2] : 0, dimensions > 3 ? p[i + 3] : 1);
  };
  const sides = sampler.sidesOf(transform);
  const sidesAt = (corner: number) => withPosition(corner, sides);
  const found = [];
  for (let run = 0; run < ranges.length; run += 2) {
    for (let index = ranges[run]; index < ranges[run] + ranges[run + 1]; index++) {
      const first = index * 3;
      if (sidesAt(first) & sidesAt(first + 1) & sidesAt(first + 2)) continue;
      const three = [first, first + 1, first + 2];
      const triangle = three.map((corner) => withPosition(corner, (...point) => point));
      const corners = sampler.cornersNear(triangle, transform);
      if (!corners) continue;
      const pointAt = (hit: Hit) => surfacePoint(mesh, three.map(vertexAt), triangle, hit);
      found.push({ index, corners, pointAt });
    }
  }
  return found;
}

function surfacePoint(mesh: Mesh, vertices: number[], triangle: Vec4[], hit: Hit): SurfacePoint {
  const mixed = (valueAt: (corner: number) => number) => dot(hit.weights, perAxis(valueAt));
  return {
    ...hit,
    triangle,
    position: perAxis((axis) => mixed((corner) => triangle[corner][axis])),
    attribute(name) {
      const [values, size] = [mesh[name]!, ATTRIBUTE_SIZES[name]];
      const full = values instanceof Uint8Array ? 255 : 1;
      const component = (i: number) => mixed((corner) => values[vertices[corner] * size + i]);
      return Array.from({ length: size }, (_, i) => component(i) / full);
    },
  };
}

function candidates(draw: MeshDraw, sampler: Sampler): Candidate[] {
  const { name, mesh, color = WHITE } = draw;
  const shadings = shadingsOf(draw);
  const slack = Math.max(1, ...shadings.map((shading) => shading.slack ?? 1));
  return trianglesNear(draw, sampler).map(({ index, corners, pointAt }) => ({
    origin: { name, face: mesh.faceNames?.[index], triangle: index },
    corners,
    shade: (hit) => shadePoint(color, shadings, pointAt(hit)),
    slack,
  }));
}

export const MESH: DrawKind<MeshDraw> = {
  extent: (draw) => ({ primitive: 'triangles', ranges: rangesOf(draw) }),
  inputs,
  candidates,
};
