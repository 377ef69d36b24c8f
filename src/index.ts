export { AlphaCubeGrid } from './figures/grid/element.js';
export { BlendCutter } from './figures/cutter/element.js';
export { BlendExplorer } from './figures/explorer/element.js';
export { SectionCube } from './figures/section/cube-element.js';
export { SectionModel } from './figures/section/model-element.js';
export { StencilOutline } from './figures/outline/element.js';
export { StencilLab } from './figures/lab/element.js';
export { StencilRegion, type Shapes, type ShapeGroup } from './figures/region/element.js';
export type { Probe } from './simulation/explain.js';
