import { css } from '../core/css.js';

export const INSPECTOR_STYLES = css`
  .figure:has(.inspector) .picture {
    cursor: crosshair;
  }
  .pixel-ring,
  .pixel-keys {
    position: absolute;
    pointer-events: none;
  }
  .pixel-keys {
    inset: 0;
  }
  .pixel-ring,
  .pixel-keys.handle {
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
  .pixel-keys.handle {
    outline-offset: 3px;
  }
  .pixel-keys.handle:focus-visible {
    box-shadow: 0 0 0 7px #fff;
  }

  .inspector {
    --rule: 1px solid color-mix(in srgb, var(--line) 60%, transparent);
    --indent: 2.2em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    column-gap: 2.5em;
    font-size: var(--gl-figure-font-size, 0.875em);
    font-variant-numeric: tabular-nums;
    /* Some fonts would turn the x of 0x01 into a multiplication sign. */
    font-variant-ligatures: no-contextual;
    line-height: 1.45;
    text-align: start;
    overflow-wrap: anywhere;
    direction: ltr;
  }
  .inspector > * {
    padding-block: 0.5em 0.7em;
  }
  .inspector > * + * {
    border-top: var(--rule);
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
  .inspector :is(.quiet, dt, .later, .skipped) {
    color: color-mix(in srgb, currentColor 76%, transparent);
  }
  .inspector :is(.later, .skipped) :is(.quiet, dt) {
    color: inherit;
  }
  .inspector .whole {
    white-space: nowrap;
  }
  .inspector .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: clip;
    clip-path: inset(50%);
  }
  .inspector .awaited {
    visibility: hidden;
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
  .inspector [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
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
    margin: 0.5em 0 0 var(--indent);
    font-size: 0.92em;
  }

  .inspector dl {
    display: grid;
    grid-template-columns: 7em minmax(0, 1fr);
    gap: 0.1em 0.5em;
  }
  .inspector dl > div {
    display: grid;
    grid-column: 1/-1;
    grid-template-columns: subgrid;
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

  .steps li {
    padding-block: 0.35em;
  }
  .steps li > button {
    display: flex;
    align-items: start;
    gap: 0.65em;
    width: 100%;
    height: auto;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
  }
  .steps li > button:hover .number {
    border-color: var(--accent);
  }
  .steps [aria-current] .number {
    border-color: var(--accent);
    outline: 1px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 22%, transparent);
    font-weight: 600;
  }
  .inspector .steps dl {
    margin: 0.35em 0 0.2em var(--indent);
  }
  .inspector :is(.steps, .event) dl {
    font-size: 0.92em;
    --indent: 2.39em;
  }

  .stored {
    display: flex;
    align-items: center;
    gap: 1em;
    margin-block: 0.35em 0.7em;
  }
  .inspector .stored dl {
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.25em 0.8em;
  }
  .stored code {
    margin-left: 0.3em;
  }
  .magnifier {
    flex: none;
    width: 98px;
    outline: 1px solid var(--line);
    font-size: 6.5px;
    text-anchor: middle;
    forced-color-adjust: none;
  }
  .magnifier rect {
    stroke: #8884;
    stroke-width: 0.4;
  }
  .inspector .chip {
    display: inline-block;
    width: 0.9em;
    height: 0.9em;
    vertical-align: -0.1em;
    border-radius: 2px;
    outline: 1px solid var(--line);
    forced-color-adjust: none;
    print-color-adjust: exact;
  }
  .events li {
    display: flex;
    align-items: start;
    gap: 0.65em;
    padding: 0.1em 0 0.1em var(--indent);
  }
  .events .opens-step {
    margin-top: 0.35em;
    padding-left: 0;
  }
  .event {
    flex: 1;
    min-width: 0;
  }
  div.event,
  .event summary {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.6em;
    min-height: 24px;
  }
  .inspector summary {
    cursor: pointer;
  }
  .event summary .face::after {
    content: '';
    display: inline-block;
    margin: 0 0.2em 0.12em 0.45em;
    padding: 0.16em;
    border: solid;
    border-width: 0 1.5px 1.5px 0;
    rotate: -45deg;
    opacity: 0.6;
  }
  .event[open] summary .face::after {
    rotate: 45deg;
  }
  .event .effect {
    margin-left: auto;
  }
  .event .effect .chip {
    margin-left: 0.15em;
  }
  .inspector .event dl {
    margin-bottom: 0.4em;
  }
  .event .channel {
    display: inline-block;
    width: 0.9em;
  }

  .takeaway {
    position: relative;
  }
  .takeaway summary {
    width: fit-content;
    line-height: 2em;
  }
  .takeaway > .buttons {
    position: absolute;
    inset: 0.5em 0 auto auto;
  }
  .takeaway .heading {
    margin-block: 0.4em;
  }
  .inspector .takeaway pre {
    border-radius: var(--radius);
    background: var(--fill);
    font: inherit;
    white-space: pre-wrap;
    overflow: clip;
  }
  .takeaway pre code {
    display: block;
    padding: 0.5em 0.9em;
  }
  .takeaway .current {
    border-left: 3px solid var(--accent);
    padding-left: calc(0.9em - 3px);
    background: color-mix(in srgb, var(--accent) 9%, transparent);
  }
  .inspector .uncopied {
    display: grid;
    margin-top: 0.5em;
    white-space: normal;
  }

  @container (width >= 41em) {
    .inspector {
      grid-template-columns: minmax(0, 9fr) minmax(0, 11fr);
      column-gap: 0;
    }
    .inspector > .steps {
      padding-right: 1.5em;
    }
    .inspector > .pixel {
      padding-left: 1.5em;
      border-left: var(--rule);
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
    .event .effect {
      flex-basis: 100%;
    }
    .takeaway .feedback {
      position: absolute;
      inset: -1.9em 0 auto auto;
    }
  }
  @media print {
    .inspector .buttons,
    .takeaway:not(:has([open])) {
      display: none;
    }
  }
`;
