import { invalidValue, type ColorResolver, type SettingTable } from './values.js';

/** A figure's settings as they were given, by attribute or by property. */
export class SettingStore {
  /** Null and undefined both mean absent. */
  readonly given: Record<string, unknown> = {};
  /** How often each has been set: a new count means new contents, even in the same array. */
  readonly writes: Record<string, number> = {};
  table: SettingTable;

  constructor(table: SettingTable) {
    this.table = table;
  }

  write(name: string, value: unknown): void {
    this.given[name] = value;
    this.writes[name] = (this.writes[name] ?? 0) + 1;
  }

  /** A flag, number or name as such; anything else, valid or not, as it was given. */
  read(name: string): unknown {
    const { parse, initial, propertyOnly } = this.table[name];
    const value = this.given[name] ?? initial;
    if (value == null || propertyOnly) return value;
    const parsed = parse(value, () => undefined);
    if (parsed !== undefined && typeof parsed !== 'object') return parsed;
    return (typeof value === 'string' && Number(value)) || value;
  }

  /** Every setting's value. Throws for the first that is invalid. */
  parse(resolveColor: ColorResolver): unknown {
    const entries = Object.entries(this.table).map(([name, { parse, initial, allowed }]) => {
      const value = this.given[name] ?? initial;
      if (value == null) return [name];
      const parsed = parse(value, resolveColor);
      if (parsed === undefined) throw invalidValue(name, value, allowed);
      return [name, parsed];
    });
    return Object.fromEntries(entries);
  }
}
