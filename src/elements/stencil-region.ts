import { css, html } from 'lit';
import { SET_OPERATIONS, type Bounds } from '../geometry/region.js';
import { premultiply } from '../pipeline/state.js';
import {
  BARS,
  fitBox,
  type Operands,
  type RegionOperation,
} from '../techniques/region-operands.js';
import { regionFrame } from '../techniques/region.js';
import { button, select } from './core/controls.js';
import { define } from './core/define.js';
import { FIGURE_SETTINGS } from './core/figure-settings.js';
import { Figure } from './core/figure.js';
import { geometryAt } from './core/geometry-src.js';
import type { Scene } from './core/scene.js';
import { COLOR, numbersIn, oneOf, TEXT, withDefault } from './core/values.js';
import type { Setting, Settings } from './core/values.js';
import { ShapeMover } from './shapes/shape-mover.js';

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

const OPERATIONS = [...SET_OPERATIONS, 'source'] as const;

const MEANINGS: Record<RegionOperation, string> = {
  union: 'what any covers',
  intersect: 'what all cover',
  difference: 'the first minus the rest',
  'reverse-difference': 'the last minus the rest',
  xor: 'what an odd number cover',
  replace: 'the last alone',
  source: 'each in turn, stronger where they overlap',
};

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

const SETTINGS = {
  ...FIGURE_SETTINGS,
  op: withDefault(oneOf(OPERATIONS), 'union'),
  color: withDefault(COLOR, 'rgb(255 0 0 / 0.5)'),
  src: TEXT,
  viewBox: VIEW_BOX,
  shapes: SHAPES,
};

type RegionSettings = Settings<typeof SETTINGS>;

/**
 * Flat shapes combined in the stencil, then blended exactly once.
 *
 * @tag stencil-region
 * @csspart selection - The frame round the shape that the reader is moving.
 */
export class StencilRegion extends Figure<RegionSettings> {
  static override settings = SETTINGS;
  static override styles = [
    Figure.styles,
    css`
      [part='selection'] {
        position: absolute;
        outline: 1.5px dashed var(--accent);
        pointer-events: none;
      }
      output {
        flex: 1 1 11em;
        overflow: hidden;
        white-space: nowrap;
        text-overflow: ellipsis;
      }
    `,
  ];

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

  readonly #mover = new ShapeMover(this);
  #shapesVersion = 0;

  /** How far the reader has moved each operand, in the shapes' units, by the operand's index. */
  get offsets(): Map<number, readonly [x: number, y: number]> {
    return new Map(this.#mover.offsets);
  }

  protected override scene(settings: RegionSettings): Scene {
    const { op, controls } = settings;
    const operands = this.#operands(settings);
    const mover = this.#mover;
    mover.use(operands, settings.src);
    return {
      frame: (view) => {
        const fit = fitBox(settings.viewBox ?? operands.box, view, operands.yUp);
        mover.fit = fit;
        const regions = operands.regions(op, fit, mover.offsets);
        return regionFrame(regions, premultiply(settings.color), op === 'source');
      },
      alt: this.describe(settings, operands),
      notices: operands.notices,
      gestures: controls ? mover : undefined,
      overlay: () => (controls ? mover.frame : undefined),
      controls: () => [
        select('Operation', op, OPERATIONS, (value) => (this.op = value)),
        button('Reset', () => mover.reset(), !mover.offsets.size),
        html`<output>${mover.describe()}</output>`,
      ],
    };
  }

  #operands({ shapes, src }: RegionSettings): Operands {
    const { resources } = this;
    const svg = this.querySelector(':scope > svg:not([slot])');
    if (!shapes && !src && !svg) return BARS;
    if (this.store.written.delete('shapes')) this.#shapesVersion++;
    const file = !shapes && src ? geometryAt(resources, src) : undefined;
    if (file?.kind === 'model') throw new Error(`${src} is a 3D model, not SVG or GeoJSON.`);
    const kind = shapes ? 'geojson' : file ? 'file' : 'svg';
    const read = resources.keep('reader', [kind], async () =>
      (await import('./shapes/operand-reader.js')).operandReader(kind),
    );
    const version = shapes ? this.#shapesVersion : (file ?? this.childVersion);
    return resources.keep('operands', [read, version], () => read(shapes ?? file?.drawing ?? svg!));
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
