import { css } from 'lit';

export const HISTORY_STYLES = css`
  .pixel-values {
    display: flex;
    align-items: center;
    gap: 1em;
    margin-top: 0.35em;
  }
  .inspector .pixel-values dl {
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.25em 0.8em;
  }
  .pixel-values code {
    margin-left: 0.3em;
  }
  .magnifier {
    flex: none;
    width: 80px;
    border-radius: 3px;
    outline: 1px solid var(--line);
    outline-offset: -1px;
    font-size: 4.6px;
    text-anchor: middle;
    forced-color-adjust: none;
  }
  .magnifier rect {
    stroke: #8884;
    stroke-width: 0.4;
  }
  .magnifier path {
    fill: none;
    stroke-width: 0.65;
  }
  .inspector .chip {
    display: inline-block;
    width: 0.9em;
    height: 0.9em;
    vertical-align: -0.1em;
    border-radius: 2px;
    outline: 1px solid var(--line);
    outline-offset: -1px;
    forced-color-adjust: none;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  .events li {
    display: flex;
    align-items: start;
    gap: 0.65em;
    padding: 0.2em 0 0.2em var(--indent);
  }
  .events .opens-step {
    margin-top: 0.2em;
    padding-left: 0;
  }
  .event {
    flex: 1;
    min-width: 0;
  }
  div.event,
  .event summary {
    display: block;
    min-height: 24px;
  }
  .event .story {
    display: block;
  }
  .event .who + .chip {
    float: right;
    margin: 0.3em 0 0 0.4em;
  }
  .inspector summary {
    cursor: pointer;
  }
  .event summary .who::after {
    content: '';
    display: inline-block;
    margin: 0 0.2em 0.12em 0.45em;
    padding: 0.16em;
    border: solid var(--accent);
    border-width: 0 1.5px 1.5px 0;
    rotate: -45deg;
  }
  .event[open] summary .who::after {
    rotate: 45deg;
  }
  .event-working {
    margin-top: 0.4em;
    padding: 0.55em 0.75em;
    border-radius: var(--radius);
    background: var(--fill);
    font-size: 0.88em;
  }
  .inspector .event-working > * + * {
    margin-top: 0.45em;
    padding-top: 0.45em;
    border-top: var(--rule);
  }
  .inspector .event-working dl {
    grid-template-columns: 6.6em minmax(0, 1fr);
    row-gap: 0.2em;
  }
  .event-working td:nth-child(5) {
    white-space: normal;
    overflow-wrap: normal;
  }
  .event-working [scope='row'] {
    font-weight: inherit;
  }
`;
