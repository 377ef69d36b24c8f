import { html, nothing, type TemplateResult } from 'lit';
import { sentences } from '../text/locale.js';
import { msg } from '../text/messages.js';
import { containKeys } from './controls.js';
import type { Definition } from './definition.js';
import type { Inspection } from './inspection.js';
import { hasSwallowedProse } from './page/light-dom.js';
import type { Painter } from './painter.js';
import type { Scene } from './scene/scene.js';

export interface FigureState {
  readonly element: Element;
  readonly definition: Definition;
  readonly painter: Painter;
  readonly swatches: HTMLElement;
  readonly scene?: Scene;
  readonly inspection?: Inspection;
  readonly pauseButton?: TemplateResult | false;
  readonly alt: string;
  readonly error: string | null;
  /** Something that the first picture needs has not arrived. */
  readonly unloaded: boolean;
  readonly loading: { readonly progress?: number } | false;
  readonly noWebGL: boolean;
  readonly withControls: boolean;
  /** The styles of controls, and what listens to them, have arrived. */
  readonly isInteractive: boolean;
  announce(isDone: boolean): void;
}

/** Everything in a figure's shadow root. */
export function figureTemplate(state: FigureState): TemplateResult {
  const { element, definition, scene, inspection, alt, error, unloaded, loading, noWebGL } = state;
  const { picture, surface } = state.painter;
  const failed = !!error && !scene?.error;
  const gestures = failed ? undefined : scene?.gestures;
  const controls = state.withControls && state.isInteractive && !noWebGL && scene?.controls?.();
  const panels = !failed && inspection?.panels?.();
  const hasPanels = panels || (controls && definition.room?.controls);
  const showsChildren = noWebGL || hasSwallowedProse(element, definition.inputChild);

  surface.element.ariaLabel = alt;
  picture.hidden = failed;
  picture.role = gestures ? 'application' : null;
  picture.ariaLabel = gestures ? sentences(alt, gestures.help) : null;
  picture.style.cursor = gestures ? (gestures.cursor ?? 'grab') : '';
  if (gestures) picture.tabIndex = 0;
  else picture.removeAttribute('tabindex');

  const layout = noWebGL
    ? 'fallback'
    : hasPanels
      ? 'tall with-panels'
      : showsChildren
        ? 'tall'
        : state.withControls && 'with-controls';
  const className = [layout, failed && !noWebGL && 'failed', scene?.error && 'stale']
    .filter(Boolean)
    .join(' ');
  const overlays = failed
    ? []
    : [inspection?.overlay(), scene?.overlay?.(), state.pauseButton || nothing];
  // The page hears the figure's own events instead, and only if something has changed.
  const announce = (event: Event) => {
    event.stopPropagation();
    state.announce(event.type === 'change');
  };

  return html`<div
      class="figure ${className}"
      @input=${announce}
      @change=${announce}
      @keydown=${containKeys}
      @keyup=${containKeys}
      @keypress=${containKeys}
    >
      <div class="stage" part="stage">
        ${picture}${state.swatches}${overlays}
        ${loading ? html`<progress aria-label=${msg('Loading')} value=${loading.progress ?? nothing}></progress>` : nothing}
        ${unloaded && !showsChildren ? html`<div class="unloaded">${element.firstElementChild ? html`<slot></slot><slot name="fallback"></slot>` : alt}</div>` : nothing}
        <div class="messages">
          ${!failed && scene?.notices?.length ? html`<p role="status" part="notice">${sentences(...scene.notices)}</p>` : nothing}
          ${error ? html`<p role="alert" class="error" part="error">${error}</p>` : nothing}
        </div>
      </div>
      ${controls ? html`<div class="controls" part="controls">${controls}</div>` : nothing}
      ${panels || nothing}
    </div>
    ${showsChildren ? html`<div><slot></slot><slot name="fallback"></slot></div>` : nothing}`;
}
