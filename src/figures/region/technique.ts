import type { Frame, View } from '../../frame/frame.js';
import { premultiply, type Rgba } from '../../frame/state.js';
import { holdsPoint, joinBounds, type Bounds } from '../../geometry/flat/region.js';
import type { Drawing } from '../../geometry/flat/shape.js';
import type { Vec2 } from '../../geometry/vector.js';
import { clipBounds, fitBox, withMargin, type Fit } from '../../passes/fill/fit.js';
import { cellFor } from '../../passes/fill/pieces.js';
import { batch, Planner } from '../../passes/fill/plan.js';
import { pointTest } from '../../passes/fill/point-test.js';
import { regionFrame } from '../../passes/fill/stencil-then-cover.js';
import { msg } from '../../text/messages.js';
import { memo } from '../../util/memo.js';
import type { Offsets, RegionOperation } from './settings.js';

export interface RegionOptions {
  readonly op: RegionOperation;
  readonly color: Rgba;
  readonly viewBox?: Bounds;
  readonly offsets?: Offsets;
}

/** Draws one figure's drawings, on a lattice that it keeps while their scale changes little. */
export class RegionTechnique {
  /** Where the last Frame put the shapes. */
  fit?: Fit;
  #cell?: number;
  readonly #boxOf = memo(
    (drawing: Drawing) => drawing.box ?? withMargin(joinBounds(drawing.operands), 0.04),
  );

  frame(drawing: Drawing, { op, color, viewBox, offsets }: RegionOptions, view: View): Frame {
    this.fit = fitBox(viewBox ?? this.#boxOf(drawing), view, drawing.yUp);
    this.#cell = cellFor(this.fit, this.#cell);
    const planner = new Planner(this.fit, this.#cell);
    const operands = drawing.operands.map((_, i) => planner.operand(drawing, i, offsets?.[i]));
    const plans =
      op === 'source'
        ? operands.map((operand) => planner.plan(operand))
        : [planner.combine(op, operands, msg('the result'))];
    planner.simplify();
    return regionFrame(batch(plans), premultiply(color), op === 'source');
  }

  /** The topmost operand at a point of the last Frame's clip space, or -1. */
  operandAt(drawing: Drawing, offsets: Offsets | undefined, point: Vec2): number {
    const { fit } = this;
    if (!fit) return -1;
    const planner = new Planner(fit, this.#cell!);
    return drawing.operands.findLastIndex(({ bounds }, i) => {
      if (!holdsPoint(clipBounds(bounds, fit, offsets?.[i]), ...point)) return false;
      const plan = planner.plan(planner.operand(drawing, i, offsets?.[i]));
      return !!plan && pointTest(plan)(...point);
    });
  }
}
