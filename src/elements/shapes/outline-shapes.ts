import { svgDrawing as readChild } from '../../formats/shapes/svg.js';
import { naming } from './operand-reader.js';

export { silhouetteOf } from '../../techniques/region-silhouette.js';

export const svgDrawing = naming<SVGSVGElement>('the child <svg>', readChild);
