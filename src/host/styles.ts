import { css } from 'lit';
import { HEIGHT_WITH_BAR } from './page/room.js';

export const FIGURE_STYLES = css`
  :host {
    display: flex;
    flex-direction: column;
    aspect-ratio: 3/2;
    box-sizing: border-box;
    width: 100%;
    width: stretch;
    max-width: -moz-available;
    min-width: 0;
    break-inside: avoid;
    --accent: var(--gl-figure-accent, #3a78e0);
    --line: var(--gl-figure-border, color-mix(in srgb, currentColor 28%, transparent));
    --fill: var(--gl-figure-control-background, color-mix(in srgb, currentColor 6%, transparent));
    --radius: var(--gl-figure-radius, 6px);
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  .figure {
    display: flex;
    flex-direction: column;
    flex: auto;
    min-height: 0;
    /* The figure takes its width from the page, never from its controls. */
    container-type: inline-size;
  }
  .with-controls {
    flex-basis: ${HEIGHT_WITH_BAR}rem;
  }
  .stage {
    position: relative;
    flex: auto;
    min-height: 0;
  }
  .tall .stage {
    aspect-ratio: var(--gl-figure-stage-ratio, 3/2);
  }
  .picture {
    position: absolute;
    inset: 0;
    overflow: clip;
    direction: ltr;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  .surface,
  canvas {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .stale .surface {
    opacity: 0.35;
  }
  .swatches {
    position: absolute;
    visibility: hidden;
  }
  /* A colour made from currentColor has no transition of its own. */
  .swatches::before {
    content: '';
    transition: color 1ms;
  }
  .swatches i {
    forced-color-adjust: none;
    transition: border-top-color 1ms;
  }
  .messages {
    position: absolute;
    inset: auto 0 0;
    max-height: 100%;
    display: grid;
    justify-items: start;
    gap: 4px;
    pointer-events: none;
  }
  .messages p,
  .corner {
    margin: 0;
    font-size: 0.8125em;
    line-height: 1.4;
    color: #fff;
    background: #2b2f38;
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    print-color-adjust: exact;
  }
  .messages p {
    padding: 0.35em 0.7em;
    pointer-events: auto;
  }
  .messages .error {
    background: #a4222b;
    white-space: pre-line;
  }
  .failed .messages {
    inset: 0;
    padding: 4%;
    place-content: center;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
  }
  .fallback .messages {
    position: static;
  }
  .fallback {
    flex: none;
  }
  progress {
    font: inherit;
    accent-color: var(--accent);
    position: absolute;
    inset: 50% 30% auto;
    width: 40%;
    animation: appear 0.3s step-end;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  .corner {
    position: absolute;
    inset: 8px 8px auto auto;
    width: 30px;
    height: 30px;
    padding: 7px;
    border: 1px solid var(--line);
    border-radius: 50%;
    opacity: 0.75;
    cursor: pointer;
  }
  .corner svg {
    display: block;
    fill: currentColor;
  }
  @media screen {
    .unloaded {
      display: none;
    }
  }
  @media print {
    /* The page is laid out again for paper, with no chance to draw again. */
    .surface {
      width: 100% !important;
      height: 100% !important;
    }
    canvas {
      object-fit: contain;
    }
    .corner,
    progress {
      display: none;
    }
    .unloaded {
      position: absolute;
      inset: 0;
      overflow: clip;
    }
  }
`;
