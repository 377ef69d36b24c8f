import { joinBounds, type Bounds } from '../../geometry/flat/region.js';
import type { Drawing } from '../../geometry/flat/shape.js';
import { pointTest } from './boundary.js';
import type { Fit, Offsets, Operands } from './fit.js';
import { cellFor } from './pieces.js';
import { batch, Planner, type Operand } from './plan.js';

/** Grown by a share of the longer side. Bounds that hold nothing become a unit square. */
export function withMargin([minX, minY, maxX, maxY]: Bounds, share: number): Bounds {
  const margin = Math.max(maxX - minX, maxY - minY) * share;
  return margin > 0 ? [minX - margin, minY - margin, maxX + margin, maxY + margin] : [0, 0, 1, 1];
}

export function operandOf(
  drawing: Drawing,
  index: number,
  planner: Planner,
  offsets?: Offsets,
): Operand {
  return {
    shape: drawing.operands[index],
    name: `shape ${index + 1}`,
    placement: planner.placement(offsets?.[index] ?? undefined),
  };
}

/** Makes what turns one figure's drawings, one after another, into its operands. */
export function drawingOperands(): (drawing: Drawing) => Operands {
  let cell: number | undefined;
  const plannerFor = (fit: Fit) => new Planner(fit, (cell = cellFor(fit, cell)));

  return (drawing) => ({
    ...drawing,
    shapes: drawing.operands,
    box: drawing.box ?? withMargin(joinBounds(drawing.operands), 0.04),
    regions(op, fit, offsets) {
      const planner = plannerFor(fit);
      const operands = drawing.operands.map((_, index) =>
        operandOf(drawing, index, planner, offsets),
      );
      const plans =
        op === 'source'
          ? operands.map((operand) => planner.plan(operand))
          : [planner.combine(op, operands, 'the result')];
      planner.simplify();
      return batch(plans);
    },
    holds(index, point, fit, offsets) {
      const planner = plannerFor(fit);
      const plan = planner.plan(operandOf(drawing, index, planner, offsets));
      return !!plan && pointTest(plan)(...point);
    },
  });
}
