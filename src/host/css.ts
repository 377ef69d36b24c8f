import { unsafeCSS, type CSSResult } from 'lit';

/** Tags a stylesheet. Lit's own tag brings checks on interpolated values, of which we have none. */
export const css = ([text]: TemplateStringsArray): CSSResult => unsafeCSS(text);
