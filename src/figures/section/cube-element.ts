import { cubeMesh, cubeSolid } from '../../geometry/solid/cube.js';
import type { Vec3 } from '../../geometry/vector.js';
import { define } from '../../host/define.js';
import type { Scene } from '../../host/scene.js';
import { SECTION_SETTINGS, SectionFigure, type SectionSettings } from './section-figure.js';

/** None is red, so that the cap stands apart from all six. */
const FACE_COLORS: readonly Vec3[] = [
  [70, 205, 140],
  [70, 205, 225],
  [255, 210, 80],
  [200, 205, 215],
  [85, 150, 255],
  [175, 130, 255],
];

const CUBE = cubeSolid(cubeMesh(FACE_COLORS));

/**
 * A cube of side 1 with six face colours, cut by up to three planes and capped.
 *
 * @tag section-cube
 */
export class SectionCube extends SectionFigure<SectionSettings> {
  static override settings = SECTION_SETTINGS;

  /** Takes off the nearest corner, so that three faces still say that this was a cube. */
  protected readonly slant = [0.08, 0.1, 0.26] as const;

  protected override scene(settings: SectionSettings): Scene {
    return this.sectionScene(settings, CUBE, [1, 1, 1, 1]);
  }

  protected override describe(settings: SectionSettings): string {
    return this.describeSection('cube', settings);
  }
}

define('section-cube', SectionCube);

declare global {
  interface HTMLElementTagNameMap {
    'section-cube': SectionCube;
  }
}
