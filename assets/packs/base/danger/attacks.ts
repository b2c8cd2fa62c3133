/** What several enemies do: mark the ground and blast it, charge, and throw things. */

import type {
  CreatureAccess,
  CreatureDefinition,
  Label,
  ModelPart,
  PlayerAccess,
  Point3,
  TileName,
  WorldAccess,
} from '../../../scripts/registry/pack-api';
import { across } from '../points';
import { around, crossed } from './shapes';

/** In blocks. */
export const MARK_RADIUS = 1.6;
const MARK_HEIGHT = 2.5;
const OVERSHOOT = 2.5;

/** What bursts out of a mark. */
const BURSTS = ['earth_spike', 'fox_flame', 'thunder_bolt', 'red_flame'] as const;
export type Burst = (typeof BURSTS)[number];

/** The point that is some blocks from one point, in the direction of another. */
export function towards(from: Point3, to: Point3, blocks: number): Point3 {
  const share = blocks / Math.max(0.1, across(from, to));
  return { x: from.x + (to.x - from.x) * share, y: to.y, z: from.z + (to.z - from.z) * share };
}

/** The place to stand that is at a point, or a step up or down from it. */
export function floorAt(world: WorldAccess, { x, y, z }: Point3): Point3 | null {
  const level = [0, 1, -1]
    .map((step) => Math.floor(y + 0.01) + step)
    .find((feet) => world.canStand(Math.floor(x), feet, Math.floor(z)));
  // A little above it, in case it is a carpet or an altar.
  return level === undefined ? null : { x, y: level + 0.25, z };
}

/** Adds one to a number that a creature remembers, and gives the sum. */
export function countUp(creature: CreatureAccess, key: string): number {
  const count = Number(creature.recall(key) ?? 0) + 1;
  creature.remember(key, count);
  return count;
}

/** It bursts two seconds later. */
export function markGround(world: WorldAccess, at: Point3 | null, burst: Burst, damage: number): void {
  const mark = at && world.spawn(at.x, at.y, at.z, 'ground_mark');
  mark?.setState({ burst });
  mark?.remember('damage', damage);
}

/** The burst alone, which does no harm. */
export function showBurst(world: WorldAccess, { x, y, z }: Point3, burst: Burst): void {
  world.spawn(x, y, z, 'ground_mark')?.setState({ burst, stage: 2 });
}

/** It runs the way that it faces, to a little past where the player is. */
export function charge(creature: CreatureAccess, target: PlayerAccess, speed: number, damage: number): void {
  creature.dash(speed, (across(creature, target) + OVERSHOOT) / speed, damage);
  creature.playSound('whoosh');
}

export function throwAt(creature: CreatureAccess, { x, y, z }: Point3, kind: string): void {
  creature.shoot(kind, { x, y: y + 1.1, z });
}

/** Something that is only seen. */
export function visualEffect(kind: string, label: Label, model: readonly ModelPart[]): CreatureDefinition {
  return {
    kind,
    label,
    model,
    temper: 'object',
    halfWidth: 0.1,
    height: 0.2,
    health: 100,
    speed: 0,
    isIntangible: true,
    glows: true,
    voice: 'whoosh',
    yields: [],
  };
}

/** It flies straight, and slowly enough to be sidestepped. */
export function missile(kind: string, label: Label, damage: number, skin: TileName): CreatureDefinition {
  return {
    ...visualEffect(kind, label, crossed(skin, 8, 10, 0, -3)),
    temper: 'missile',
    speed: 7,
    hovers: 0,
    damage,
  };
}

/** The flames on its rim are for whoever stands in it, and so cannot see the ground at their feet. */
function drawMark(stage: number, burst: Burst): ModelPart[] {
  const reach = MARK_RADIUS * 16;
  if (stage === 2)
    return crossed(burst, 26, burst === 'thunder_bolt' ? 62 : 36).concat(
      around(16, 1, (x, z) => crossed(burst, 12, 22, x, 0, z)),
    );
  return around(reach - 1, 1, (x, z) => crossed('red_flame', 8, 24 + 8 * stage, x, 0, z)).concat({
    box: [-reach, 0.5, -reach, reach, 0.5, reach],
    skin: stage === 0 ? 'mark_ring' : 'mark_full',
  });
}

function advanceMark(mark: CreatureAccess): void {
  const { world, x, y, z } = mark;
  const stage = Number(mark.state.stage) + 1;
  if (stage > 2 || world.isPeaceful) return mark.remove();
  mark.setState({ stage });
  if (stage < 2) return;
  mark.playSound('bang');
  for (const player of world.playersNear(x, y, z, MARK_RADIUS + MARK_HEIGHT))
    if (across(mark, player) < MARK_RADIUS && Math.abs(player.y - y) < MARK_HEIGHT)
      mark.strike(player, Number(mark.recall('damage') ?? 0));
}

export const GROUND_MARK: CreatureDefinition = {
  ...visualEffect('ground_mark', { en: 'Warning ring', zh: '危险圈' }, []),
  states: [
    { name: 'stage', values: [0, 1, 2] },
    { name: 'burst', values: BURSTS },
  ],
  modelIn: ({ stage, burst }) => drawMark(Number(stage), burst as Burst),
  onUpdate: advanceMark,
};
