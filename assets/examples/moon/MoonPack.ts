import { _decorator } from 'cc';
import { PackComponent } from '../../scripts/components/packs/PackComponent';
import { MOON_PACK } from './moon-pack';

const { ccclass } = _decorator;

/** Adds the pack to the game whose `GameRoot` is on this node or above it. Its files are dragged onto it. */
@ccclass('MoonPack')
export class MoonPack extends PackComponent {
  readonly pack = MOON_PACK;
}
