// The sizes that the styles of panels share with gl-figures.css, which keeps room for them.

/** Widths of a figure, in em, from which the inspector has two columns, and a 2:1 picture. */
export const TWO_COLUMNS = 41;
export const WIDE_PICTURE = 56;

/** The least height, in rem, of a picture and a bar of controls together. */
export const HEIGHT_WITH_BAR = 21;

/** How much a figure's panels need. Heights are CSS lengths, in which `cqw` is its width. */
export interface Room {
  /** The inspector's height in two columns, and in one. */
  readonly inspector?: { readonly columns: string; readonly stacked?: string };
  /** Given where the controls are too tall to share a 3:2 box with the picture. */
  readonly controls?: {
    readonly height: string;
    /** From a width in pixels. */
    readonly wider?: { readonly from: number; readonly height: string };
    /** From a width in em, with no inspector, the picture leaves them all but `picture` percent. */
    readonly beside: { readonly from: number; readonly picture: number; readonly height: string };
  };
}
