/** The following corner of the same triangle. A corner also names the edge that leads there. */
export const nextCorner = (corner: number): number => (corner % 3 === 2 ? corner - 2 : corner + 1);

export const triangleOf = (corner: number): number => (corner / 3) | 0;
