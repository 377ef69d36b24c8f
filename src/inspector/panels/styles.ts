import { css } from 'lit';
import { TWO_COLUMNS, WIDE_PICTURE } from '../../host/page/room.js';
import { CODE_PANEL_STYLES } from './code-panel-styles.js';
import { HISTORY_STYLES } from './history-styles.js';
import { STEPS_STYLES } from './steps-styles.js';

export const INSPECTOR_STYLES = css`
  .with-cursor .picture {
    cursor: crosshair;
  }
  .with-inspector .stage {
    min-height: 8em;
  }
  .pixel-ring,
  .pixel-keys {
    position: absolute;
    pointer-events: none;
    width: 16px;
    height: 16px;
    margin: -8px auto auto -8px;
    border-radius: 50%;
  }
  .pixel-ring {
    border: 2px solid #fff;
    box-shadow:
      0 0 0 1px #000,
      inset 0 0 0 1px #000;
    forced-color-adjust: none;
  }
  .pixel-keys {
    outline-offset: 3px;
  }
  .pixel-keys:focus-visible {
    box-shadow: 0 0 0 7px #fff;
  }

  .inspector {
    --rule: 1px solid color-mix(in srgb, var(--line) 60%, transparent);
    --indent: 2.2em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    /* It scrolls where the page gives the figure a height that is too short for it. */
    position: relative;
    overflow-y: auto;
    padding-inline: 2px;
    font-size: var(--gl-figure-font-size, 0.875em);
    font-variant-numeric: tabular-nums;
    /* Some fonts would turn the x of 0x01 into a multiplication sign. */
    font-variant-ligatures: no-contextual;
    line-height: 1.45;
    text-align: start;
    overflow-wrap: anywhere;
    direction: ltr;
  }
  .inspector :focus-visible {
    outline-offset: 0;
  }
  .inspector > * {
    padding-block: 0.5em 0.8em;
  }
  .inspector > * + * {
    border-top: var(--rule);
  }
  .inspector > .buffers {
    padding-bottom: 0.4em;
  }
  .buffers,
  .takeaway {
    grid-column: 1/-1;
  }
  .inspector :is(p, ol, dl, dd, pre) {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .inspector b {
    font-weight: 600;
  }
  .inspector code,
  .inspector textarea {
    font:
      0.92em/1.5 ui-monospace,
      monospace;
  }
  /* Chrome does not mix a color again when the page's theme changes. */
  .inspector :is(.quiet, dt, [scope='row'], .later, .skipped) {
    -webkit-text-fill-color: color-mix(in srgb, currentColor 76%, transparent);
  }
  .inspector .whole {
    white-space: nowrap;
  }
  .inspector .awaited {
    visibility: hidden;
    /* Most readings come too soon to be worth a blink. */
    transition: visibility 0s 0.25s;
  }
  .inspector .heading,
  .inspector .buttons,
  .choice,
  .buffers {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 1em;
  }
  .inspector .heading,
  .buffers {
    justify-content: space-between;
    min-height: 2.4em;
  }
  .inspector .buttons {
    gap: 0.35em;
  }
  .inspector .icon {
    width: 2.2em;
  }
  .inspector .icon svg {
    display: block;
    width: 0.85em;
    margin: auto;
    fill: currentColor;
  }
  .inspector .slider {
    display: flex;
  }
  .inspector .legend {
    padding: 0.3em 1px;
  }
  .inspector .footnote {
    margin: 0.4em 0 0 2.59em;
    font-size: 0.85em;
  }

  .inspector dl {
    display: grid;
    grid-template-columns: 7em minmax(0, 1fr);
    gap: 0.1em 0.5em;
  }
  .inspector dl > div {
    display: contents;
  }
  .steps dd {
    white-space: pre-line;
  }
  .changed > :first-child::before {
    content: '';
    float: left;
    margin: 0.52em 0 0 -0.85em;
    border: 0.21em solid var(--accent);
    border-radius: 50%;
  }
  .inspector .number {
    flex: none;
    min-width: 1.55em;
    padding: 0 0.3em;
    border: 1px solid var(--line);
    border-radius: 1em;
    line-height: calc(1.55em - 2px);
    text-align: center;
    white-space: nowrap;
  }

  ${STEPS_STYLES}

  ${HISTORY_STYLES}

  ${CODE_PANEL_STYLES}

  @container (width >= ${TWO_COLUMNS}em) {
    .two-columns {
      grid-template: max-content max-content 1fr / minmax(0, 10fr) minmax(0, 11fr);
    }
    .two-columns > .takeaway {
      grid-row: 4;
    }
    .two-columns > .pixel {
      grid-row: 2;
    }
    .two-columns > .history {
      grid-row: 3;
    }
    .two-columns > :first-child:not(.buffers) {
      border-top: var(--rule);
    }
    .two-columns > .steps {
      grid-area: 2/1/4;
      border-right: var(--rule);
      padding-right: 1.5em;
    }
    .two-columns > :is(.pixel, .history) {
      grid-column: 2;
      padding-left: 1.5em;
    }
    .two-columns > .pixel ~ .history {
      padding-top: 0;
      border-top: 0;
    }
  }
  /* Keeps the picture and what is said of it on one screen. */
  @container (width >= ${WIDE_PICTURE}em) {
    .with-inspector .stage {
      aspect-ratio: var(--gl-figure-stage-ratio, 2);
    }
  }
  @container (width < 24em) {
    .choice {
      flex: 1;
      justify-content: space-between;
      gap: 0 0.5em;
    }
    .choice > b {
      display: none;
    }
    .inspector dl {
      grid-template-columns: 6.3em minmax(0, 1fr);
    }
    .event-working {
      margin-left: -2.5em;
    }
    .takeaway .feedback {
      position: absolute;
      inset: -1.9em 0 auto auto;
    }
  }
  @media print {
    .inspector .buttons,
    .takeaway > details:not([open]) {
      display: none;
    }
  }
`;
