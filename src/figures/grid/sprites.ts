import { asSprites } from './as-sprites.js';
import { drawGridSprites } from './sprite-shaders.js';
import { GRID_DRAWERS } from './triangle-shaders.js';

/** Teaches the renderer to draw sprites, and returns what turns a grid's Frame into them. */
export function enableSprites(): typeof asSprites {
  GRID_DRAWERS.sprites = drawGridSprites;
  return asSprites;
}
