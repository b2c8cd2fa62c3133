import { _decorator } from 'cc';
import type { Session } from '../client/session';
import type { LayerName } from '../ports/frame';
import { CHUNK_VIEW_DEFAULTS } from '../render/chunks/chunk-view';
import { GamePart, tune } from './GamePart';

const { ccclass, menu, property } = _decorator;

/** Draws the land and the water. */
@ccclass('ChunkRenderer')
@menu('Fangcun/ChunkRenderer')
export class ChunkRenderer extends GamePart {
  @property({ tooltip: 'Skip sections outside the view' })
  frustumCulling = CHUNK_VIEW_DEFAULTS.frustumCulling;

  @property({ tooltip: 'Skip sections that solid ground hides, such as caves' })
  occlusionCulling = CHUNK_VIEW_DEFAULTS.occlusionCulling;

  prepare({ parts, renderer }: Session): void {
    parts.chunks = true;
    tune(renderer.chunks.tunables, this);
  }

  protected layerNames(): readonly LayerName[] {
    return ['chunks', 'signals', 'exhibits', 'water'];
  }
}
