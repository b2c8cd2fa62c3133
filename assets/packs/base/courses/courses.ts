/** The three blocks that mark out a course. docs/courses.md says how one is raced. */

import {
  type BlockDefinition,
  box,
  card,
  FACING,
  type Label,
  type Model,
  type TileName,
  turnModel,
} from '../../../scripts/registry/pack-api';
import type { Feature } from '../feature';

/** A mat with a pole at its side, which leaves the middle free to run through. `emblem` hangs from the pole. */
function mark(name: TileName, en: string, zh: string, emblem: Model, advice: Label): BlockDefinition {
  return {
    name,
    label: { en, zh },
    group: 'circuits',
    tiles: { side: 'course_pole', top: name },
    hardness: 0.3,
    sound: 'wood',
    states: [FACING],
    support: 'floor',
    passable: true,
    light: 12,
    shape: () => [[0, 0, 0, 16, 2, 16]],
    model: (state) =>
      turnModel(
        [
          box([0, 0, 0, 16, 1, 16], { top: { tile: '#top', pinned: true }, bottom: null }),
          box([14, 1, 7, 16, 24, 9], { all: '#side', sides: { area: [0, 0, 2, 16] }, bottom: null }),
          emblem,
        ],
        state,
      ),
    onPlace(_, player) {
      player.tell(advice);
      if (name === 'course_finish') player.did('base:laid_course');
    },
  };
}

const flag = (tile: TileName): Model => [
  card([2, 11, 8, 14, 23, 8], tile, { area: [4, 0, 16, 12], glows: true }),
];

const LANTERN: Model = [
  box([8, 22, 7, 14, 23, 9], { all: { tile: '#side', area: [0, 4, 2, 6] } }),
  box([6, 14, 5, 12, 22, 11], {
    all: { tile: 'course_lantern', area: [0, 0, 6, 1] },
    sides: { tile: 'course_lantern', area: [0, 0, 6, 8], glows: true },
  }),
  card([6, 10, 8, 12, 14, 8], 'course_lantern', { area: [0, 8, 6, 12] }),
];

export const COURSES: Feature = {
  blocks: [
    mark('course_start', 'Course start', '赛道起点', flag('course_pennant'), {
      en: 'Add a finish, then stand here to try it',
      zh: '再放一个终点，站上起点就能试跑',
    }),
    mark('course_checkpoint', 'Course checkpoint', '赛道检查点', LANTERN, {
      en: 'Racers must pass every checkpoint',
      zh: '每个检查点都要经过',
    }),
    mark('course_finish', 'Course finish', '赛道终点', flag('course_chequers'), {
      en: 'Stand on the start to try your course',
      zh: '站上起点，试跑你的赛道',
    }),
  ],
  recipes: [
    ['course_start', '2 stick', 'fern', 'planks'],
    ['4 course_checkpoint', '2 stick', 'torch', 'planks'],
    ['2 course_finish', '2 stick', 'coal', 'planks'],
  ],
  folders: [
    {
      name: 'course',
      label: { en: 'Courses', zh: '赛道' },
      items: ['course_start', 'course_checkpoint', 'course_finish'],
    },
  ],
  goals: [
    {
      name: 'course',
      label: { en: 'Lay out a course', zh: '布置一条赛道' },
      item: 'course_finish',
      deed: 'base:laid_course',
      hint: {
        en: 'Put down a start and a finish. Show the world, and friends can race it.',
        zh: '放下起点和终点，再展示这个世界，朋友就能来比赛。',
      },
    },
  ],
};
