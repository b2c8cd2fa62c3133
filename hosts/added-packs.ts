/** The page's side of `fangcun --pack`, which puts the packs' code in front of the game's. */
import type { Pack } from '../assets/scripts/registry/definitions/pack';
import * as packApi from '../assets/scripts/registry/pack-api';

/** Each runs one pack's code, and is given what that code imports from `fangcun`. */
declare const fangcunPacks: readonly ((api: typeof packApi) => Pack)[] | undefined;

export function addedPacks(): Pack[] {
  return typeof fangcunPacks === 'undefined' ? [] : fangcunPacks.map((load) => load(packApi));
}
