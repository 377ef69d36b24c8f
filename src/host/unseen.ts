import { css } from 'lit';

/** For text that only a screen reader needs. */
export const UNSEEN_STYLES = css`
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: clip;
    clip-path: inset(50%);
  }
`;
