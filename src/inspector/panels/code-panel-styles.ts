import { css } from 'lit';

export const CODE_PANEL_STYLES = css`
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
  @container (width < 18em) {
    .takeaway > .buttons {
      position: relative;
      inset: auto;
    }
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
`;
