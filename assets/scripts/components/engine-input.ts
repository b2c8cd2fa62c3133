import { EventMouse, input, Input, KeyCode, screen, sys, type EventKeyboard, type EventTouch } from 'cc';
import type { InputSink, MouseButton, PointerPhase } from '../ports/input';

/** The engine multiplies a browser's wheel distances by this. */
const WEB_WHEEL_FACTOR = 5;

const NAMED_KEYS: Partial<Record<KeyCode, string>> = {
  [KeyCode.SPACE]: 'Space',
  [KeyCode.ESCAPE]: 'Escape',
  [KeyCode.SHIFT_LEFT]: 'ShiftLeft',
  [KeyCode.SHIFT_RIGHT]: 'ShiftRight',
  [KeyCode.ARROW_UP]: 'ArrowUp',
  [KeyCode.ARROW_DOWN]: 'ArrowDown',
  [KeyCode.ARROW_LEFT]: 'ArrowLeft',
  [KeyCode.ARROW_RIGHT]: 'ArrowRight',
  [KeyCode.F3]: 'F3',
};

interface PointerReport {
  readonly phase: PointerPhase;
  /** Null for the mouse. */
  readonly touchId: number | null;
  readonly x: number;
  readonly y: number;
  /** For the mouse. */
  readonly button: MouseButton;
  readonly movementX: number;
  readonly movementY: number;
}

function locate(event: EventTouch | EventMouse): { x: number; y: number } {
  const { devicePixelRatio, windowSize } = screen;
  return {
    x: event.getLocationX() / devicePixelRatio,
    y: (windowSize.height - event.getLocationY()) / devicePixelRatio,
  };
}

/** Whether one is a mouse event, and the other the touch that the engine made of it. */
function areTwins(a: PointerReport, b: PointerReport | undefined): boolean {
  if (!b || a.phase !== b.phase || a.x !== b.x || a.y !== b.y) return false;
  return (a.touchId === null && b.touchId === 0) || (a.touchId === 0 && b.touchId === null);
}

function codeOf(key: KeyCode): string | undefined {
  if (key >= KeyCode.KEY_A && key <= KeyCode.KEY_Z) return `Key${String.fromCharCode(key)}`;
  if (key >= KeyCode.DIGIT_0 && key <= KeyCode.DIGIT_9) return `Digit${String.fromCharCode(key)}`;
  if (key >= KeyCode.NUM_0 && key <= KeyCode.NUM_9) return `Numpad${key - KeyCode.NUM_0}`;
  return NAMED_KEYS[key];
}

/**
 * Passes the engine's input to the game, in CSS pixels with y down. The engine reports each mouse press
 * as touch 0 too, so pointer events wait until the end of the browser's event, when the duplicates can be picked out.
 * A touch that a node of a `Canvas` has claimed never arrives here.
 */
export class EngineInput {
  private readonly waiting: PointerReport[] = [];
  /** The mouse buttons whose press the game was given. */
  private readonly pressed: MouseButton[] = [];
  private readonly removers: (() => void)[] = [];

  /** `onEvent` is called as each event arrives. */
  constructor(
    private readonly sink: InputSink,
    private readonly onEvent: () => void,
  ) {
    const { EventType } = Input;
    this.on(EventType.TOUCH_START, (event: EventTouch) => this.touch('down', event));
    this.on(EventType.TOUCH_MOVE, (event: EventTouch) => this.touch('move', event));
    this.on(EventType.TOUCH_END, (event: EventTouch) => this.touch('up', event));
    this.on(EventType.TOUCH_CANCEL, (event: EventTouch) => this.touch('cancel', event));
    this.on(EventType.MOUSE_DOWN, (event: EventMouse) => this.mouse('down', event));
    this.on(EventType.MOUSE_MOVE, (event: EventMouse) => this.mouse('move', event));
    this.on(EventType.MOUSE_UP, (event: EventMouse) => this.mouse('up', event));
    this.on(EventType.MOUSE_WHEEL, (event: EventMouse) => {
      sink.wheel(-event.getScrollY() / (sys.isBrowser ? WEB_WHEEL_FACTOR : 1));
    });
    this.on(EventType.KEY_DOWN, (event: EventKeyboard) => this.key(true, event));
    this.on(EventType.KEY_UP, (event: EventKeyboard) => this.key(false, event));
  }

  flush(): void {
    if (this.waiting.length === 0) return;
    const reports = this.waiting.splice(0);
    reports.forEach((report, i) => {
      const hasTwin = areTwins(report, reports[i + 1]) || areTwins(report, reports[i - 1]);
      if (report.touchId === null) {
        // A press that comes without its touch was claimed by a node, which is told only of the touch.
        if (hasTwin || report.phase !== 'down') this.deliverMouse(report);
      } else if (report.touchId === 0 && !hasTwin && report.phase !== 'down' && this.pressed.length > 0) {
        // The mouse was pressed on the world, and is now over a button, which takes its events but not the touch's.
        if (report.phase === 'move') this.deliverMouse(report);
        else for (const button of this.pressed.slice()) this.deliverMouse({ ...report, button });
      } else if (!hasTwin) {
        this.sink.touch(report.phase, report.touchId, report.x, report.y);
      }
    });
  }

  dispose(): void {
    for (const remove of this.removers.splice(0)) remove();
  }

  private on<E>(type: Input.EventType, handler: (event: E) => void): void {
    const name = type as Parameters<typeof input.on>[0];
    const listener = (event: E): void => {
      this.onEvent();
      handler(event);
    };
    input.on(name, listener as () => void);
    this.removers.push(() => input.off(name, listener as () => void));
  }

  private touch(phase: PointerPhase, event: EventTouch): void {
    this.report({
      phase,
      touchId: event.getID() ?? 0,
      ...locate(event),
      button: 0,
      movementX: 0,
      movementY: 0,
    });
  }

  private mouse(phase: PointerPhase, event: EventMouse): void {
    const { movementX, movementY } = event;
    const which = event.getButton();
    const button = which === EventMouse.BUTTON_RIGHT ? 2 : which === EventMouse.BUTTON_LEFT ? 0 : 1;
    this.report({ phase, touchId: null, ...locate(event), button, movementX, movementY });
  }

  private report(report: PointerReport): void {
    if (this.waiting.length === 0) void Promise.resolve().then(() => this.flush());
    this.waiting.push(report);
  }

  private deliverMouse({ phase, button, x, y, movementX, movementY }: PointerReport): void {
    const { pressed, sink } = this;
    if (phase === 'move') return sink.mouseMove(x, y, movementX, movementY);
    if (pressed.includes(button)) pressed.splice(pressed.indexOf(button), 1);
    if (phase === 'down') pressed.push(button);
    sink.mouseButton(phase === 'down', button, x, y);
  }

  private key(down: boolean, event: EventKeyboard): void {
    const code = codeOf(event.keyCode);
    if (code) this.sink.key(down, code);
  }
}
