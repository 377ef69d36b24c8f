import { css } from 'lit';

export const SHEET_STYLES = css`
  .sheet {
    position: relative;
    margin-top: 0.4em;
    direction: ltr;
    font-size: 0.86em;
    --side: 3.3em;
    --top: 1.8em;
    --cell: 3/2;
    --gap: 1.5px;
  }
  .sheet canvas {
    position: absolute;
    inset: var(--top) 0 0 var(--side);
    width: calc(100% - var(--side));
    height: calc(100% - var(--top));
    /* Gaps between the cells, through which the page shows. */
    --gaps: #0000 var(--gap), #000 0 calc(100% - var(--gap)), #0000 0;
    --columns: linear-gradient(90deg, var(--gaps)) 0 0 / calc(100% / 15) 100%;
    --rows: linear-gradient(var(--gaps)) 0 0 / 100% calc(100% / 15);
    -webkit-mask: var(--columns), var(--rows);
    -webkit-mask-composite: source-in, source-over;
    mask:
      var(--columns) intersect,
      var(--rows);
  }
  .sheet [role='row'] {
    position: relative;
    display: grid;
    grid-template-columns: var(--side) repeat(15, minmax(0, 1fr));
  }
  .sheet [role$='header'] {
    position: relative;
    line-height: 1;
    white-space: nowrap;
    color: var(--quiet);
  }
  .sheet [role$='header'] > span:not(.unseen) {
    position: absolute;
    top: 50%;
    right: 0.45em;
    translate: 0 -50%;
  }
  .sheet [role='columnheader'] {
    height: var(--top);
  }
  .sheet [role='row'] [role='columnheader'] > span:not(.unseen) {
    right: 50%;
    translate: 50% -50%;
  }
  .sheet [role].current {
    font-weight: 700;
    color: inherit;
  }
  .sheet sub {
    line-height: 0;
    vertical-align: -0.2em;
  }
  .sheet [role='gridcell'] {
    aspect-ratio: var(--cell);
    cursor: pointer;
  }
  .sheet [role='gridcell']:hover,
  .sheet [aria-selected='true'] {
    z-index: 1;
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  .sheet [aria-selected='true'] {
    border-radius: 2px;
    outline-width: 3px;
    box-shadow: 0 0 0 4px #fff;
  }
  .sheet [role='gridcell']:focus-visible {
    box-shadow:
      0 0 0 4px #fff,
      0 0 0 6px #000;
  }
  @media (forced-colors: active) {
    .sheet [role='gridcell']:focus-visible {
      outline: 5px double Highlight;
    }
  }
`;
