import { html, type TemplateResult } from 'lit';

// A control only sets what it stands for. Its figure turns the native events into its own.

const valueOf = (event: Event) => (event.target as HTMLInputElement).value;

export function select<Value extends string>(
  label: string,
  value: Value,
  choices: readonly Value[],
  pick: (value: Value) => void,
): TemplateResult {
  const onPick = (event: Event) => pick(valueOf(event) as Value);
  const options = choices.map(
    (choice) => html`<option .selected=${choice === value}>${choice}</option>`,
  );
  return html`<label part="label"
    >${label}<select part="select" @input=${onPick} @change=${onPick}>
      ${options}
    </select></label
  >`;
}

export function slider(
  label: string,
  value: number,
  [min, max, step]: readonly [min: number, max: number, step: number],
  slide: (value: number) => void,
  shown = `${value}`,
): TemplateResult {
  return html`<label part="label" class="slider"
    >${label}<input
      part="slider"
      type="range"
      min=${min}
      max=${max}
      step=${step}
      aria-valuetext=${shown}
      .value=${`${value}`}
      @input=${(event: Event) => slide(Number(valueOf(event)))}
    /><output aria-hidden="true">${shown}</output></label
  >`;
}

export function checkbox(
  label: string,
  checked: boolean,
  toggle: (checked: boolean) => void,
): TemplateResult {
  const onToggle = (event: Event) => toggle((event.target as HTMLInputElement).checked);
  return html`<label part="label"
    ><input
      part="checkbox"
      type="checkbox"
      .checked=${checked}
      @input=${onToggle}
      @change=${onToggle}
    />${label}</label
  >`;
}

/** A button that changes a setting, and so fires the events that an input would. */
export function button(label: string, press: () => void, disabled = false): TemplateResult {
  const onClick = ({ target }: Event) => {
    press();
    for (const type of ['input', 'change'])
      target!.dispatchEvent(new Event(type, { bubbles: true }));
  };
  return html`<button part="button" ?disabled=${disabled} @click=${onClick}>${label}</button>`;
}

/** Keeps the keys that a control uses from the page's own shortcuts. */
export function containKeys(event: KeyboardEvent): void {
  const takesText = (event.composedPath()[0] as Element).matches(
    'textarea,select,[type=text],[type=number]',
  );
  const used = takesText
    ? !/^(Tab|Escape)$/.test(event.key)
    : /^(Arrow|Page|Home|End|Enter| )/.test(event.key);
  if (used) event.stopPropagation();
}
