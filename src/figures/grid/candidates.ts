import type { GridDraw } from '../../frame/frame.js';
import { premultiply, type Rgba } from '../../frame/state.js';
import { CUBE_FACES } from '../../geometry/solid/cube.js';
import { perAxis, type Vec3 } from '../../geometry/vector.js';
import { cornersNear, type Candidate } from '../../simulation/candidate.js';
import { sidesOf, type Sample } from '../../simulation/raster.js';
import { eyeCell, GRID_FACE_COLORS } from './lattice.js';

/** A face's two triangles, as offsets along the two axes after its own. */
// prettier-ignore
const HALVES = [
  [[-1, -1], [1, -1], [1, 1]],
  [[-1, -1], [1, 1], [-1, 1]],
];

function faceColor({ cells, counts, alpha }: GridDraw, [x, y, z]: Vec3, face: number): Rgba {
  if (!cells) return [...GRID_FACE_COLORS[face], alpha];
  const at = (x + counts[0] * (y + counts[1] * z)) * 4;
  return [...perAxis((channel) => cells[at + channel] / 255), cells[at + 3] / 255];
}

/** The three faces of one cube that are towards the eye. */
function cubeCandidates(draw: GridDraw, turn: number, cell: Vec3, centre: Vec3, sample: Sample) {
  const isRayCast = draw.primitive === 'sprites';
  return centre.flatMap((middle, axis) => {
    const side = draw.eye[axis] < middle ? -1 : 1;
    const face = axis * 2 + Number(side < 0);
    const color = premultiply(faceColor(draw, cell, face));
    if (!color[3]) return [];
    const origin = { name: `cube ${turn + 1}`, face: `${CUBE_FACES[face]} face`, cell };
    return HALVES.flatMap((half): Candidate[] => {
      const points = half.map(([u, v]) =>
        perAxis((i) => centre[i] + [side, side * u, v][(i + 3 - axis) % 3] / 2),
      );
      const corners = cornersNear(points, draw.transform, sample);
      return corners ? [{ origin, corners, isRayCast, shade: () => color, slack: 1 }] : [];
    });
  });
}

/** A grid's faces at a sample, in draw order. */
export function gridCandidates(draw: GridDraw, sample: Sample): Candidate[] {
  const { counts, spacing, order, cubes } = draw;
  const [nx, ny] = counts;
  const nearest = eyeCell(draw);
  const slabs = counts.map((count, axis) =>
    Uint32Array.from({ length: count }, (_, k) =>
      order === 'far-to-near' && k >= nearest[axis] ? count - 1 - k + nearest[axis] : k,
    ),
  );
  const middleOf = (slab: number, axis: number) => (slab - (counts[axis] - 1) / 2) * spacing;
  const sides = sidesOf(draw.transform, sample, 0.5);

  const found: Candidate[] = [];
  for (let turn = 0; turn < cubes; turn++) {
    const index = typeof order === 'string' ? turn : order[turn];
    const row = Math.floor(index / nx);
    const x = slabs[0][index - row * nx];
    const y = slabs[1][row % ny];
    const z = slabs[2][Math.floor(row / ny)];
    if (sides(middleOf(x, 0), middleOf(y, 1), middleOf(z, 2))) continue;
    const cell: Vec3 = [x, y, z];
    const centre = perAxis((axis) => middleOf(cell[axis], axis));
    found.push(...cubeCandidates(draw, turn, cell, centre, sample));
  }
  return found;
}
