export type PointerPhase = 'down' | 'move' | 'up' | 'cancel';

/** As in the DOM: 0 is the left button, 1 the middle and 2 the right. */
export type MouseButton = number;

/** Where a host delivers input. Positions are CSS pixels from the top left corner. */
export interface InputSink {
  /** `id` lasts for one touch and may then be used again. */
  touch(phase: PointerPhase, id: number, x: number, y: number): void;
  mouseButton(down: boolean, button: MouseButton, x: number, y: number): void;
  /** The movement stays meaningful while the pointer is locked; the position does not. */
  mouseMove(x: number, y: number, movementX: number, movementY: number): void;
  /** Pixels; positive scrolls down. */
  wheel(delta: number): void;
  /** `code` names the physical key as `KeyboardEvent.code` does. */
  key(down: boolean, code: string): void;
}
