import { _decorator, CCString } from 'cc';
import type { Session } from '../client/session';
import type { LayerName } from '../ports/frame';
import type { ScreenName } from '../ui/drawing/widgets';
import { GamePart } from './GamePart';

const { ccclass, menu, property } = _decorator;

/** The touch controls, notices and menus, and the names over friends. */
@ccclass('Panels')
@menu('Fangcun/Panels')
export class Panels extends GamePart {
  @property({ tooltip: 'Show the stick, and the buttons that jump, sneak, fly, dig and place' })
  touchControls = true;

  @property({ tooltip: 'Show the buttons at the top: pause, map, tools, view and friends' })
  cornerButtons = true;

  @property({ tooltip: 'Show the next goal, and the hints for a new player' })
  guidance = true;

  @property({
    type: [CCString],
    tooltip:
      'Screens that you draw yourself, such as pause or bag. VoxelWorld emits screenChanged as they open',
  })
  replacedMenus: string[] = [];

  /** `replacedMenus` as it was last checked, and the screens that it names. */
  private _typed: readonly string[] = [];
  private _replaced: readonly ScreenName[] = [];

  prepare({ parts, ui }: Session): void {
    const { replacedMenus, _typed: typed } = this;
    if (replacedMenus.length !== typed.length || replacedMenus.some((name, i) => name !== typed[i])) {
      this._replaced = ui.screens.screensNamed(replacedMenus);
      this._typed = replacedMenus.slice();
    }
    parts.panels = true;
    parts.touchControls = this.touchControls;
    parts.cornerButtons = this.cornerButtons;
    parts.guidance = this.guidance;
    parts.replacedMenus = this._replaced;
  }

  protected layerNames(): readonly LayerName[] {
    return ['labels', 'panels'];
  }
}
