import type { CameraRig } from '../../render/camera-rig';
import type { Navigator } from '../../ui/screens/navigator';
import type { WorldManager } from './world-manager';

/** Behind the cards the camera swings this many degrees to each side, and takes this long to go there and back. */
const SWING = 24;
const SWING_MS = 44000;
/** It also looks down by this many degrees, which lifts the land above the cards. */
const DIP = 4;
/** Once the player has chosen, it turns back to where they face at about this pace. */
const RETURN_MS = 180;

interface Launched {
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
    readonly isOffered: boolean,
  ) {}

  /** The screen that follows the loading of the open world. */
  get firstScreen(): 'welcome' | 'play' {
    const { worlds, ui } = this.session;
    return this.isOffered && ui.screens.hasMenus && worlds.current?.held.state.isUnplayed
      ? 'welcome'
      : 'play';
  }

  /** Call once a frame. */
  update(ms: number): void {
    const { worlds, ui, renderer } = this.session;
    const { glance } = renderer.head;
    if (ui.screens.isAt('welcome')) {
      glance.yaw = SWING * Math.sin((2 * Math.PI * (this.shownMs += ms)) / SWING_MS);
      glance.pitch = -DIP;
      return;
    }
    if (glance.pitch !== 0) {
      const kept = glance.pitch < -0.01 ? Math.exp(-ms / RETURN_MS) : 0;
      glance.yaw *= kept;
      glance.pitch *= kept;
      this.shownMs = 0;
    }
    const { current } = worlds;
    if (!current?.held.state.isUnplayed || !ui.screens.isAt('play')) return;
    current.held.state = { ...current.held.state, isUnplayed: undefined };
    current.saver.saveUnlessBuilding();
  }
}
