import type { Game, UiControl } from '../../../assets/scripts/client/script/api';
import type { InputSink } from '../../../assets/scripts/ports/input';
import type { Random } from '../random';

/** A gesture yields to wait for the next frame. */
type Gesture = Generator<void, void>;
type Point = readonly [x: number, y: number];

const MOST_AT_ONCE = 3;
const WALKING_KEYS = ['KeyW', 'KeyW', 'KeyW', 'KeyA', 'KeyS', 'KeyD', 'Space', 'ShiftLeft', 'KeyR'];
const OTHER_KEYS = [
  ...Array.from('BCEFGHJKMNPQTVXYZ', (letter) => `Key${letter}`),
  ...Array.from('123456789', (digit) => `Digit${digit}`),
  ...'Escape Enter Backspace Delete Minus Equal BracketLeft BracketRight F3 Space'.split(' '),
];

/** Plays at random, several gestures at a time. It knows only what `ui()` lists, and acts only as a host does. */
export class RandomInput {
  private gestures: Gesture[] = [];
  private readonly fingersDown = new Set<number>();
  private usesMouse = false;

  constructor(
    private readonly random: Random,
    private readonly game: Game,
    private readonly input: InputSink,
    private readonly screen: { readonly width: number; readonly height: number },
    private readonly tapped: (id: string) => void,
  ) {}

  /** Call before each frame. */
  move(): void {
    const { random, gestures } = this;
    if (random.chance(0.002)) this.usesMouse = random.chance(0.3);
    if (random.chance(gestures.length === 0 ? 0.8 : gestures.length < MOST_AT_ONCE ? 0.15 : 0))
      gestures.push(this.game.ui().screen === 'play' ? this.playGesture() : this.menuGesture());
    this.gestures = gestures.filter((gesture) => !gesture.next().done);
  }

  /** Ends every gesture without a release, as happens when the game is hidden. */
  dropGestures(): void {
    this.gestures = [];
    this.fingersDown.clear();
  }

  private playGesture(): Gesture {
    const { random } = this;
    return random.weighted<() => Gesture>([
      [20, () => this.walk()],
      [12, () => this.look()],
      [20, () => this.press(this.anywhere(), random.pick([0, 0, 1]), random.pick([0, 2]))],
      [10, () => this.press(this.anywhere(), random.whole(4, 25))],
      [6, () => this.drag(this.anywhere(), this.anywhere(), random.whole(2, 12))],
      [12, () => this.pressControl(/^(slot|jump|dig|place|part)/, random.pick([0, 1, 8]))],
      [4, () => this.pressControl(/./, random.pick([0, 0, 5]))],
      [3, () => this.holdKey(random.pick(OTHER_KEYS), random.whole(0, 2))],
      [3, () => this.scroll()],
      [3, () => this.useTool()],
    ])();
  }

  private menuGesture(): Gesture {
    const { random } = this;
    return random.weighted<() => Gesture>([
      [30, () => this.pressControl(/./, random.pick([0, 0, 0, 1, 6]))],
      [6, () => this.drag(this.onControl(/./), this.onControl(/./), random.whole(1, 4))],
      [2, () => this.drag(this.anywhere(), this.anywhere(), random.whole(1, 4))],
      [4, () => this.holdKey('Escape', 0)],
      [1, () => this.holdKey(random.pick(OTHER_KEYS), 1)],
      [1, () => this.scroll()],
    ])();
  }

  private walk(): Gesture {
    const { random } = this;
    if (this.usesMouse) return this.holdKey(random.pick(WALKING_KEYS), random.whole(2, 50));
    const [x, y] = this.onControl(/^stick$/);
    return this.drag(
      [x, y],
      [x + random.between(-60, 60), y + random.between(-110, 40)],
      2,
      random.whole(2, 50),
    );
  }

  /** Mostly towards the ground ahead, where there is something to dig and to build on. */
  private *look(): Gesture {
    const { random } = this;
    const [x, y] = this.anywhere();
    const down = this.game.target() ? random.between(-90, 50) : random.between(-20, 130);
    yield* this.drag([x, y], [x + random.between(-250, 250), y + down], random.whole(1, 4));
  }

  /** Chance alone would seldom take a tool through all of its steps. */
  private *useTool(): Gesture {
    const { random } = this;
    yield* this.holdKey('KeyB', 0);
    if (this.game.ui().screen !== 'tools') return;
    yield* this.pressControl(/^tool\./, 0);
    for (let i = random.whole(1, 4); i > 0; i--) {
      yield* this.press(this.anywhere(), random.pick([0, 0, 6]));
      yield* this.press(this.anywhere(), 0);
      yield* this.holdKey(random.pick(OTHER_KEYS), 0);
      yield* this.holdKey(random.pick(['Enter', 'Enter', 'KeyC', 'KeyX']), 0);
    }
    yield* this.holdKey('KeyB', 0);
    yield* this.pressControl(/^tool\.hand$/, 0);
  }

  private *scroll(): Gesture {
    this.input.wheel(this.random.between(-200, 200));
    yield;
  }

  private *holdKey(code: string, frames: number): Gesture {
    this.input.key(true, code);
    for (let i = 0; i < frames; i++) yield;
    this.input.key(false, code);
    yield;
  }

  private pressControl(ids: RegExp, frames: number): Gesture {
    return this.press(this.onControl(ids), frames);
  }

  private press(point: Point, frames: number, button = 0): Gesture {
    return this.drag(point, point, 0, frames, button);
  }

  private *drag(from: Point, to: Point, frames: number, restingFrames = 0, button = 0): Gesture {
    const { input, fingersDown, usesMouse } = this;
    // Phones use the lowest free id, so ids are soon used again.
    let id = 0;
    while (fingersDown.has(id)) id++;
    fingersDown.add(id);
    let [x, y] = from;
    if (usesMouse) input.mouseButton(true, button, x, y);
    else input.touch('down', id, x, y);
    for (let i = 0; i < frames; i++) {
      yield;
      const [dx, dy] = [(to[0] - from[0]) / frames, (to[1] - from[1]) / frames];
      if (usesMouse) input.mouseMove((x += dx), (y += dy), dx, dy);
      else input.touch('move', id, (x += dx), (y += dy));
    }
    for (let i = 0; i < restingFrames; i++) yield;
    if (usesMouse) input.mouseButton(false, button, x, y);
    else input.touch(this.random.chance(0.02) ? 'cancel' : 'up', id, x, y);
    fingersDown.delete(id);
    yield;
  }

  private anywhere(): Point {
    return [this.random.between(0, this.screen.width), this.random.between(0, this.screen.height)];
  }

  private onControl(ids: RegExp): Point {
    const { screen, controls } = this.game.ui();
    const control: UiControl | undefined = this.random.pick(controls.filter(({ id }) => ids.test(id)));
    if (!control) return this.anywhere();
    this.tapped(`${screen} ${control.id.replace(/\d+/g, 'N')}`);
    return [control.x + control.w / 2, control.y + control.h / 2];
  }
}
