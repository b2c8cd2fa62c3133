/** The parts that take power, and turn it into light, sound and movement. */

import {
  type BlockAccess,
  type BlockDefinition,
  cube,
  door,
  FACING,
  flag,
  gives,
  type Label,
  type PartDefinition,
  type PartRule,
  type StateProperty,
  type Terminals,
  type TileName,
  turned,
} from '../../../scripts/registry/pack-api';
import { dialOnUse, follow, part, turnOnUse } from './part-makers';

const NEEDS_POWER = { en: 'This door opens only with power', zh: '这扇门要通电才会开' };

const ANY_FACING: StateProperty = { name: 'facing', values: [...FACING.values, '+y', '-y'] };
const INPUTS: Terminals = { sides: 'in', above: 'in', below: 'in' };
const DEGREES = ['do', 're', 'mi', 'fa', 'sol', 'la', 'si'];

/** Steps that a keg's fuse burns for: when power lights it, and when a blast does. */
const FUSE_TIME = 20;
const CHAIN_TIME = 3;

function showing(property: string): PartDefinition {
  return { terminals: INPUTS, rule: follow, shows: property, setting: (state) => Number(state[property]) };
}

function piston(name: string, face: TileName, en: string, zh: string, grips: boolean): BlockDefinition {
  return {
    ...part(name, 'piston_side', en, zh, {
      terminals: { ...INPUTS, front: 'none' },
      rule: follow,
      setting: ({ extended }) => Number(extended),
      piston: { head: 'piston_head', grips },
    }),
    tiles: ({ extended }) => ({ side: 'piston_side', front: extended ? 'piston_socket' : face }),
    states: [ANY_FACING, flag('extended')],
    support: 'piston',
    onUse: turnOnUse,
  };
}

function namePitch(pitch: unknown): Label {
  const name = DEGREES[(Number(pitch) - 1) % 7] + '+'.repeat(Math.floor((Number(pitch) - 1) / 7));
  return { en: name, zh: name };
}

function play(block: BlockAccess): void {
  block.playNote(Number(block.state.pitch));
}

/** A keg's memory counts the steps that its fuse has burnt. One that is lit with no count yet was lit by a blast. */
const burnFuse: PartRule = (memory, inputs, isLit) => {
  if (memory > 0) return Math.min(FUSE_TIME, memory + 1);
  return isLit ? FUSE_TIME - CHAIN_TIME : inputs !== 0 ? 1 : 0;
};

export const MACHINE_BLOCKS: readonly BlockDefinition[] = [
  {
    ...part('lamp', 'lamp', 'Lamp', '电灯', showing('lit')),
    tiles: ({ lit }) => ({ side: lit ? 'lamp_lit' : 'lamp' }),
    // At the size of an icon, an unlit lamp would look like a plain black cube.
    icon: 'lamp_lit',
    states: [flag('lit')],
    sound: 'glass',
    light: 15,
  },
  {
    ...door(part('powered_door', 'powered_door', 'Powered door', '电动门', showing('open'))),
    tiles: ({ half }) => ({
      side: half === 'upper' ? 'powered_door_upper' : 'powered_door_lower',
      top: 'part_side',
    }),
    icon: 'powered_door',
    onUse: (_, player) => player.tell(NEEDS_POWER),
  },
  {
    ...part('note_block', 'note_block', 'Note block', '音乐方块', {
      terminals: INPUTS,
      rule: follow,
      dial: { property: 'pitch', describe: namePitch, onChange: play },
      onSignal(block, memory, isNew) {
        if (isNew && memory !== 0) play(block);
      },
    }),
    states: [{ name: 'pitch', values: Array.from({ length: 15 }, (_, i) => i + 1) }],
    sound: 'wood',
    onUse: dialOnUse,
  },
  piston('piston', 'piston_face', 'Piston', '活塞', false),
  piston('grip_piston', 'grip_face', 'Grip piston', '推拉活塞', true),
  {
    ...cube('piston_rod', 'Piston head', '活塞头', 0.8, 'metal'),
    ...gives(),
    name: 'piston_head',
    group: null,
    tiles: ({ grips }) => ({ side: 'piston_rod', front: grips ? 'grip_face' : 'piston_face' }),
    form: 'boxes',
    states: [ANY_FACING, flag('grips')],
    shape: (state) => [turned([0, 0, 12, 16, 16, 16], state), turned([6, 6, 0, 10, 10, 12], state)],
    support: 'piston',
    creativeOnly: true,
  },
  {
    ...part('powder_keg', 'keg_side', 'Powder keg', '火药桶', {
      terminals: INPUTS,
      rule: burnFuse,
      setting: ({ lit }) => Number(lit),
      reach: 4,
      onSignal(block, memory) {
        if (memory >= FUSE_TIME) block.explode();
        if (memory === 0 || block.state.lit) return;
        block.setState({ lit: true });
        block.playSound('fuse');
      },
    }),
    tiles: ({ lit }) => ({ side: lit ? 'keg_lit' : 'keg_side', top: 'keg_top' }),
    states: [flag('lit')],
    sound: 'wood',
    light: 6,
    onBlast: (block) => block.setState({ lit: true }),
  },
];
