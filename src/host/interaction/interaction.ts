import { PictureInput, type InputHost } from './picture-input.js';
import { ReservedRoom, ROOM_STYLES } from './reserved-room.js';
import { CONTROL_STYLES } from './styles.js';

/** What a figure needs only if the reader can act on it. It is a chunk. */
export class Interaction {
  readonly styles = [CONTROL_STYLES, ROOM_STYLES];
  readonly #input: PictureInput;
  readonly #room: ReservedRoom;

  constructor(figure: HTMLElement, states: CustomStateSet, picture: HTMLElement, host: InputHost) {
    this.#input = new PictureInput(picture, host);
    this.#room = new ReservedRoom(figure, states);
  }

  rendered(): void {
    this.#room.update();
  }

  /** For a figure that is off the page. */
  stop(): void {
    this.#input.disengage();
    this.#room.stop();
  }
}
