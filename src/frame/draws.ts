import { UNIT_SQUARE } from '../geometry/mesh.js';
import { cutTriangles, type Cut } from '../geometry/solid/cut.js';
import type { Cluster, Solid } from '../geometry/solid/solid.js';
import { flatTransform } from '../geometry/vector.js';
import type { ClearStep, Draw, DrawStep, MeshDraw } from './frame.js';
import { DEFAULT_STATE, type PipelineState } from './state.js';

/** What a draw looks like, apart from its geometry. */
export type Look = Omit<MeshDraw, 'kind' | 'mesh' | 'ranges' | 'cutFrom'>;

/** How every Frame begins. */
export const START: ClearStep = {
  kind: 'clear',
  caption: 'Start from empty buffers.',
  state: DEFAULT_STATE,
  color: [0, 0, 0, 0],
  depth: 1,
  stencil: 0,
};

/** The whole picture at z = 0, counter-clockwise. */
export const COVER: MeshDraw = {
  kind: 'mesh',
  name: 'cover',
  mesh: UNIT_SQUARE,
  transform: /* @__PURE__ */ flatTransform(2, 2, -1, -1),
};

export function drawStep(caption: string, state: PipelineState, ...draws: Draw[]): DrawStep {
  return { kind: 'draw', caption, state, draws };
}

/** Cuts some clusters of a solid once, and returns what draws the remains from any camera. */
export type Cutter = (
  solid: Solid,
  cut: Cut,
  clusters: readonly Cluster[],
) => (look: Look) => MeshDraw[];

/** A Cutter for a solid of one cluster. It keeps the faces in order. */
export const cutEveryFace: Cutter = (solid, cut, [{ count }]) => {
  const { pieces, sources } = cutTriangles(solid, cut, [...Array(count).keys()]);
  const cutFrom = { mesh: solid.mesh, ranges: [0, count], cut, sources };
  return (look) => [{ kind: 'mesh', ...look, mesh: pieces, cutFrom }];
};
