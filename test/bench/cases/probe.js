import { TAGS } from '../../support/tags.js';
import { HEIGHT, ours, WIDTH } from '../contestants.js';
import { torusInput } from '../three-solids.js';

/** A different pixel each time, near the middle, where histories are longest. */
const pointFor = (i) => [WIDTH / 2 + ((i * 37) % 121) - 60, HEIGHT / 2 + ((i * 23) % 81) - 40];

/** No other web tool gives a pixel's history, so there is no peer. */
const probe = (tag, properties) => ({
  contestants: {
    ours: (options, input) =>
      ours(tag, { ...properties, src: input?.src }, options, (figure, i) =>
        figure.probe(...pointFor(i)),
      ),
  },
});

// The aims are 50 ms for a default figure and 200 ms for the others.
export default {
  ...Object.fromEntries(TAGS.map((tag) => [`Probe, default ${tag}`, probe(tag)])),
  'Probe, section of 200,000 triangles': {
    ...probe('section-model'),
    input: () => torusInput(200_000),
  },
  'Probe, sorted grid, 40³': probe('alpha-cube-grid', { sorted: true, count: 40 }),
  'Probe, unsorted grid, 40³': probe('alpha-cube-grid', { count: 40 }),
};
