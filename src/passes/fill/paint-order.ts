// Plans for a painting, in which what lies on top matters.
import { gridOver } from '../../geometry/flat/disjoint.js';
import type { Painting, PlacedCoat } from '../../geometry/flat/painting.js';
import type { Bounds } from '../../geometry/flat/region.js';
import { groupOf, pathOf, type Shape } from '../../geometry/flat/shape.js';
import type { Vec2 } from '../../geometry/vector.js';
import type { Name } from '../../text/messages.js';
import type { Job } from '../../util/batches.js';
import { batch, combination, zip, type Operand, type Plan, type Planner } from './plan.js';

/** Up to this many keep steps of their own, in the source's order. */
const MOST_UNLAYERED = 8;

type Offsets = readonly (Vec2 | null | undefined)[];

/** A plan, and the first of the coats that it stands for. */
export interface Pass {
  readonly plan: Plan;
  readonly coat: PlacedCoat;
  /** The passes that it joins, which lie apart. */
  readonly joined?: readonly Pass[];
}

/** Each pass goes in the lowest layer that is over all the earlier ones that it meets. */
function layersOf(passes: readonly Pass[]): Pass[][] {
  const { cells: heights, eachCell } = gridOver(passes.map(({ plan }) => plan));
  const layers: Pass[][] = [];
  for (const pass of passes) {
    let height = 0;
    eachCell(pass.plan, (cell) => (height = Math.max(height, heights[cell])));
    eachCell(pass.plan, (cell) => (heights[cell] = height + 1));
    (layers[height] ??= []).push(pass);
  }
  return layers;
}

/** How coats are painted. */
export interface Manner {
  /** The same for coats that may share a pass. */
  kindOf(coat: PlacedCoat): string;
  /** The same for coats that may share a pass where they lie apart. Default: `kindOf`. */
  kindApart?(coat: PlacedCoat): string;
  /** Whether two coats of its kind give what one does. */
  isSolid(coat: PlacedCoat): boolean;
}

const AS_INK: Manner = { kindOf: ({ isPaper }) => `${isPaper}`, isSolid: () => true };

/** The same union, in which a clip that many share is drawn once and not for each. */
function sharingClips(operands: readonly Operand[]): Operand[] {
  const rest: Operand[] = [];
  const byClip = new Map<Shape, Operand[]>();
  for (const operand of operands) {
    const { shape, placement } = operand;
    const isClipped = 'op' in shape && shape.op === 'intersect' && shape.shapes.length === 2;
    if (!isClipped || placement.offset.some(Boolean)) rest.push(operand);
    else {
      const inner = { ...operand, shape: shape.shapes[0] };
      if (!byClip.get(shape.shapes[1])?.push(inner)) byClip.set(shape.shapes[1], [inner]);
    }
  }
  for (const [clip, inner] of byClip) {
    const whole = groupOf(
      'union',
      sharingClips(inner).map(({ shape }) => shape),
    );
    const name = inner[1] ? (`${inner.length} clipped parts` satisfies Name) : inner[0].name;
    rest.push({ ...inner[0], name, shape: groupOf('intersect', [whole, clip]) });
  }
  return rest;
}

/** Few passes that give what its coats give in turn. */
export function* passesOf(
  planner: Planner,
  painting: Painting,
  { kindOf, kindApart = kindOf, isSolid }: Manner,
  offsets?: Offsets,
): Job<Pass[]> {
  const runs: { kind: string; coat: PlacedCoat; operands: Operand[] }[] = [];
  for (const coat of painting.coats) {
    const { operand: index, shape } = coat;
    const kind = kindOf(coat);
    if (runs.at(-1)?.kind !== kind) runs.push({ kind, coat, operands: [] });
    runs.at(-1)!.operands.push({ ...planner.operand(painting, index, offsets?.[index]), shape });
    yield;
  }
  const passes: Pass[] = [];
  for (const { coat, operands } of runs) {
    const plans: (Plan | undefined)[] = [];
    for (const operand of isSolid(coat) ? sharingClips(operands) : operands)
      yield void plans.push(planner.plan(operand));
    for (const plan of batch(plans)) passes.push({ plan, coat });
  }
  if (runs.length <= MOST_UNLAYERED) return passes;
  yield;
  return layersOf(passes).flatMap((layer) => {
    const alike = new Map<string, Pass[]>();
    for (const pass of layer) {
      const key = `${kindApart(pass.coat)} ${pass.plan.form}`;
      if (!alike.get(key)?.push(pass)) alike.set(key, [pass]);
    }
    return [...alike.values()].map((all) => ({
      ...all[0],
      plan: zip(all.map(({ plan }) => plan)),
      joined: all,
    }));
  });
}

export function unionOf(plans: readonly Plan[], name: string): Plan | undefined {
  const parts = plans.map((plan) => ['union', plan] as const);
  return plans[1] ? combination(name, parts) : plans[0];
}

/** What is left of a plan within a painting's crop. */
export function cropped(
  plan: Plan | undefined,
  planner: Planner,
  drawing: Painting,
  crop?: Bounds,
) {
  if (!plan || !crop) return plan;
  const [left, top, right, bottom] = crop;
  const shape = pathOf([
    { points: Float64Array.of(left, top, right, top, right, bottom, left, bottom) },
  ]);
  const frame = planner.plan({
    ...planner.operand(drawing, 0),
    shape,
    name: 'view box' satisfies Name,
  });
  return (
    frame &&
    combination(plan.name, [
      ['intersect', plan],
      ['intersect', frame],
    ])
  );
}

/** Where a painting has ink, when its paper has erased what lies under it. */
export function* inkOf(
  planner: Planner,
  painting: Painting,
  name: string,
  offsets?: Offsets,
): Job<Plan | undefined> {
  const passes = yield* passesOf(planner, painting, AS_INK, offsets);
  const first = passes.findIndex(({ coat }) => !coat.isPaper);
  const parts = passes
    .slice(first)
    .map(({ plan, coat }) => [coat.isPaper ? 'difference' : 'union', plan] as const);
  if (first < 0) return undefined;
  return parts[1] ? combination(name, parts) : parts[0][1];
}
