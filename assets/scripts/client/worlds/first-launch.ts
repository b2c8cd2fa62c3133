import type { GameView } from '../../protocol/views';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { CameraRig } from '../../render/camera-rig';
import type { Navigator } from '../../ui/screens/navigator';
import type { WorldManager } from './world-manager';

/** Behind the cards the camera swings this many degrees to each side, and takes this long to go there and back. */
const SWING = 24;
const SWING_MS = 44000;
/** It is also lifted by up to this many blocks, to see over what is near, and looks down by this many degrees. */
const LIFT = 14;
const DIP = 3;
/** Once the player has chosen, it sinks back to their eyes at about this pace. */
const RETURN_MS = 200;

interface Launched {
  readonly game: GameView;
  readonly worlds: WorldManager;
  readonly ui: { readonly screens: Navigator };
  readonly renderer: { readonly head: CameraRig };
}

/**
 * The world that a first launch makes is stored at once, marked `isUnplayed`. Until play begins in it, it opens under
 * the cards that ask how to begin, even after a relaunch.
 */
export class FirstLaunch {
  private shownMs = 0;

  /** `isOffered` is false if the host has not asked for the cards, or the launch has asked for a world. */
  constructor(
    private readonly session: Launched,
    private readonly isOffered: boolean,
  ) {}

  /** Opens the screen that follows the loading of a world. */
  loaded(): void {
    const { worlds, ui, renderer } = this.session;
    if (!this.isOffered || !ui.screens.hasMenus || !worlds.current?.held.state.isUnplayed)
      return ui.screens.open('play');
    this.shownMs = 0;
    Object.assign(renderer.head.glance, { yaw: 0, pitch: -DIP, lift: this.headroom() });
    ui.screens.open('welcome');
  }

  /** Call once a frame. */
  update(ms: number): void {
    const { worlds, ui, renderer } = this.session;
    const { glance } = renderer.head;
    if (ui.screens.isAt('welcome')) {
      glance.yaw = SWING * Math.sin((2 * Math.PI * (this.shownMs += ms)) / SWING_MS);
      return;
    }
    if (glance.pitch !== 0) {
      const kept = glance.pitch < -0.01 ? Math.exp(-ms / RETURN_MS) : 0;
      glance.yaw *= kept;
      glance.pitch *= kept;
      glance.lift *= kept;
    }
    const { current } = worlds;
    if (!current?.held.state.isUnplayed || !ui.screens.isAt('play')) return;
    current.held.state = { ...current.held.state, isUnplayed: undefined };
    current.saver.saveUnlessBuilding();
  }

  private headroom(): number {
    const { game } = this.session;
    const { x, y, z } = game.player.movement.body;
    let lift = 0;
    while (lift < LIFT && game.getCell(Math.floor(x), Math.floor(y) + lift + 3, Math.floor(z)) === AIR)
      lift++;
    return lift;
  }
}
