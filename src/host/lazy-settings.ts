import { BACKGROUND, TEXT, withDefault, type SettingTable } from './values.js';

export const CHECKERED = { background: /* @__PURE__ */ withDefault(BACKGROUND, 'checker') };

/**
 * The table of a figure whose code is a chunk, so that a page without that figure downloads only
 * the `names` of its settings. They hold text until the chunk's own table arrives.
 */
export function lazySettings(common: SettingTable, names: string): SettingTable {
  const own = Object.fromEntries(names.split(' ').map((name) => [name, TEXT]));
  return { ...common, ...CHECKERED, ...own };
}
