import { svgDrawing as readChild } from '../../formats/shapes/svg.js';
import { naming } from '../region/operand-reader.js';

export { silhouetteOf } from './drawing-silhouette.js';

export const svgDrawing = naming<SVGSVGElement>('the child <svg>', readChild);
