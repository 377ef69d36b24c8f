import type { msg as litMsg } from '@lit/localize';
import { defaultMsg } from '@lit/localize/internal/default-msg.js';

export { str } from '@lit/localize/internal/str-tag.js';

type Translator = (...message: Parameters<typeof litMsg>) => unknown;

let translate: Translator = defaultMsg;

/**
 * Marks a sentence or a label for readers, and gives it in their language. It is our own function
 * of `@lit/localize`'s type, since theirs can be configured once and that belongs to the site.
 */
export const msg = ((...message: Parameters<Translator>) => translate(...message)) as typeof litMsg;

/** Sends later messages through `translator`. Without one, they are English again. */
export function useTranslator(translator: Translator = defaultMsg): void {
  translate = translator;
}
