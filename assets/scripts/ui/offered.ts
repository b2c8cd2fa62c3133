import type { ScreenName } from './drawing/widgets';

/** Which parts of the game are switched on. A part that is off shows no controls. */
export interface Offered {
  readonly player: boolean;
  readonly selector: boolean;
  readonly hotbar: boolean;
  readonly panels: boolean;
  readonly creatures: boolean;
  /** Whether our keys, mouse and fingers drive the player. Without them, only our buttons and menus take input. */
  readonly builtInInput: boolean;
  /** These three are pieces of the panels: the stick and its buttons, the buttons at the top, and goals and hints. */
  readonly touchControls: boolean;
  readonly cornerButtons: boolean;
  readonly guidance: boolean;
  /** Screens that open and close as usual, but that the host draws. A new list counts as a change. */
  readonly replacedMenus: readonly ScreenName[];
  /** Who places the camera: the game, or the host, either behind the player or with no regard to where they face. */
  readonly camera: 'own' | 'following' | 'free';
}

export const EVERYTHING: Offered = {
  player: true,
  selector: true,
  hotbar: true,
  panels: true,
  creatures: true,
  builtInInput: true,
  touchControls: true,
  cornerButtons: true,
  guidance: true,
  replacedMenus: [],
  camera: 'own',
};

/** Spelt out, since it runs in every frame. */
export function isSameOffer(a: Offered, b: Offered): boolean {
  return (
    a.player === b.player &&
    a.selector === b.selector &&
    a.hotbar === b.hotbar &&
    a.panels === b.panels &&
    a.creatures === b.creatures &&
    a.builtInInput === b.builtInInput &&
    a.touchControls === b.touchControls &&
    a.cornerButtons === b.cornerButtons &&
    a.guidance === b.guidance &&
    a.replacedMenus === b.replacedMenus &&
    a.camera === b.camera
  );
}
