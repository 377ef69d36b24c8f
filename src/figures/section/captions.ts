// `plane` is counted from 1, and given only where there are several.
import { msg, str } from '../../text/messages.js';
import type { SectionMethod } from './settings.js';

export const drawAndCountCaption = (method: SectionMethod): string =>
  ({
    winding: msg(
      'Draw what the cut leaves, and count every face, hidden or not: each back face adds 1 to the stencil and each front face takes 1 away.',
    ),
    parity: msg(
      'Draw what the cut leaves, and count every face, hidden or not: each face inverts the stencil.',
    ),
    'replace-invert': msg(
      'Draw what the cut leaves, and count every face, hidden or not: a face in front inverts the stencil and a hidden one sets it to 0x0F.',
    ),
  })[method];

export function countCaption(method: 'winding' | 'parity', plane?: number): string {
  if (method === 'parity') {
    return plane
      ? msg(
          str`With colour off, count the faces beyond plane ${plane}: each face inverts the stencil.`,
        )
      : msg('With colour off, count the faces beyond the plane: each face inverts the stencil.');
  }
  return plane
    ? msg(
        str`With colour off, count the faces beyond plane ${plane}: each back face adds 1 to the stencil and each front face takes 1 away.`,
      )
    : msg(
        'With colour off, count the faces beyond the plane: each back face adds 1 to the stencil and each front face takes 1 away.',
      );
}

export const paintCaption = (plane?: number): string =>
  plane
    ? msg(
        str`Paint plane ${plane} wherever the count is not 0. There the faces did not cancel, so the plane is inside the solid.`,
      )
    : msg(
        'Paint the plane wherever the count is not 0. There the faces did not cancel, so the plane is inside the solid.',
      );
