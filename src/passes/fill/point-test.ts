import { holdsPoint } from '../../geometry/flat/region.js';
import { boundsIndex } from '../../geometry/flat/row-index.js';
import { windingAt } from '../../geometry/flat/winding.js';
import { PlannedFill, type Plan } from './plan.js';

export type PointTest = (x: number, y: number) => boolean;

/** Whether a plan covers a point of clip space, worked out as the stencil does. */
export function pointTest(plan: Plan): PointTest {
  if (plan instanceof PlannedFill) {
    const { items, form } = plan;
    const itemsNear = boundsIndex(items);
    return (x, y) => {
      for (const { piece, transform: m, bounds } of itemsNear(x, y)) {
        if (!holdsPoint(bounds, x, y)) continue;
        const winding = windingAt(piece.crossings, (x - m[12]) / m[0], (y - m[13]) / m[5]);
        if (form === 'evenodd' ? winding & 1 : winding) return true;
      }
      return false;
    };
  }
  const parts = plan.parts.map(([fold, part]) => ({ fold, holds: pointTest(part) }));
  return (x, y) =>
    parts.reduce((result, { fold, holds }, index) => {
      if (!index || fold === 'union') return result || holds(x, y);
      if (fold === 'intersect') return result && holds(x, y);
      if (fold === 'difference') return result && !holds(x, y);
      return fold === 'xor' ? result !== holds(x, y) : !result && holds(x, y);
    }, false);
}
