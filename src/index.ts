export { AlphaCubeGrid } from './elements/alpha-cube-grid.js';
export { BlendCutter } from './elements/blend-cutter.js';
export { BlendExplorer } from './elements/blend-explorer.js';
export { SectionCube } from './elements/section-cube.js';
export { SectionModel } from './elements/section-model.js';
export { StencilOutline } from './elements/stencil-outline.js';
export { StencilLab } from './elements/stencil-lab.js';
export { StencilRegion, type Shapes, type ShapeGroup } from './elements/stencil-region.js';
export type { Probe } from './pipeline/model/explain.js';
