import { _decorator } from 'cc';
import type { Session } from '../client/session';
import type { LayerName } from '../ports/frame';
import { DAY_RULES } from '../protocol/world-rules';
import { SKY_DEFAULTS } from '../render/sky/sky';
import { GamePart, tune } from './GamePart';
import { VoxelWorld } from './world/VoxelWorld';

const { ccclass, menu, property } = _decorator;

/** Draws the sky with its sun, moon, stars and clouds, and the weather. */
@ccclass('SkyRenderer')
@menu('Fangcun/SkyRenderer')
export class SkyRenderer extends GamePart {
  /** For scenes that set it here. A value other than the default, or a change, is passed on to `VoxelWorld.dayLength`. */
  @property({
    tooltip: 'Minutes from one dawn to the next. Set it on VoxelWorld instead',
    range: [1, 120, 1],
    slide: true,
    visible(this: SkyRenderer) {
      return this.dayLength !== DAY_RULES.dayLength || !this.node.scene?.getComponentInChildren(VoxelWorld);
    },
  })
  dayLength = DAY_RULES.dayLength;

  @property({
    tooltip: 'The share of the view distance at which fog starts',
    range: [0, 0.95, 0.01],
    slide: true,
  })
  fogStart = SKY_DEFAULTS.fogStart;

  @property({ tooltip: 'How thick the haze is; 0 is clear air', range: [0, 4, 0.1], slide: true })
  haze = SKY_DEFAULTS.haze;

  @property({ tooltip: 'Let the sun cast shadows, except on the low tier' })
  shadows = SKY_DEFAULTS.shadows;

  private _passedOn = DAY_RULES.dayLength;

  prepare({ parts, game, renderer }: Session): void {
    const world = VoxelWorld.find();
    parts.sky = true;
    if (!world) game.proposeRules(DAY_RULES, this);
    else if (this.dayLength !== this._passedOn) world.dayLength = this._passedOn = this.dayLength;
    tune(renderer.sky.tunables, this);
  }

  protected layerNames(): readonly LayerName[] {
    return ['sky', 'weather'];
  }
}
