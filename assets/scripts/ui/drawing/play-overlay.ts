import type { FriendView } from '../../protocol/views';
import type { Scene } from './labels';
import type { Painter } from './painter';
import type { Screen } from './widgets';

/** What races add to play. The online bundle provides it. */
export interface PlayOverlay {
  /** There is no hotbar meanwhile. */
  readonly isRacing: boolean;
  /** They are drawn see-through. */
  readonly ghosts: readonly FriendView[];
  /** Gives the screen of play with its own controls added, and without those that do nothing in a race. */
  dress(screen: Screen): Screen;
  /** Called in every frame of a race, for what moves. */
  paint(painter: Painter, scene: Scene): void;
}
