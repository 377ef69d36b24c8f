const FOUR = {
  'stencil-region': 'op="xor"',
  'stencil-outline': '',
  'section-cube': 'controls',
  'alpha-cube-grid': 'sorted auto-rotate',
};

const markupOf = ([tag, attributes]) => `<${tag} ${attributes}></${tag}>`;

/** The markup of each default figure alone, and of all four, whose downloads have limits. */
export const DEFAULT_PAGES = {
  ...Object.fromEntries(Object.entries(FOUR).map((entry) => [entry[0], markupOf(entry)])),
  'all four': Object.entries(FOUR).map(markupOf).join(''),
};
