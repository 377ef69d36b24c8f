/** Every element, in the manual's order. Plain JavaScript, for Node and the benchmark too. */
export const TAGS = [
  'stencil-region',
  'stencil-outline',
  'section-cube',
  'section-model',
  'alpha-cube-grid',
  'blend-explorer',
  'blend-cutter',
  'stencil-lab',
];
