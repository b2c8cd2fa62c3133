import { _decorator } from 'cc';
import type { Session } from '../client/session';
import type { LayerName } from '../ports/frame';
import { HORIZON_DEFAULTS } from '../render/horizon/horizon-view';
import { GamePart, tune } from './GamePart';

const { ccclass, menu, property } = _decorator;

/** Draws the land and the builds beyond the blocks. Without it, sight ends in fog where they do. */
@ccclass('HorizonRenderer')
@menu('Fangcun/HorizonRenderer')
export class HorizonRenderer extends GamePart {
  @property({ tooltip: 'Skip tiles outside the view' })
  frustumCulling = HORIZON_DEFAULTS.frustumCulling;

  prepare({ parts, renderer }: Session): void {
    parts.horizon = true;
    tune(renderer.horizon.tunables, this);
  }

  protected layerNames(): readonly LayerName[] {
    return ['builds', 'horizon', 'halos'];
  }
}
