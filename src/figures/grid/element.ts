import type { View } from '../../frame/frame.js';
import type { Camera } from '../../geometry/camera.js';
import type { Vec3 } from '../../geometry/vector.js';
import { define } from '../../host/define.js';
import { Figure3d, FIGURE_3D_SETTINGS } from '../../host/figure-3d.js';
import type { Scene } from '../../host/scene.js';
import { flag, numberFrom, numbersIn, oneOf, withDefault } from '../../host/values.js';
import type { Setting, Settings } from '../../host/values.js';
import { gridFrame, halfSizeOf } from './technique.js';

const MAX_CUBES = 1_000_000;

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

const SETTINGS = {
  ...FIGURE_3D_SETTINGS,
  sorted: flag('sorted'),
  sortBy: withDefault(oneOf(['distance', 'depth']), 'distance'),
  count: withDefault(COUNT, 5),
  spacing: withDefault(numberFrom(1, 1000), 1.8),
  alpha: withDefault(numberFrom(0, 1), 0.2),
  cells: CELLS,
};

export type GridSettings = Settings<typeof SETTINGS>;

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

  protected override scene(settings: GridSettings): Scene {
    const { resources } = this;
    const { count, cells } = settings;
    const controls = settings.controls && resources.chunk(() => import('./controls.js'));
    const checker = cells && resources.chunk(() => import('./cells.js'));
    const options = {
      ...settings,
      cells:
        checker &&
        resources.keep('cells', [this.store.writes.cells, `${count}`], () =>
          checker.cellBytes(cells, count),
        ),
    };
    const frame = (camera: Camera, view: View) => gridFrame(options, camera, view);
    // From the front, index order is far to near, which hides its fault. Data needs the front.
    const yaw = cells ? undefined : 3.74;
    const subject = {
      centre: [0, 0, 0] as const,
      radius: Math.hypot(...halfSizeOf(count, settings.spacing)),
      yaw,
    };
    return {
      ...this.cameraScene(settings, subject, frame, [0.31, 0.585]),
      controls: () => controls && controls.gridControls(this, settings),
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
