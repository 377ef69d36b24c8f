import { css } from 'lit';

export const STEPS_STYLES = css`
  .steps li {
    padding-block: 0.45em;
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
    margin: 0.6em 0 0 2.39em;
    font-size: 0.92em;
  }
  .stills {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, max-content));
    gap: 0.6em;
    margin: 0.6em 0 0 var(--indent);
    text-align: center;
  }
  .stills canvas {
    width: auto;
    max-width: 100%;
    height: auto;
    max-height: 96px;
    border: var(--rule);
    border-radius: var(--radius);
  }
  .stills span {
    font-size: 0.85em;
  }
  .outdated canvas {
    opacity: 0.35;
    transition: opacity 0s 0.25s;
  }
`;
