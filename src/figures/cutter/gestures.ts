import { clamp, type Vec2 } from '../../geometry/vector.js';
import type { Gestures } from '../../host/scene.js';
import type { CutterSession } from './eraser.js';
import { DabSpacer, ROUND_BRUSHES } from './technique.js';

const DABS_PER_DIAMETER = 8;
/** CSS pixels for each press of an arrow key. */
const KEY_STEP = 10;

/** Every place that the pointer has been since the last event, which a slow frame merges. */
function pathOf(point: Vec2, event: PointerEvent): Vec2[] {
  const picture = event.currentTarget as HTMLElement;
  const scale = picture.offsetWidth / picture.getBoundingClientRect().width;
  // Pages that are not served securely lack the method.
  const earlier = event.getCoalescedEvents?.().slice(0, -1) ?? [];
  const path = earlier.map(({ clientX, clientY }): Vec2 => [
    point[0] + (clientX - event.clientX) * scale,
    point[1] + (clientY - event.clientY) * scale,
  ]);
  return [...path, point];
}

export function cutterGestures(session: CutterSession, picture: HTMLElement): Gestures {
  let spacer: DabSpacer | undefined;
  let byKeys = false;

  const start = (point: Vec2, withKeys: boolean) => {
    spacer = new DabSpacer(point, Math.max(0.5, session.tool.size / DABS_PER_DIAMETER));
    byKeys = withKeys;
    session.startStroke();
    session.erase([point]);
    session.cursor = point;
  };
  const extend = (path: readonly Vec2[]) => {
    const places = path.flatMap((point) => spacer?.lineTo(point) ?? []);
    if (places.length) session.erase(places);
    session.cursor = path.at(-1);
    return places.length > 0;
  };
  const endKeyStroke = () => void (byKeys && (spacer = undefined));
  picture.addEventListener('blur', () => {
    endKeyStroke();
    session.cursor = undefined;
  });

  return {
    help:
      'Arrow keys move the brush, and with Shift they erase. Space erases once, ' +
      'Control+Z undoes, and Escape hides the brush.',
    cursor: 'crosshair',
    hover(point) {
      endKeyStroke();
      session.cursor = point;
    },
    down: (point) => start(point, false),
    drag: (point, _, event) => extend(pathOf(point, event)),
    up(cancelled) {
      const { cursor, tool } = session;
      if (!spacer) return false;
      const { fallsShort } = spacer;
      spacer = undefined;
      // The start of a swipe that scrolls the page should leave no hole.
      if (cancelled) session.undo();
      // Reach the very end. A soft brush would show the extra dab as a blot.
      else if (cursor && fallsShort && tool.brush === ROUND_BRUSHES.hard) session.erase([cursor]);
      return !cancelled;
    },
    key({ key, shiftKey, ctrlKey, metaKey }, [across, down]) {
      if (ctrlKey || metaKey) {
        if (key.toLowerCase() !== 'z' || shiftKey) return undefined;
        spacer = undefined;
        return session.undo();
      }
      const [width, height] = session.size;
      const from = session.cursor ?? [width / 2, height / 2];
      const erasesOnce = key === ' ' || key === 'Enter';
      if (!shiftKey || erasesOnce) endKeyStroke();
      if (key === 'Escape' && session.cursor) {
        session.cursor = undefined;
        return false;
      }
      if (erasesOnce) start(from, true);
      if (!across && !down) return erasesOnce || undefined;
      const to: Vec2 = [
        clamp(from[0] + across * KEY_STEP, 0, width),
        clamp(from[1] + down * KEY_STEP, 0, height),
      ];
      const starts = shiftKey && !spacer;
      if (starts) start(from, true);
      return extend([to]) || starts;
    },
  };
}
