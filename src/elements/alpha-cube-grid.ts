import type { Vec3 } from '../geometry/vector.js';
import { gridFrame, gridRadius, MAX_CUBES } from '../techniques/cube-grid.js';
import { checkbox, select, slider } from './core/controls.js';
import { define } from './core/define.js';
import { Figure3d, FIGURE_3D_SETTINGS } from './core/figure-3d.js';
import type { Scene } from './core/scene.js';
import { flag, invalidValue, numberFrom, numbersIn, oneOf, withDefault } from './core/values.js';
import type { Setting, Settings } from './core/values.js';

const COUNT: Setting<Vec3> = {
  parse(value) {
    const given = numbersIn(value);
    const [x, y, z] = given.length === 1 ? [given[0], given[0], given[0]] : given;
    const isWhole = [x, y, z].every((cubes) => Number.isInteger(cubes) && cubes > 0);
    return isWhole && given.length < 4 && x * y * z <= MAX_CUBES ? [x, y, z] : undefined;
  },
  allowed: 'one whole number or three (nx ny nz), for 1 to 1,000,000 cubes in all',
};

const CELLS: Setting<ArrayLike<number>> = {
  parse: (value) =>
    Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value)
      ? (value as ArrayLike<number>)
      : undefined,
  allowed: 'an array of four bytes (RGBA, 0 to 255) for each cube',
  propertyOnly: true,
};

const SORT_ORDERS = ['distance', 'depth'] as const;

const SETTINGS = {
  ...FIGURE_3D_SETTINGS,
  sorted: flag('sorted'),
  sortBy: withDefault(oneOf(SORT_ORDERS), 'distance'),
  count: withDefault(COUNT, 5),
  spacing: withDefault(numberFrom(1, 1000), 1.8),
  alpha: withDefault(numberFrom(0, 1), 0.2),
  cells: CELLS,
};

type GridSettings = Settings<typeof SETTINGS>;

/** A copy, so that the author may fill the same array again and set it anew. */
function cellBytes(cells: ArrayLike<number>): Uint8Array {
  if (!(cells instanceof Uint8Array || cells instanceof Uint8ClampedArray)) {
    for (let i = 0; i < cells.length; i++) {
      if (!(cells[i] >= 0 && cells[i] <= 255))
        throw invalidValue(`cells[${i}]`, `${cells[i]}`, 'from 0 to 255');
    }
  }
  return new Uint8Array(new Uint8ClampedArray(cells).buffer);
}

/**
 * A lattice of translucent cubes, which shows why blending needs a far-to-near order.
 *
 * @tag alpha-cube-grid
 */
export class AlphaCubeGrid extends Figure3d<GridSettings> {
  static override settings = SETTINGS;

  /** Draws far to near. Without it, near cubes drawn early hide the ones behind them. */
  declare sorted: boolean;
  /** `distance` is exact. `depth` is the textbook's view-space z, which fails up close. */
  declare sortBy: 'distance' | 'depth';
  /** Cubes along each axis. */
  declare count: number | string | Vec3;
  /** From the centre of one cube, of side 1, to the next. */
  declare spacing: number;
  /** Each cube's opacity. */
  declare alpha: number;
  /** RGBA bytes for each cube, x fastest, in place of the face colours and `alpha`. */
  declare cells: ArrayLike<number> | undefined;

  #cells?: Uint8Array;

  protected override scene(settings: GridSettings): Scene {
    const { count, cells, sorted, sortBy, spacing, alpha } = settings;
    const bytes = count[0] * count[1] * count[2] * 4;
    if (cells && cells.length !== bytes) {
      throw invalidValue(
        'cells',
        cells,
        `${bytes} bytes: four for each of ${count.join(' × ')} cubes`,
      );
    }
    if (this.store.written.has('cells')) this.#cells = cells && cellBytes(cells);
    this.store.written.delete('cells');

    const options = { ...settings, cells: this.#cells };
    const subject = { centre: [0, 0, 0] as const, radius: gridRadius(options) };
    return {
      ...this.cameraScene(settings, subject, (camera) => gridFrame(options, camera), [0.31, 0.585]),
      controls: () => [
        checkbox('Sorted', sorted, (value) => (this.sorted = value)),
        select('Sort by', sortBy, SORT_ORDERS, (value) => (this.sortBy = value)),
        cells ? undefined : slider('Alpha', alpha, [0, 1, 0.01], (value) => (this.alpha = value)),
        slider(
          'Spacing',
          spacing,
          [1, Math.max(3, spacing), 0.05],
          (value) => (this.spacing = value),
        ),
      ],
    };
  }

  protected override describe({ count, sorted, sortBy }: GridSettings): string {
    const order = sorted
      ? `sorted far to near by ${sortBy}`
      : 'unsorted, so that near cubes wrongly hide the ones behind them';
    return `A grid of ${count.join(' by ')} translucent cubes, drawn ${order}.`;
  }
}

define('alpha-cube-grid', AlphaCubeGrid);

declare global {
  interface HTMLElementTagNameMap {
    'alpha-cube-grid': AlphaCubeGrid;
  }
}
