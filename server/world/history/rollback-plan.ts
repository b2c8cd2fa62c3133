import type { SavedStack } from '../../../assets/scripts/protocol/saved-data';
import { IS_PART } from '../../../assets/scripts/registry/blocks/block-traits';
import type { SectionPatch } from '../../../assets/scripts/sim/editing/restoration';
import type { Column } from '../../../assets/scripts/sim/edits/edit';
import { SECTION_CELLS } from '../../../assets/scripts/voxel/coordinates';
import type { ChangeEntry, EntryKind } from './change-record';

/** What is known of a cell while its changes are read from the newest to the oldest. */
const UNSEEN = 0;
/** Nobody else has worked on it since, so a change of the target's is taken back. */
const OPEN = 1;
/** The same, but somebody else has made an incidental change since, so the target's incidental ones are left. */
const STIRRED = 2;
/** Somebody else has undone changes to it, and those are passed over until the cell is as the undo left it. */
const UNDONE = 3;
/** The undo is accounted for, though it may have taken back more of one player's changes, which came to nothing. */
const UNDONE_SO_FAR = 4;
const UNDONE_FURTHER = 5;
/** Somebody else's work stands in it. */
const KEPT = 6;

/** An entry, as far as a cell's plan depends on it. `actor` is a number that stands for one. */
interface Source {
  readonly kind: EntryKind;
  readonly actor: number;
  readonly isTarget: boolean;
}

class SectionPlan {
  readonly contents = new Map<number, readonly SavedStack[]>();
  readonly texts = new Map<number, string>();
  changesParts = false;
  private readonly states = new Uint8Array(SECTION_CELLS);
  /** The cell as it was before the changes that have been passed over or taken back. */
  private readonly wanted = new Uint16Array(SECTION_CELLS);
  /** Whose change the last undo was found to have taken back. */
  private readonly undoneActors = new Uint16Array(SECTION_CELLS);
  /** 1 for each cell of which a change has been taken back. */
  private readonly isTakenBack = new Uint8Array(SECTION_CELLS);

  isOpen(at: number): boolean {
    const state = this.states[at];
    return state !== KEPT && state !== UNDONE && state !== UNDONE_FURTHER;
  }

  note(at: number, before: number, after: number, { kind, actor, isTarget }: Source): void {
    const { states, wanted, undoneActors } = this;
    if (states[at] === UNSEEN) wanted[at] = after;
    const state = states[at];
    const isUndoneActor = state >= UNDONE_SO_FAR && undoneActors[at] === actor;
    if (state === KEPT || (state === UNDONE_FURTHER && !isUndoneActor)) {
      states[at] = KEPT;
    } else if (state === UNDONE) {
      undoneActors[at] = actor;
      if (before === wanted[at]) states[at] = UNDONE_SO_FAR;
    } else if (isUndoneActor && !isTarget) {
      states[at] = before === wanted[at] ? UNDONE_SO_FAR : UNDONE_FURTHER;
    } else if (!isTarget) {
      if (kind === 'incidental' && !this.isTakenBack[at]) wanted[at] = before;
      states[at] = kind === 'work' ? KEPT : kind === 'undo' ? UNDONE : STIRRED;
    } else if (kind !== 'incidental' || state !== STIRRED) {
      states[at] = OPEN;
      wanted[at] = before;
      this.isTakenBack[at] = 1;
      this.changesParts ||= IS_PART[after] !== 0;
    }
  }

  /** As `SectionPatch.runs`. */
  toRuns(): Uint16Array {
    const { wanted, isTakenBack } = this;
    const runs: number[] = [];
    for (let start = 0, end = 1; start < SECTION_CELLS; start = end++) {
      if (!isTakenBack[start]) continue;
      while (end < SECTION_CELLS && isTakenBack[end] && wanted[end] === wanted[start]) end++;
      runs.push(start, end - start, wanted[start]);
    }
    return Uint16Array.from(runs);
  }
}

/** Works out what the cells of one chunk become when some of its changes are taken back. */
export class RollbackPlan {
  /** By level. */
  private readonly sections = new Map<number, SectionPlan>();
  private readonly actors: string[] = [];

  constructor(private readonly column: Column) {}

  /** Entries must be added from the newest to the oldest. `isTarget` if this one is to be taken back. */
  add({ actor, kind, runs, erased }: ChangeEntry, isTarget: boolean): void {
    if (!this.actors.includes(actor)) this.actors.push(actor);
    const source = { kind, actor: this.actors.indexOf(actor), isTarget };
    for (let i = 0; i < runs.length; i += 4) {
      for (let index = runs[i]; index < runs[i] + runs[i + 1]; index++)
        this.sectionOf(index).note(index & 4095, runs[i + 2], runs[i + 3], source);
    }
    // Only contents that vanished are in the log. Those that were dropped are still somewhere, and would be doubled.
    for (const [index, held] of isTarget ? erased : []) {
      const section = this.sectionOf(index);
      if (!section.isOpen(index & 4095)) continue;
      if (typeof held === 'string') section.texts.set(index & 4095, held);
      else section.contents.set(index & 4095, held);
    }
  }

  toPatches(): SectionPatch[] {
    const { cx, cz } = this.column;
    return Array.from(this.sections, ([level, section]) => ({
      cx,
      cz,
      level,
      runs: section.toRuns(),
      changesParts: section.changesParts,
      contents: section.contents,
      texts: section.texts,
    })).filter(({ runs, contents, texts }) => runs.length + contents.size + texts.size > 0);
  }

  private sectionOf(index: number): SectionPlan {
    let section = this.sections.get(index >> 12);
    if (!section) this.sections.set(index >> 12, (section = new SectionPlan()));
    return section;
  }
}
