import { premultiply } from '../../frame/state.js';
import type { Bounds } from '../../geometry/flat/region.js';
import { pathOf } from '../../geometry/flat/shape.js';
import { define } from '../../host/define.js';
import { FIGURE_SETTINGS } from '../../host/figure-settings.js';
import { Figure } from '../../host/figure.js';
import type { Scene } from '../../host/scene.js';
import { COLOR, numbersIn, oneOf, TEXT, withDefault } from '../../host/values.js';
import type { Setting, Settings } from '../../host/values.js';
import { drawingOperands } from '../../passes/fill/drawing.js';
import { fitBox, OPERATIONS } from '../../passes/fill/fit.js';
import type { Offsets, Operands, RegionOperation } from '../../passes/fill/fit.js';
import { regionFrame } from '../../passes/fill/stencil-then-cover.js';

/** A GeoJSON geometry, feature or collection. */
export interface GeoJson {
  readonly type: string;
}

/** One operand: the result of its own shapes, moved by `translate`. */
export interface ShapeGroup {
  readonly op?: Exclude<RegionOperation, 'source'>;
  readonly shapes: Shapes;
  readonly translate?: readonly [x: number, y: number];
}

// The second form lets a literal have GeoJSON's other members.
export type Shapes = GeoJson | (GeoJson & Record<string, unknown>) | ShapeGroup | readonly Shapes[];

const MEANINGS: Record<RegionOperation, string> = {
  union: 'what any covers',
  intersect: 'what all cover',
  difference: 'the first minus the rest',
  'reverse-difference': 'the last minus the rest',
  xor: 'what an odd number cover',
  replace: 'the last alone',
  source: 'each in turn, stronger where they overlap',
};

const bar = (minX: number, minY: number, maxX: number, maxY: number) =>
  pathOf([{ points: Float64Array.of(minX, minY, minX, maxY, maxX, maxY, maxX, minY) }]);

const BARS = drawingOperands()({
  operands: [bar(64, 0, 128, 256), bar(0, 64, 256, 128)],
  names: [],
  box: [0, 0, 256, 256],
  yUp: false,
  notices: [],
});

const VIEW_BOX: Setting<Bounds> = {
  parse(value) {
    const [x, y, width, height, extra] = numbersIn(value);
    return width > 0 && height > 0 && extra === undefined
      ? [x, y, x + width, y + height]
      : undefined;
  },
  allowed: 'minX minY width height, with sizes above 0',
};

const SHAPES: Setting<object> = {
  parse: (value) => (typeof value === 'object' ? value! : undefined),
  allowed: 'GeoJSON, or an array of GeoJSON and { op, shapes }',
  propertyOnly: true,
};

const OFFSETS: Setting<Offsets> = {
  parse: (value) =>
    Array.isArray(value) &&
    value.every((offset) => !offset || (offset.length === 2 && offset.every?.(Number.isFinite)))
      ? value
      : undefined,
  allowed: 'an array of [x, y]',
  propertyOnly: true,
};

const SETTINGS = {
  ...FIGURE_SETTINGS,
  op: withDefault(oneOf(OPERATIONS), 'union'),
  color: withDefault(COLOR, 'rgb(255 0 0 / 0.5)'),
  src: TEXT,
  viewBox: VIEW_BOX,
  shapes: SHAPES,
  offsets: OFFSETS,
};

export type RegionSettings = Settings<typeof SETTINGS>;

/**
 * Flat shapes combined in the stencil, then blended exactly once.
 *
 * @tag stencil-region
 * @csspart selection - The frame round the shape that the reader is moving.
 */
export class StencilRegion extends Figure<RegionSettings> {
  static override settings = SETTINGS;

  /** How the shapes combine. `source` blends each in turn instead. */
  declare op: RegionOperation;
  /** The colour of the result. */
  declare color: string;
  /** The URL of an SVG or GeoJSON file. It takes the place of a child `<svg>`. */
  declare src: string | undefined;
  /** What to show: `minX minY width height`. Default: the SVG's own, or all of the shapes. */
  declare viewBox: string | readonly number[] | undefined;
  /** Takes the place of `src`. After changing it in place, set it again. */
  declare shapes: Shapes | undefined;
  /** How far to move each operand, by its index. The cheapest way to move one; dragging sets it. */
  declare offsets: Offsets | undefined;

  protected override scene(settings: RegionSettings): Scene {
    const { op } = settings;
    const { resources } = this;
    const operands =
      settings.shapes || settings.src || this.childSvg
        ? resources.chunk(() => import('./operand-reader.js')).operandsOf(this, settings)
        : BARS;
    const mover = settings.controls
      ? resources.keep(
          'mover',
          [],
          async () => new (await import('./shape-mover.js')).ShapeMover(this),
        )
      : undefined;
    return {
      ...mover?.sceneFor(operands, op),
      frame: (view) => {
        const fit = fitBox(settings.viewBox ?? operands.box, view, operands.yUp);
        mover?.drawn(fit);
        const regions = operands.regions(op, fit, this.offsets ?? []);
        return regionFrame(regions, premultiply(settings.color), op === 'source');
      },
      alt: this.describe(settings, operands),
      notices: operands.notices,
    };
  }

  protected override describe({ op }: RegionSettings, operands?: Operands): string {
    const count = operands?.shapes.length;
    const subject =
      operands === BARS ? 'Two bars' : `${count ?? 'Flat'} shape${count === 1 ? '' : 's'}`;
    return `${subject}, drawn with ${op}: ${MEANINGS[op]}.`;
  }
}

define('stencil-region', StencilRegion);

declare global {
  interface HTMLElementTagNameMap {
    'stencil-region': StencilRegion;
  }
}
