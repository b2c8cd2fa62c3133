import { _decorator, Camera, Component } from 'cc';

const { ccclass, disallowMultiple, menu, property, requireComponent } = _decorator;

/** Those that are enabled, the latest last. */
const enabledCameras: WorldCamera[] = [];

/**
 * Has the world drawn, loaded and aimed at through the perspective camera on its node, in place of the `GameRoot`'s.
 * Move the node as you like, as late as `lateUpdate`. It is anchored in the world, and needs no `WorldAnchor`.
 */
@ccclass('WorldCamera')
@menu('Fangcun/World/WorldCamera')
@disallowMultiple
@requireComponent(Camera)
export class WorldCamera extends Component {
  @property({
    tooltip:
      'The stick points a way on the screen, and the player faces where they go. Switch it off for a camera that turns with the player',
  })
  movesByView = true;

  @property({ tooltip: 'Draw the player’s own figure' })
  showsPlayer = true;

  /** The one that draws the world: the last to have been enabled, if any still is. */
  static get active(): WorldCamera | null {
    return enabledCameras.length > 0 ? enabledCameras[enabledCameras.length - 1] : null;
  }

  protected override onEnable(): void {
    enabledCameras.push(this);
  }

  protected override onDisable(): void {
    enabledCameras.splice(enabledCameras.indexOf(this), 1);
  }
}
