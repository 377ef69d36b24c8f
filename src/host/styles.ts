import { css } from 'lit';
import { BAR_ROW, LEAST_PICTURE } from './page/room.js';

export const FIGURE_STYLES = css`
  :host {
    display: flex;
    flex-direction: column;
    grid: minmax(min-content, auto) / 100%;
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
  .box {
    display: contents;
    height: inherit;
  }
  /* These fill the figure under any display. */
  .figure,
  .box:is(.waiting, [data-reserved]) {
    flex: 1 1 content;
    width: 100%;
    height: inherit;
    min-height: 100%;
  }
  .box:is(.waiting, [data-reserved]) {
    display: grid;
    grid: minmax(0, auto) / 100% 0;
  }
  .box.with-children,
  :is(.waiting, [data-reserved], .with-children) > .figure {
    height: auto;
    min-height: 0;
  }
  [part='room'] {
    display: none;
  }
  .waiting > [part='room'] {
    display: block;
  }
  .figure {
    display: flex;
    flex-direction: column;
    /* The figure takes its width from the page, never from its controls. */
    container-type: inline-size;
  }
  .with-controls .figure {
    flex-basis: calc(${LEAST_PICTURE}rem + var(--bar-rows) * ${BAR_ROW}rem);
  }
  .with-controls .stage {
    flex-basis: ${LEAST_PICTURE}rem;
  }
  .stage {
    position: relative;
    flex: auto;
    min-height: 0;
  }
  .tall .stage,
  .unsized {
    aspect-ratio: var(--gl-figure-stage-ratio, 3/2);
  }
  .unloaded.tall:not(.with-children) .figure {
    contain: size;
  }
  .waiting.tall .stage {
    flex-grow: 0;
  }
  .overlay {
    pointer-events: none;
  }
  .picture,
  .overlay {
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
    inset: 0;
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    align-items: start;
    gap: 4px;
    font-size: 0.8125em;
    line-height: 1.35;
    pointer-events: none;
  }
  .messages > * {
    max-width: 100%;
    margin: 0;
    overflow: auto;
    pointer-events: auto;
  }
  .messages :is(p, button, summary) {
    margin: 0;
    padding: 0.35em 0.7em;
    font: inherit;
    color: #fff;
    background: #2b2f38;
    border: 0;
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  .messages :is(button, summary) {
    flex: none;
    height: auto;
    min-height: 24px;
    cursor: pointer;
  }
  .messages summary {
    display: block;
    width: 24px;
    padding: 0;
    font: 700 12px/24px serif;
    text-align: center;
    border-radius: 50%;
    outline-offset: -2px;
    opacity: 0.6;
  }
  .messages summary::before {
    content: 'i';
  }
  .messages .error {
    background: #a4222b;
    white-space: pre-line;
  }
  .failed .messages {
    padding: 3%;
    justify-content: center;
    align-items: center;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
  }
  .fallback .figure {
    flex: none;
  }
  .fallback .messages {
    position: static;
  }
  @container (width < 16em) {
    .messages {
      font-size: 0.6875em;
    }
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
      visibility: hidden;
    }
  }
  @media screen {
    .on-paper {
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
    .messages :is(button, details),
    progress {
      display: none;
    }
    .on-paper {
      position: absolute;
      inset: 0;
      overflow: clip;
    }
  }
`;
