import { css } from 'lit';

export const FORMULA_STYLES = css`
  .formula {
    position: relative;
    min-height: 9.4em;
    direction: ltr;
  }
  .formula table {
    max-width: 30em;
    margin: auto;
  }
  .formula caption {
    caption-side: bottom;
    padding-top: 0.3em;
    text-align: right;
    font-size: 0.9em;
    color: var(--quiet);
  }
  .formula table :is(td, th) {
    padding-block: 0.14em;
  }
  /* Set widths keep the columns still while the numbers change. */
  .formula td:nth-child(2),
  .formula td:nth-child(4) {
    width: 29%;
  }
  .formula td:nth-child(3) {
    width: 7%;
  }
  .formula td.stored {
    width: 11%;
  }
  .formula [scope='row'] {
    width: 4%;
  }
  .formula .channel-0 {
    -webkit-text-fill-color: color-mix(in srgb, currentColor 25%, #f03e3e);
  }
  .formula .channel-1 {
    -webkit-text-fill-color: color-mix(in srgb, currentColor 30%, #22a24c);
  }
  .formula .channel-2 {
    -webkit-text-fill-color: color-mix(in srgb, currentColor 25%, #3a82ff);
  }
`;
