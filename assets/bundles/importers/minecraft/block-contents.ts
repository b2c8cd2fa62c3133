/** Carries over what blocks hold: the items of containers and shelves, the plants of pots and the words of signs. */
import { inSlices, SLICE_CELLS, UNWATCHED } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import type { DraftBlueprint } from '../../../scripts/protocol/blueprint';
import { tidySignText } from '../../../scripts/protocol/sign-text';
import { BLOCKS } from '../../../scripts/registry/blocks/block-table';
import { refuse } from '../../../scripts/storage/exchange/build-faults';
import { LEFT_OUT } from '../../../scripts/storage/exchange/imported';
import type { ChangeReport } from './change-report';
import { plantInPot, toOurStacks, toTheirStacks } from './mapping/minecraft-items';
import type { Translation } from './mapping/translation';
import { type BlockData, type MinecraftBuild, withoutStyles } from './minecraft-build';

const MOST_HOLDERS = 1000000;

/** Modern Java names a pot after its plant. This gives the plant to the pot as an item, as older formats do. */
export function* gatherPottedPlants({ palette, cells, blockData }: MinecraftBuild): Work<void> {
  const held = palette.map(({ name }): BlockData | null => {
    const id = plantInPot(name);
    return id
      ? { items: [{ slot: 0, id, count: 1 }], frontText: '', backText: '', dye: null, extras: [] }
      : null;
  });
  if (held.every((data) => data === null)) return;
  yield* inSlices(cells.length, SLICE_CELLS / 2, UNWATCHED, (start, end) => {
    for (let index = start; index < end; index++) {
      const data = held[cells[index]];
      if (data !== null && !blockData.get(index)?.items.length) blockData.set(index, data);
    }
    if (blockData.size > MOST_HOLDERS) throw refuse({ code: 'tooManyParts' });
  });
}

/** Call it while the cells are still places in the palette. */
export function reportLostData(
  { blockData, palette, cells }: MinecraftBuild,
  translations: readonly Translation[],
  report: ChangeReport,
): Work<void> {
  const all = Array.from(blockData);
  return inSlices(all.length, 16, UNWATCHED, (start, end) => {
    for (const [index, { frontText, backText, extras }] of all.slice(start, end)) {
      const words = (text: string): string => text.replace(/\s/g, '');
      const kept = BLOCKS[translations[cells[index]].cell].writing ? tidySignText(frontText) : '';
      const lost = extras.concat(
        words(kept) === words(frontText) ? [] : ['text'],
        backText === '' ? [] : ['back_text'],
      );
      if (lost.length > 0) report.add('detail', palette[cells[index]].name, 1, LEFT_OUT, lost);
    }
  });
}

/** `own` is the exact blueprint in a file of ours. What it holds is used where the file still agrees with it. */
export function* fillContents(
  { blockData }: MinecraftBuild,
  { cells, contents, texts }: DraftBlueprint,
  own: DraftBlueprint | null,
  report: ChangeReport,
): Work<void> {
  const leaveOut = (id: string, count: number): void => report.add('item', id, count, LEFT_OUT);
  const fillContainer = (index: number): void => {
    const cell = cells[index];
    const { slots = 0 } = BLOCKS[cell];
    const theirs = blockData.get(index)?.items ?? [];
    const ours = own?.contents.get(index);
    const isUnchanged =
      slots > 0 &&
      ours?.every(({ slot }) => slot < slots) &&
      JSON.stringify(toTheirStacks(cell, ours)) === JSON.stringify(theirs);
    const stacks = ours && isUnchanged ? ours : toOurStacks(cell, theirs, leaveOut);
    if (isUnchanged || stacks.length > 0) contents.set(index, stacks);
  };
  const fillSign = (index: number): void => {
    const theirs = tidySignText(blockData.get(index)?.frontText ?? '');
    const ours = own?.texts.get(index);
    const text = ours && tidySignText(withoutStyles(ours)) === theirs ? ours : theirs;
    if (text !== '') texts.set(index, text);
  };
  // A chest of ours that holds nothing which Minecraft has is an empty one in the file.
  const owned = own ? Array.from(own.contents.keys()).concat(Array.from(own.texts.keys())) : [];
  const indexes = Array.from(new Set(Array.from(blockData.keys()).concat(owned)));
  yield* inSlices(indexes.length, 4, UNWATCHED, (start, end) => {
    for (const index of indexes.slice(start, end)) {
      fillContainer(index);
      if (BLOCKS[cells[index]].writing) fillSign(index);
    }
  });
}
