import type { InputSink, MouseButton, PointerPhase } from '../../ports/input';
import type { Platform } from '../../ports/platform';
import type { Intent, StrokeStart } from '../../protocol/intent';
import { isBrush } from '../../protocol/tools';
import type { GameConnection } from '../../protocol/views';
import { stepHeld } from '../catalog/holding';
import type { Control, ScreenName } from '../drawing/widgets';
import { contains } from '../layout';
import { pickAimed, STEP_KEYS } from '../screens/hud/hand-controls';
import type { Navigator } from '../screens/navigator';
import { Actions } from './actions';
import { DoubleTapGuard } from './double-tap-guard';
import { Fingers, type Role, WALK_ONLY } from './fingers';
import { KeyboardAndMouse } from './keyboard-and-mouse';

/** While the pointer is not locked, the mouse's left button is followed like a finger with this id. */
const MOUSE_FINGER = -1;
const CLICK_FINGER = -2;

/** Some browsers send the Escape that ended a pointer lock on to the page too. */
const ESCAPE_ECHO_MS = 150;

/** The key that opens a screen closes it again. */
const SCREEN_KEYS: Readonly<Record<string, readonly ScreenName[] | undefined>> = {
  KeyE: ['bag', 'craft', 'container', 'trade', 'talk'],
  KeyJ: ['journal'],
  KeyM: ['map'],
  KeyB: ['tools'],
  KeyQ: ['friends', 'point'],
};

const LOOK_ONLY: Role = { kind: 'world', digs: false, places: false, draws: 'never' };

function controlAt(controls: readonly Control[], x: number, y: number): Control | undefined {
  return controls.find(({ isSeeThrough, rect }) => !isSeeThrough && contains(rect, x, y));
}

interface RouterOwner {
  controls(): readonly Control[];
  clicked(): void;
  /** Something that is drawn may have changed. */
  touched(): void;
  deviceChanged(): void;
  strokeAt(x: number, y: number): StrokeStart;
}

/** Sends each input event to a control, to the stick or to the world. */
export class InputRouter implements InputSink {
  readonly actions: Actions;
  readonly fingers: Fingers;
  readonly desktop: KeyboardAndMouse;
  readonly guard = new DoubleTapGuard();
  /** Whether the player last used a finger, rather than the mouse or keys. */
  usesTouch: boolean;
  locked = false;
  /** Counts the touches, clicks, moves and keys that have arrived. */
  eventCount = 0;
  private isEnabled = true;
  private unlockedAt = -Infinity;
  /** Where the free mouse was last seen, in CSS pixels. */
  private mouse: { readonly x: number; readonly y: number } | null = null;

  constructor(
    private readonly screens: Navigator,
    private readonly platform: Platform,
    private readonly game: GameConnection,
    private readonly intent: Intent,
    private readonly owner: RouterOwner,
  ) {
    this.usesTouch = platform.device.touch;
    this.actions = new Actions(intent, game);
    this.fingers = new Fingers(this.actions, () => game.isHoldUnspent);
    this.desktop = new KeyboardAndMouse(this.actions);
  }

  update(ms: number): void {
    this.actions.now += ms;
    this.guard.update(ms);
  }

  /** While it is off, every touch, click and key is ignored. */
  setEnabled(isEnabled: boolean): void {
    this.releaseAll();
    this.isEnabled = isEnabled;
  }

  /** Call whenever the screen has been built again. */
  controlsChanged(controls: readonly Control[]): void {
    this.guard.observe(this.targetAt(controls, this.guard.x, this.guard.y));
  }

  touch(phase: PointerPhase, id: number, x: number, y: number): void {
    if (!this.admitEvent()) return;
    if (phase === 'down') this.useDevice(true);
    this.follow(phase, id, x, y);
  }

  mouseButton(down: boolean, button: MouseButton, x: number, y: number): void {
    if (!this.admitEvent()) return;
    if (down) this.useDevice(false);
    const playing = this.screens.screenName === 'play';
    if (!this.locked && button === 0) this.follow(down ? 'down' : 'up', MOUSE_FINGER, x, y);
    if (!down || (playing && this.locked)) this.desktop.button(down, button);
    const { zoom } = this.screens.layout;
    // If this click opens a screen, the pointer reappears here, so a double click must not press what lies under it.
    if (down && playing && this.locked) this.noteTouch(x / zoom, y / zoom);
    if (!down || !playing || !this.screens.takesPlayInput) return;
    // While the pointer is not locked, a right click places where it points, as a tap does.
    if (button === 2 && !this.locked) this.tapWorld(x / zoom, y / zoom);
    if (button === 1) this.pickAt(x / zoom, y / zoom);
  }

  mouseMove(x: number, y: number, movementX: number, movementY: number): void {
    if (!this.admitEvent()) return;
    if (this.locked) return this.desktop.look(movementX, movementY);
    this.mouse = { x, y };
    this.follow('move', MOUSE_FINGER, x, y);
  }

  wheel(delta: number): void {
    if (!this.admitEvent()) return;
    const { screenName, takesPlayInput, layout } = this.screens;
    if (screenName === 'bag' || (screenName === 'play' && takesPlayInput)) return this.desktop.wheel(delta);
    const { mouse } = this;
    const [x, y] = mouse
      ? [mouse.x / layout.zoom, mouse.y / layout.zoom]
      : [layout.width / 2, layout.height / 2];
    controlAt(this.owner.controls(), x, y)?.scroll?.(delta, x, y);
  }

  /** `withTouch` is for a computer whose mouse arrives as a finger, so that it keeps the touch controls. */
  key(down: boolean, code: string, withTouch = false): void {
    if (!this.admitEvent()) return;
    const { screenName } = this.screens;
    const playing = screenName === 'play';
    if (playing && !this.screens.takesPlayInput) return;
    const wanted = code === 'NumpadEnter' ? 'Enter' : code;
    const control = down ? this.owner.controls().find(({ key }) => key === wanted) : undefined;
    const stepped = down && playing ? STEP_KEYS[code] : undefined;
    if (control) {
      control.tap?.();
    } else if (stepped && this.hasControl('variants')) {
      stepHeld(this.game, stepped, 1);
    } else if (down && code === 'Escape') {
      if (this.actions.now - this.unlockedAt > ESCAPE_ECHO_MS) this.screens.goBack();
    } else if (down && SCREEN_KEYS[code]?.includes(screenName)) {
      this.screens.open('play');
    } else if (down && playing && (code === 'KeyE' || code === 'KeyM')) {
      this.screens.open(code === 'KeyE' ? 'bag' : 'map');
    } else if (down && playing && code === 'KeyJ') {
      this.screens.open('journal');
    } else if (down && playing && code === 'KeyP' && this.game.online) {
      this.screens.pointAt(this.screens.layout.width / 2, this.screens.layout.height / 2);
    } else if (down && code === 'F3') {
      this.screens.change({ overlay: !this.screens.settings.overlay });
    } else if (playing || !down) {
      if (down && !withTouch && /^Key[WASD]$/.test(code)) this.useDevice(false);
      this.desktop.key(down, code);
    }
  }

  pointerLockChanged(locked: boolean): void {
    const playing = this.screens.screenName === 'play';
    // The game itself frees the pointer for these, which is no request for the pause menu.
    const isWithheld = this.screens.withholdsPointer;
    const lost = this.locked && !locked && !isWithheld;
    this.locked = locked;
    this.fingers.cancel(MOUSE_FINGER);
    this.owner.deviceChanged();
    if (locked && (!playing || isWithheld)) this.platform.lockPointer(false);
    if (lost && playing && !this.usesTouch) {
      this.unlockedAt = this.actions.now;
      this.screens.open('pause');
    }
  }

  /**
   * Lets go of everything, for when releases may never arrive. Whatever is still down is ignored until it is pressed
   * again.
   */
  releaseAll(): void {
    this.fingers.cancelAll();
    this.desktop.releaseAll();
    this.intent.forgetPresses();
    this.owner.touched();
  }

  writeIntent(): void {
    const { intent, actions, fingers } = this;
    const { flying, mount } = this.game.player.movement;
    if (flying || mount !== 0 || !this.usesTouch) actions.sneakLocked = false;
    if (mount === 0) actions.isGettingOff = false;
    intent.releaseHeld();
    fingers.writeIntent(intent);
    this.desktop.writeIntent(intent);
    if (actions.sneakLocked || actions.isGettingOff || (flying && fingers.isPressing('sneak')))
      intent.sneak = true;
  }

  /** False if it is to be ignored. A dialog or a menu that opens while the host holds the game must still be able to close. */
  private admitEvent(): boolean {
    this.eventCount++;
    return this.isEnabled && !(this.screens.isHeld && this.screens.screenName === 'play');
  }

  private hasControl(id: string): boolean {
    return this.owner.controls().some((control) => control.id === id);
  }

  private tapWorld(x: number, y: number): void {
    this.fingers.press(CLICK_FINGER, x, y, { kind: 'world', digs: false, places: true, draws: 'never' });
    this.fingers.lift(CLICK_FINGER, x, y);
  }

  /** The middle button picks the block at the crosshair or, in creative mode with a free pointer, the one under that. */
  private pickAt(x: number, y: number): void {
    if (this.locked && this.hasControl('bag')) return pickAimed(this.screens);
    if (!this.hasControl('pick')) return;
    this.game.send({ type: 'chooseTool', tool: 'pick' });
    this.tapWorld(x, y);
  }

  private useDevice(touch: boolean): void {
    if (touch === this.usesTouch) return;
    this.usesTouch = touch;
    if (touch) this.platform.lockPointer(false);
    this.owner.deviceChanged();
  }

  private follow(phase: PointerPhase, id: number, cssX: number, cssY: number): void {
    const { fingers, owner } = this;
    const x = cssX / this.screens.layout.zoom;
    const y = cssY / this.screens.layout.zoom;
    if (phase === 'move') {
      fingers.move(id, x, y);
      if (fingers.stick?.id === id) owner.touched();
      return;
    }
    owner.touched();
    if (phase === 'up') {
      const tapped = fingers.lift(id, x, y);
      if (tapped?.isOneShot) this.guard.block();
      if (tapped) owner.clicked();
      return;
    }
    // If this id is already down, its release was lost, so the old finger is forgotten first.
    fingers.cancel(id);
    if (phase !== 'down') return;
    const role = this.guarded(this.roleAt(x, y, id === MOUSE_FINGER), x, y);
    if (role) fingers.press(id, x, y, role);
    if (role?.kind === 'world' && id === MOUSE_FINGER && this.screens.wantsPointer)
      this.platform.lockPointer(true);
  }

  /** The second tap of a double tap may still walk or look, but it cannot press a control, dig or place. */
  private guarded(role: Role | null, x: number, y: number): Role | null {
    if (!this.guard.blocks(x, y)) {
      this.noteTouch(x, y);
      return role;
    }
    if (role?.kind === 'stick') return WALK_ONLY;
    return role?.kind === 'world' ? LOOK_ONLY : null;
  }

  private noteTouch(x: number, y: number): void {
    this.guard.touched(x, y, this.targetAt(this.owner.controls(), x, y));
  }

  /** Identifies what lies at a point. It differs between any two screens, even two dialogs with the same buttons. */
  private targetAt(controls: readonly Control[], x: number, y: number): string {
    return `${this.screens.moves} ${controlAt(controls, x, y)?.id}`;
  }

  private roleAt(x: number, y: number, isMouse: boolean): Role | null {
    const { owner } = this;
    const controls = owner.controls();
    const control = controlAt(controls, x, y);
    if (control) return { kind: 'control', control };
    if (this.screens.screenName !== 'play' || !this.screens.takesPlayInput) return null;
    const stickIsFree = !this.fingers.stick && controls.some(({ id }) => id === 'stick');
    const { layout, settings } = this.screens;
    const { tool } = this.game.player.toolbox;
    const direct = settings.scheme === 'tap' || this.screens.hasFreeCamera;
    // With a building tool in hand a hold does not dig, so a slow tap is still a tap. With a brush a tap does not
    // place.
    const places = direct && !isMouse && !isBrush(tool);
    const digs = (direct || isMouse) && tool === 'hand';
    // A finger on the stick's ring only walks. Near the ring it walks if it moves, and otherwise digs or places.
    if (stickIsFree && contains(layout.stickZone, x, y))
      return contains(layout.stick, x, y) || !(digs || places) ? WALK_ONLY : { kind: 'stick', digs, places };
    const draws = direct && !isMouse ? owner.strokeAt(x, y) : 'never';
    return { kind: 'world', digs, places, draws };
  }
}
