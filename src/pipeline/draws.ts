import { cutSolid, type Cut } from '../geometry/cut.js';
import { appendRange, UNIT_SQUARE } from '../geometry/mesh.js';
import type { Solid } from '../geometry/solid.js';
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

/** Cuts a solid once, and returns what draws the remains from any camera. */
export function cutDraws(solid: Solid, cut: Cut, clusters = solid.clusters) {
  const { mesh } = solid;
  const { ranges, pieces, sources } = cutSolid(solid, cut, clusters);
  const cutFrom = { mesh, ranges: [] as number[], cut, sources };
  for (const { first, count } of clusters) appendRange(cutFrom.ranges, first, count);
  return (look: Look): MeshDraw[] => [
    { kind: 'mesh', ...look, mesh, ranges },
    { kind: 'mesh', ...look, mesh: pieces, cutFrom },
  ];
}
