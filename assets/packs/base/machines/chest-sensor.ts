import {
  type BlockAccess,
  type BlockDefinition,
  FACING,
  flag,
  type TileName,
  turned,
} from '../../../scripts/registry/pack-api';
import { part } from '../circuits/part-makers';
import { beside, contentsOf, findContainer, isBuilding, opposite, SIDES } from './sides';

/** By `level`. */
const LEVELS = [
  { label: { en: 'Empty', zh: '空了' }, isMet: (fullness: number) => fullness === 0 },
  { label: { en: 'Anything', zh: '有物品' }, isMet: (fullness: number) => fullness > 0 },
  { label: { en: 'Half full', zh: '过半' }, isMet: (fullness: number) => fullness >= 0.5 },
  { label: { en: 'Full', zh: '满了' }, isMet: (fullness: number) => fullness >= 1 },
];

function read(sensor: BlockAccess): void {
  const { facing, level } = sensor.state;
  const behind = beside(sensor, opposite(facing));
  const contents = contentsOf(behind);
  if (behind) sensor.setState({ on: contents !== null && LEVELS[Number(level)].isMet(contents.fullness) });
}

export const CHEST_SENSOR: BlockDefinition = {
  ...part('chest_sensor', 'part_side', 'Chest sensor', '容量感应器', {
    terminals: { sides: 'out', above: 'out', below: 'out', back: 'none' },
    rule: (_, __, setting) => setting,
    setting: ({ on }) => Number(on),
    dial: { property: 'level', describe: (level) => LEVELS[Number(level)].label },
  }),
  tiles: ({ level, on }) => ({
    side: `gauge_${Number(level)}_${on ? 'on' : 'off'}` as TileName,
    top: 'piston_side',
  }),
  icon: 'gauge_2_on',
  form: 'boxes',
  states: [FACING, { name: 'level', values: [1, 2, 3, 0] }, flag('on')],
  shape: (state) => [turned([2, 0, 2, 14, 16, 14], state), turned([6, 6, 0, 10, 10, 2], state)],
  hugsWall: true,
  updatesWhenSet: true,
  updateDelay: 0,
  onPlace(sensor) {
    const way = findContainer(sensor, [opposite(sensor.state.facing)].concat(SIDES));
    if (way) sensor.setState({ facing: opposite(way) });
  },
  onUse(sensor, player) {
    if (isBuilding(player)) return false;
    player.adjust(sensor, 'more');
    return true;
  },
  onNeighbourChange: read,
  onUpdate: read,
};
