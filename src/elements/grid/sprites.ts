import { asSprites } from '../../techniques/grid-sprites.js';
import { drawGridSprites } from '../../webgl/draw-grid-sprites.js';
import { GRID_DRAWERS } from '../../webgl/draw-grid.js';

/** Teaches the renderer to draw sprites, and returns what turns a grid's Frame into them. */
export function enableSprites(): typeof asSprites {
  GRID_DRAWERS.sprites = drawGridSprites;
  return asSprites;
}
