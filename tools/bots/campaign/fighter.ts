/**
 * Fights as a person with two thumbs does: it sees things late, turns at a finite speed, and taps a few times a second.
 * Its weapon, food and elixirs must be in the hotbar. docs/developing.md shows how to use it.
 */
import { BASE_PACK } from '../../../assets/packs/base/base-pack';
import { LEGENDS } from '../../../assets/packs/base/danger/guardians/altar';
import { across } from '../../../assets/packs/base/points';
import type { CreatureLook, Game } from '../../../assets/scripts/client/script/api';
import type { Place } from '../../../assets/scripts/voxel/coordinates';
import { definitionOf, isGuardian, Tactics } from './tactics';

export interface FightResult {
  /** `refused` if no guardian woke, and `unfinished` if the time ran out or it went back to sleep. */
  readonly outcome: 'won' | 'died' | 'refused' | 'unfinished';
  /** Of game time. */
  readonly seconds: number;
  readonly lowestHealth: number;
}

/** Call `Fighter.step` once in this many milliseconds of the game. */
export const STEP_MS = 100;
/** In steps: how late it sees things, and the time between taps. */
const REACTION = 3;
const TAP_WAIT = 4;
/** Degrees in a step. */
const TURN = 30;
/** In blocks. */
const SIGHT = 24;
const REACH = 4.2;
const EYE = 1.62;

/** The best first. */
const SWORDS = ['ancient', 'jade', 'iron', 'stone', 'wood'].map((grade) => `${grade}_sword`);
const PICKS = ['jade', 'iron', 'stone', 'wood'].map((grade) => `${grade}_pick`);
const FOODS = ['bun', 'roast_meat', 'grilled_fish', 'rice_ball', 'peach'];
const OPEN_BLOCKS = new Set(['air', 'guardian_altar']);
for (const { name, passable, fluid } of BASE_PACK.blocks ?? []) if (passable && !fluid) OPEN_BLOCKS.add(name);

/** The yaw and pitch from a player's eye to a point. */
export function bearing(me: Place, to: Place): [yaw: number, pitch: number] {
  const degrees = 180 / Math.PI;
  return [
    Math.atan2(me.x - to.x, me.z - to.z) * degrees,
    Math.atan2(to.y - me.y - EYE, across(me, to)) * degrees,
  ];
}

function lookAround(game: Game): CreatureLook[] {
  const { x, y, z } = game.player();
  const near = game.creaturesIn([x - SIGHT, y - 8, z - SIGHT], [x + SIGHT, y + 8, z + SIGHT]);
  return near.flatMap(({ id }) => game.creature(id) ?? []);
}

/** Works the controls, and leaves the frames to its caller, so that several can fight at once. */
export class Fighter {
  private readonly tactics: Tactics;
  private readonly sights: CreatureLook[][] = [];
  private steps = 0;
  private tappedAt = -TAP_WAIT;
  private yaw: number | null = null;

  /** It keeps to the level of `middle`, a cell that it could stand in, such as an altar's. */
  constructor(
    private readonly game: Game,
    middle: Place,
  ) {
    const isOpen = (x: number, up: number, z: number): boolean =>
      OPEN_BLOCKS.has(game.getBlock(x, middle.y + up, z) ?? '');
    // Nothing in a fight changes a block, so each column is looked at once.
    const known = new Map<number, boolean>();
    const isFloor = (x: number, z: number): boolean => {
      const key = Math.floor(x) * 1024 + Math.floor(z);
      if (!known.has(key))
        known.set(
          key,
          isOpen(x, 0, z) &&
            isOpen(x, 1, z) &&
            !isOpen(x, -1, z) &&
            game.getBlock(x, middle.y - 1, z) !== 'lava',
        );
      return known.get(key) === true;
    };
    this.tactics = new Tactics({ ...middle, x: middle.x + 0.5, z: middle.z + 0.5 }, isFloor);
  }

  /** False once there is nothing to fight, when it has let go of the controls. */
  step(): boolean {
    const { game, sights } = this;
    const me = game.player();
    if (sights.push(lookAround(game)) > REACTION + 1) sights.shift();
    const { east, south, watched, strikes } = this.tactics.plan(
      me,
      sights[0],
      (++this.steps * STEP_MS) / 1000,
    );
    const foe = watched && game.creature(watched.id);
    const isAimed = foe !== null && this.turnTo(me, foe);
    const yaw = ((this.yaw ?? 0) * Math.PI) / 180;
    const remedy = this.findRemedy(strikes);
    const use =
      this.steps - this.tappedAt >= TAP_WAIT &&
      (remedy >= 0 || (strikes && isAimed && across(me, foe) < REACH));
    if (use) {
      this.tappedAt = this.steps;
      const slot = remedy >= 0 ? remedy : this.slotOf(foe?.kind === 'stone_spirit' ? PICKS : SWORDS);
      if (slot >= 0) game.select(slot);
      if (remedy >= 0) game.look(this.yaw ?? 0, 90);
    }
    const forward = -east * Math.sin(yaw) - south * Math.cos(yaw);
    game.hold(watched ? { forward, right: east * Math.cos(yaw) - south * Math.sin(yaw), use } : {});
    return watched !== null;
  }

  /** True once it faces the creature. */
  private turnTo(me: Place, foe: CreatureLook): boolean {
    const [yaw, pitch] = bearing(me, { ...foe, y: foe.y + (definitionOf(foe)?.height ?? 1) / 2 });
    const turn = ((((yaw - (this.yaw ?? yaw)) % 360) + 540) % 360) - 180;
    this.yaw = (this.yaw ?? yaw) + Math.max(-TURN, Math.min(TURN, turn));
    this.game.look(this.yaw, pitch);
    return Math.abs(turn) <= TURN;
  }

  /** The slot of what it should eat now, or −1. */
  private findRemedy(isStriking: boolean): number {
    const { health, food } = this.game.player();
    const elixir = health <= 6 ? this.slotOf(['elixir']) : -1;
    return elixir < 0 && food <= 14 && !isStriking ? this.slotOf(FOODS) : elixir;
  }

  private slotOf(names: readonly string[]): number {
    const hotbar = this.game.inventory().slice(0, 9);
    return (
      names.map((name) => hotbar.findIndex((stack) => stack?.name === name)).find((slot) => slot >= 0) ?? -1
    );
  }
}

function pass(game: Game, ms: number): void {
  for (let left = ms; left > 0; left -= STEP_MS) game.frame(STEP_MS);
}

/** Taps an altar that is within reach, and chooses to fight. False if that guardian is not on offer. */
export function wakeGuardian(game: Game, altar: Place, kind: string): boolean {
  const label = LEGENDS.find((legend) => legend.kind === kind)?.label;
  game.look(...bearing(game.player(), { x: altar.x + 0.5, y: altar.y + 0.5, z: altar.z + 0.5 }));
  game.hold({ use: true });
  game.hold({});
  pass(game, STEP_MS);
  const offer = game.ui().controls.find(({ text }) => text === label?.en || text === label?.zh);
  for (const control of offer ? [offer.id, 'choice.0'] : []) {
    game.tap(control);
    pass(game, STEP_MS);
  }
  if (game.ui().screen === 'talk') game.tap('close');
  return lookAround(game).some((each) => each.kind === kind);
}

/** Fights until no guardian is awake, or with none until no enemy is near. It runs the frames. */
export function fight(game: Game, middle: Place, mostSeconds = 300): FightResult {
  const fighter = new Fighter(game, middle);
  const guardian = lookAround(game).find(isGuardian);
  let outcome: FightResult['outcome'] = 'unfinished';
  let lowestHealth = game.player().health;
  let ms = 0;
  for (; outcome === 'unfinished' && ms < mostSeconds * 1000; ms += STEP_MS) {
    const isFighting = fighter.step();
    game.frame(STEP_MS);
    lowestHealth = Math.min(lowestHealth, game.player().health);
    if (lowestHealth === 0) outcome = 'died';
    else if (guardian ? !game.creature(guardian.id) : !isFighting) outcome = 'won';
  }
  if (guardian && outcome === 'won' && !lookAround(game).some(({ kind }) => kind === 'parting_spirit'))
    outcome = 'unfinished';
  game.hold({});
  return { outcome, seconds: ms / 1000, lowestHealth };
}

/** From beside an altar: wakes a guardian, fights it, and hears its last words. For a world that is played alone. */
export function beatGuardian(game: Game, altar: Place, kind: string): FightResult {
  if (!wakeGuardian(game, altar, kind))
    return { outcome: 'refused', seconds: 0, lowestHealth: game.player().health };
  const result = fight(game, altar);
  if (result.outcome === 'won') pass(game, 3500);
  if (game.ui().screen === 'talk') game.tap('close');
  return result;
}
