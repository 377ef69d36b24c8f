import kinds from '../../demo/playground/fields.json' with { type: 'json' };

/** Every element, in the manual's order. Plain JavaScript, for Node and the benchmark too. */
export const TAGS = kinds.map(({ tag }) => tag);
