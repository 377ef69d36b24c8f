import { html, nothing, type TemplateResult } from 'lit';
import { containKeys } from './controls.js';
import type { Figure } from './figure.js';
import { hasSwallowedProse } from './light-dom.js';
import type { Scene } from './scene.js';

export interface FigureState {
  readonly scene?: Scene;
  readonly alt: string;
  readonly error: string | null;
  /** Something that the first picture needs has not arrived. */
  readonly unloaded: boolean;
  readonly noWebGL: boolean;
  readonly withControls: boolean;
  readonly swatches: HTMLElement;
}

/** Everything in a figure's shadow root. */
export function figureTemplate(figure: Figure, state: FigureState): TemplateResult {
  const { scene, alt, error, unloaded, noWebGL } = state;
  const { painter, resources, viewer } = figure;
  const { picture, surface } = painter;
  const failed = !!error && !scene?.error;
  const gestures = failed ? undefined : scene?.gestures;
  const controls = state.withControls && !noWebGL && scene?.controls?.();
  const panel = !failed && viewer?.inspector?.render();
  const showsChildren = noWebGL || hasSwallowedProse(figure);

  surface.element.ariaLabel = alt;
  picture.hidden = failed;
  picture.role = gestures ? 'application' : null;
  picture.ariaLabel = gestures ? `${alt} ${gestures.help}` : null;
  picture.style.cursor = gestures ? (gestures.cursor ?? 'grab') : '';
  if (gestures) picture.tabIndex = 0;
  else picture.removeAttribute('tabindex');

  const layout = noWebGL
    ? 'fallback'
    : panel || showsChildren || (controls && scene?.tall)
      ? 'tall'
      : state.withControls && 'with-controls';
  const className = [layout, failed && !noWebGL && 'failed', scene?.error && 'stale']
    .filter(Boolean)
    .join(' ');
  const forward = (event: Event) => {
    event.stopPropagation();
    figure.announce(event.type as 'input' | 'change');
  };

  return html`<div
      class="figure ${className}"
      @input=${forward}
      @change=${forward}
      @keydown=${containKeys}
      @keyup=${containKeys}
      @keypress=${containKeys}
    >
      <div class="stage" part="stage">
        ${picture}${state.swatches}${failed ? nothing : [viewer?.renderOverlay(), scene?.overlay?.()]}
        ${resources.loading ? html`<progress aria-label="Loading" value=${resources.progress ?? nothing}></progress>` : nothing}
        ${unloaded && !showsChildren ? html`<div class="unloaded">${figure.firstElementChild ? html`<slot></slot><slot name="fallback"></slot>` : alt}</div>` : nothing}
        <div class="messages">
          ${!failed && scene?.notices?.length ? html`<p role="status" part="notice">${scene.notices.join(' ')}</p>` : nothing}
          ${error ? html`<p role="alert" class="error" part="error">${error}</p>` : nothing}
        </div>
      </div>
      ${controls ? html`<div class="controls" part="controls">${controls}</div>` : nothing}
      ${panel || nothing}
    </div>
    ${showsChildren ? html`<div><slot></slot><slot name="fallback"></slot></div>` : nothing}`;
}
