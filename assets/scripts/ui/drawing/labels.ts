import type { OnlineView } from '../../protocol/views';
import type { Camera } from '../../render/camera';
import type { Body } from '../../voxel/collision';
import type { Place } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';

/** What labels are placed by. */
export interface Scene {
  readonly camera: Camera;
  readonly world: World;
  /** The feet of the player's own figure, if that is shown. */
  readonly own: Place | null;
  readonly creatures: readonly { readonly name: string; readonly body: Body; readonly isRidden: boolean }[];
}

/** Paints the names over friends, and their pins and news. The online bundle provides it. */
export interface Labels {
  setScale(zoom: number, pixelRatio: number): void;
  /** Has every label painted again. */
  forget(): void;
  /** Adds to a batch that has been begun. */
  build(scene: Scene, online: OnlineView): void;
}

const nothing = (): void => undefined;

export const NO_LABELS: Labels = { setScale: nothing, forget: nothing, build: nothing };
