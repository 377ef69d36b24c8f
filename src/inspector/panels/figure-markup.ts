import type { Inspected, StatedSetting } from '../../host/inspection.js';
import { attributeOf, type Setting } from '../../host/settings/values.js';
import { msg, str } from '../../text/messages.js';

/** Characters of JSON. */
const LONGEST_DATA = 1_000_000;

/** Line breaks too, because Markdown ends a tag at a blank line. */
const escaped = (text: string) =>
  text.replace(/[&"<>\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/** An array as the attribute text that means the same: a list by spaces, or by semicolons. */
function listText(list: readonly unknown[], { parse }: Setting<unknown>): string {
  const meaning = (value: unknown) => JSON.stringify(parse(value, (text) => text as never));
  const items = list.map((item) => [item].flat().join(' '));
  return meaning(items.join(' ')) === meaning(list) ? items.join(' ') : items.join('; ');
}

function settingAttributes(settings: readonly StatedSetting[]): string[] {
  return settings.flatMap(({ name, setting, value }) => {
    if (setting.propertyOnly) return [];
    const attribute = attributeOf(name);
    if (value === true) return attribute;
    if (value === false && !setting.initial) return [];
    const text = Array.isArray(value) ? listText(value, setting) : `${value}`;
    return `${attribute}="${escaped(text)}"`;
  });
}

/** Settings that no attribute can hold, such as the places of dragged shapes. */
function propertyScript(settings: readonly StatedSetting[]): string {
  const properties = settings.filter(({ setting }) => setting.propertyOnly);
  const assignments = properties.map(({ name, value }) => {
    const data = JSON.stringify(ArrayBuffer.isView(value) ? [...(value as Uint8Array)] : value);
    return data.length > LONGEST_DATA
      ? `/* ${msg(str`Set ${name} here: it is too long to copy.`)} */`
      : // A `<` in the data could end the script.
        `figure.${name} = ${data.replaceAll('<', '\\u003c')};`;
  });
  const opening = 'const figure = document.currentScript.previousElementSibling;';
  return properties.length ? `\n<script>{ ${opening} ${assignments.join(' ')} }</script>` : '';
}

/** The markup for a figure as the reader has it now. */
export function figureMarkup(figure: Inspected): string {
  const { element, settings } = figure.source();
  const { localName } = element;
  const sizing = ['class', 'style'].flatMap((name) => {
    const value = element.getAttribute(name);
    return value ? `${name}="${escaped(value)}"` : [];
  });
  const children = [...element.children]
    .filter((child) => child.matches('svg, pre, [slot]') || child.querySelector('pre'))
    .map((child) => child.outerHTML);
  const opening = [localName, ...settingAttributes(settings), ...sizing].join(' ');
  return `<${opening}>${children.join('')}</${localName}>${propertyScript(settings)}`;
}
