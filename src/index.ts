export { AlphaCubeGrid } from './elements/alpha-cube-grid.js';
export { SectionCube } from './elements/section-cube.js';
export { SectionModel } from './elements/section-model.js';
export { StencilOutline } from './elements/stencil-outline.js';
