import { css } from 'lit';
import { PANEL_ROOM } from './settings.js';
import { FORMULA_STYLES } from './formula-styles.js';
import { SHEET_STYLES } from './sheet-styles.js';

export const EXPLORER_STYLES = css`
  .figure {
    position: relative;
  }
  /* Where CSS sets the figure's height, the picture keeps a share of it and the controls scroll. */
  .tall .stage {
    min-height: 7em;
  }
  :where(.tall) .controls {
    flex-shrink: 1.6;
    align-items: start;
    overflow: hidden auto;
  }
  .explorer :is(select, input, summary):focus-visible {
    outline-offset: -2px;
  }
  .explorer {
    flex: 1 0 100%;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9em;
    min-width: 0;
    --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
    --quiet: color-mix(in srgb, currentColor 72%, transparent);
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 1em;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5em 0.8em;
    align-items: start;
  }
  .field {
    display: grid;
    gap: 0.25em;
  }
  .controls > .field {
    display: flex;
    align-items: center;
    gap: 0.5em;
    flex: 1 1 19em;
    min-width: 0;
  }
  .controls > .field .color {
    flex: 1;
  }
  .fields label:not(.slider) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
    white-space: normal;
  }
  .color {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .color .slider {
    flex-basis: 0;
  }
  [type='color'] {
    flex: none;
    width: 2em;
    height: 2em;
    padding: 0 2px;
    background: var(--fill);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }

  .working {
    display: grid;
    gap: 0.7em 1.4em;
    align-items: center;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.8em;
  }
  .tiles figure {
    margin: 0;
  }
  .tile {
    position: relative;
    aspect-ratio: 3/2;
    overflow: clip;
    border-radius: var(--radius);
    outline: 1px solid var(--line);
    outline-offset: -1px;
  }
  .tile canvas {
    position: absolute;
  }
  .tiles figcaption {
    margin-top: 0.3em;
    text-align: center;
    color: var(--quiet);
  }
  .marker {
    position: absolute;
    width: 14px;
    height: 14px;
    translate: -50% -50%;
    border: 2px solid #fff;
    border-radius: 50%;
    box-shadow:
      0 0 0 1px #000a,
      inset 0 0 0 1px #000a;
    pointer-events: none;
    forced-color-adjust: none;
  }
  .tile .marker {
    scale: 0.65;
  }

  ${FORMULA_STYLES}

  .calls {
    display: flex;
    flex-flow: row-reverse wrap;
    align-items: start;
    justify-content: end;
    gap: 0.4em 1em;
    padding: 0.6em 0.6em 0.6em 0.8em;
    background: color-mix(in srgb, var(--fill) 60%, transparent);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .calls pre {
    flex: 1 1 26em;
    min-width: 0;
    margin: 0;
    direction: ltr;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .calls pre,
  .calls code {
    font: 0.96em/1.55 var(--mono);
  }
  .calls .bar {
    gap: 0.5em;
  }

  .explorer summary {
    cursor: pointer;
  }
  .key {
    margin: 0.5em 0 0;
    font-size: 0.9em;
    color: var(--quiet);
  }
  ${SHEET_STYLES}

  @container (min-width: ${PANEL_ROOM.wider.from}px) {
    .working {
      grid-template-columns: minmax(0, 1fr) minmax(23em, 46%);
    }
    .tiles {
      gap: 0.5em;
    }
  }
  /* On a phone, the sums stand right under the picture. */
  @container (width < ${PANEL_ROOM.wider.from}px) {
    .working {
      display: contents;
    }
    .formula {
      order: -1;
    }
  }
  /* The sheet stands beside the picture, unless the inspector needs the width. */
  @container (min-width: ${PANEL_ROOM.beside.from}em) {
    .with-panels:not(.with-inspector) .stage {
      width: ${PANEL_ROOM.beside.picture}%;
    }
    .controls:last-child details {
      position: absolute;
      inset-block-start: 0;
      inset-inline: ${PANEL_ROOM.beside.picture + 2}% 0;
    }
  }
  @container (max-width: 660px) {
    .fields {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @container (400px < width <= 660px) {
    .fields label:not(.slider),
    .field.named {
      grid-template-columns: 12.5em minmax(0, 1fr);
      align-items: center;
    }
  }
  @container (max-width: 360px) {
    .formula table {
      font-size: 0.9em;
    }
  }
  @container (max-width: 560px) {
    .sheet {
      font-size: 0.8em;
      --top: 3.2em;
      --cell: 1;
      --gap: 0.75px;
    }
    .sheet [role='row'] [role='columnheader'] > span:not(.unseen) {
      top: auto;
      bottom: 0.4em;
      translate: 50% 0;
      writing-mode: vertical-rl;
      rotate: 180deg;
    }
  }
`;
