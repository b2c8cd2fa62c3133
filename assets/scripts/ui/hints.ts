import type { GameView } from '../protocol/views';
import { IS_WIRE } from '../registry/blocks/block-traits';
import type { Label } from '../registry/definitions/common';
import type { Settings } from './settings';
import type { StringKey } from './strings/strings';

/** The hour at which the player is warned of night. It leaves over a minute to build a shelter in. */
const EVENING = 17;
/** How long a hint shows before the next one has its turn, in milliseconds. */
export const HINT_MS = 4500;
/** Milliseconds of play on one goal, after which its hint shows. */
const STUCK_MS = 40000;

/** What a new player is taught. */
export type Skill = 'walk' | 'look' | 'dig' | 'place' | 'wire';

const BASICS: readonly Skill[] = ['walk', 'look', 'dig', 'place'];

/** How the player is playing, which decides the words of a lesson and whether it can be done at all. */
interface Situation {
  readonly usesTouch: boolean;
  readonly hasCrosshair: boolean;
  readonly canMove: boolean;
  readonly canLook: boolean;
  readonly canBuild: boolean;
  readonly held: number;
}

/** Chooses the hints to show. Lessons take turns on screen until the player has done them. Tips show once each. */
export class Hints {
  private readonly unlearnt = new Set<Skill>(['wire']);
  private readonly tips: StringKey[] = [];
  private hasWarnedOfNight = false;
  private lessonMs = 0;
  private goalName = '';
  private goalMs = 0;

  constructor(private readonly settings: Readonly<Settings>) {
    if (!settings.hintsSeen) BASICS.forEach((skill) => this.unlearnt.add(skill));
  }

  get knowsBasics(): boolean {
    return !BASICS.some((skill) => this.unlearnt.has(skill));
  }

  /** Returns true if the player had not done this before. */
  learn(skill: Skill): boolean {
    const isNew = this.unlearnt.delete(skill);
    if (isNew) this.lessonMs = 0;
    return isNew;
  }

  /** A new control scheme changes how to dig and place, so those two are taught again. */
  schemeChanged(): void {
    this.unlearnt.add('dig').add('place');
  }

  /** A cheap test that lets most frames skip `nextLesson`. It is false only when no lesson could be shown. */
  mayTeach(held: number): boolean {
    return this.unlearnt.size > Number(this.unlearnt.has('wire') && IS_WIRE[held] === 0);
  }

  /** The lesson to show, `ms` after the last call. */
  nextLesson(
    ms: number,
    { usesTouch, hasCrosshair, canMove, canLook, canBuild, held }: Situation,
  ): StringKey | null {
    const { unlearnt } = this;
    const lessons: StringKey[] = [];
    if (canMove && unlearnt.has('walk')) lessons.push(usesTouch ? 'walkHelp' : 'keysHelp');
    if (canLook && unlearnt.has('look'))
      lessons.splice(usesTouch ? 1 : 0, 0, usesTouch ? 'lookHelp' : 'mouseHelp');
    if (canBuild && (unlearnt.has('dig') || unlearnt.has('place')))
      lessons.push(usesTouch ? (hasCrosshair ? 'crosshairHelp' : 'tapHelp') : 'buttonsHelp');
    if (canBuild && unlearnt.has('wire') && IS_WIRE[held] !== 0)
      lessons.push(hasCrosshair ? 'wireSweepHelp' : 'wireHelp');
    this.lessonMs += ms;
    return lessons[Math.floor(this.lessonMs / HINT_MS) % lessons.length] ?? null;
  }

  add(tip: StringKey): void {
    if (!this.tips.includes(tip)) this.tips.push(tip);
  }

  takeTip(): StringKey | undefined {
    return this.tips.shift();
  }

  /** Gives the goal's hint once, to a player who is slow to meet it and may not have found the journal. */
  nextGoalHint(ms: number, { mode, player }: GameView): Label | undefined {
    const goal = mode === 'survival' && !player.isVisitor ? player.goals.current : null;
    if (!goal) return undefined;
    const before = goal.name === this.goalName ? this.goalMs : 0;
    this.goalName = goal.name;
    this.goalMs = before + ms;
    return before < STUCK_MS && this.goalMs >= STUCK_MS ? goal.hint : undefined;
  }

  /** Adds a tip at dusk, for a player who has not yet survived a night. */
  watchForNight(game: GameView): void {
    if (this.hasWarnedOfNight || game.hour < EVENING || !game.isDay) return;
    if (game.mode !== 'survival' || game.player.isVisitor || this.settings.peaceful) return;
    const { done } = game.player.goals;
    if (game.content.goals.some(({ name, deed }) => deed === 'sawDawn' && done.includes(name))) return;
    this.add('duskHelp');
    this.hasWarnedOfNight = true;
  }
}
