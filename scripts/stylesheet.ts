// Makes gl-figures.css from the tags and the room that the figures declare.
import { runnerImport, type Plugin } from 'vite';
import { HEIGHT_WITH_BAR, TWO_COLUMNS, WIDE_PICTURE, type Room } from '../src/host/page/room.ts';

interface Declared {
  readonly tag: string;
  readonly room?: Room;
}

const FILE = 'gl-figures.css';

const tagsOf = (figures: readonly Declared[]) => figures.map(({ tag }) => tag).join(', ');

function rulesFor({ tag, room: { inspector, controls } = {} }: Declared): string {
  const { wider, beside } = controls ?? {};
  const sizes = [
    inspector && `--columns: ${inspector.columns};`,
    inspector?.stacked && `--stacked: ${inspector.stacked};`,
    controls && `--bar: ${controls.height};`,
    wider && `@container (width >= ${wider.from}px) { --bar: ${wider.height}; }`,
  ].filter(Boolean);
  const rules = [
    sizes.length && `&:is(${tag})::after { ${sizes.join(' ')} }`,
    beside &&
      `&:is(${tag}):is(:not([inspect]), [inspect='false'])::after {
        @container (width >= ${beside.from}em) { --picture: ${beside.picture}cqw; --bar: ${beside.height}; }
      }`,
  ];
  return rules.map((rule) => (rule ? `\n      ${rule}` : '')).join('');
}

const stylesheetFor = (figures: readonly Declared[]) =>
  `/* Gives each figure its box before the script arrives, so that the page does not shift. */
:where(${tagsOf(figures)}):where(:not([hidden])) {
  &:where(:not(:defined)) {
    display: block;
    box-sizing: border-box;
    width: 100%;
    width: stretch;
    max-width: -moz-available;
    aspect-ratio: 3/2;

    & > :is(svg, img) {
      max-width: 100%;
      max-height: 100%;
    }
  }

  /* Without script, the fallback may take the room that it needs. */
  @media (scripting: enabled) {
    &:where(:not(:defined)) {
      contain: size paint;
    }

    /* A row, as Firefox ignores contain-intrinsic-height beside an aspect ratio. */
    &:where([controls]:not(:defined, [controls='false'])) {
      display: grid;
      grid: ${HEIGHT_WITH_BAR}rem / auto-flow 100%;
      contain: inline-size paint;
    }
  }

  /* With panels, a figure is as tall as an unseen strut beside it until the reader uses it. */
  @media screen and (scripting: enabled) {
    &:where(
        [inspect]:not([inspect='false']),
        :is(${tagsOf(figures.filter(({ room }) => room?.controls))})[controls]:not([controls='false'])
      ):where(:not(:defined), :state(loading), :state(reserved)) {
      display: grid;
      grid: minmax(0, auto) / 100% 0;
      aspect-ratio: auto;
      container-type: inline-size;

      &:not(:defined) {
        grid-auto-rows: 0;
        contain: paint;

        & > * {
          height: 0;
          min-height: 100%;
          object-fit: contain;
        }
      }

      &::after {
        content: '';
        grid-area: 1/2;
        box-sizing: content-box;
        padding-top: calc(var(--picture) / (var(--gl-figure-stage-ratio, var(--ratio))));
        height: calc(var(--inspector) + var(--controls));
        font-size: calc(var(--gl-figure-font-size, 0.875em) / 0.875);
        /* Where the page sets a lower height, the strut must not make it scroll. */
        scale: 0;
        transform-origin: top;
        --picture: 100cqw;
        --ratio: 3/2;
        --inspector: 0em;
        --controls: 0em;
        --columns: 34em;
        --stacked: 52em;
        --bar: 4.4em;

        @container (width >= ${TWO_COLUMNS}em) {
          --stacked: var(--columns) !important;
          --bar: 2.3em;
        }
      }
${figures.map(rulesFor).join('')}

      &[controls]:not([controls='false'])::after {
        --controls: var(--bar);
      }
      &[inspect]:not([inspect='false'])::after {
        --inspector: var(--stacked);

        @container (width >= ${WIDE_PICTURE}em) {
          --ratio: 2;
        }
      }
    }
  }
}
`;

async function stylesheet(): Promise<string> {
  const { module } = await runnerImport<Record<string, { definition: Declared }>>('/src/index.ts');
  return stylesheetFor(Object.values(module).map(({ definition }) => definition));
}

/** Writes it beside the script. */
export const emitStylesheet: Plugin = {
  name: 'emit-stylesheet',
  async generateBundle() {
    this.emitFile({ type: 'asset', fileName: FILE, source: await stylesheet() });
  },
};

/** Lets a site link to it as `/gl-figures.css`. */
export const serveStylesheet: Plugin = {
  name: 'serve-stylesheet',
  enforce: 'pre',
  resolveId: (id) => (id.startsWith(`/${FILE}`) ? id : undefined),
  load: (id) => (id.startsWith(`/${FILE}`) ? stylesheet() : undefined),
};
