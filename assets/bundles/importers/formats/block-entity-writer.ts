/** Writes the containers and signs of a `.schem`, as Java Edition 1.20.4 has them. */
import type { Work } from '../../../scripts/core/work';
import type { Blueprint } from '../../../scripts/protocol/blueprint';
import { BLOCKS } from '../../../scripts/registry/blocks/block-table';
import type { Sink } from '../../../scripts/storage/exchange/sink';
import { writtenAs } from '../minecraft/mapping/likenesses';
import { isWrittenAsContainer, toTheirStacks } from '../minecraft/mapping/minecraft-items';
import type { TheirStack } from '../minecraft/minecraft-build';
import type { NbtWriter } from '../nbt/nbt-writer';

const SIGN_LINES = [0, 1, 2, 3];

function writeItems(nbt: NbtWriter, stacks: readonly TheirStack[]): void {
  nbt.startList('Items', stacks.length);
  for (const { slot, id, count } of stacks) {
    nbt.byte('Slot', slot);
    nbt.text('id', id);
    nbt.byte('Count', count);
    nbt.end();
  }
}

/** A line is a text component in JSON, whose escapes keep it ASCII. */
function toComponent(text: string): string {
  const escape = (unit: string): string => `\\u${(0x10000 + unit.charCodeAt(0)).toString(16).slice(1)}`;
  return JSON.stringify({ text }).replace(/[^ -~]/g, escape);
}

function writeSignSide(nbt: NbtWriter, side: string, text: string): void {
  const lines = text.split('\n');
  nbt.startCompound(side);
  nbt.texts(
    'messages',
    SIGN_LINES.map((line) => toComponent(lines[line] ?? '')),
  );
  nbt.text('color', 'black');
  nbt.byte('has_glowing_text', 0);
  nbt.end();
}

export function* writeBlockEntities(nbt: NbtWriter, sink: Sink, blueprint: Blueprint): Work<void> {
  const { width, depth, cells, contents, texts = new Map<number, string>() } = blueprint;
  const containers = Array.from(contents.keys()).filter((index) => isWrittenAsContainer(cells[index]));
  const signs = Array.from(texts.keys()).filter((index) => BLOCKS[cells[index]].writing);
  const start = (index: number, id: string): void => {
    const row = Math.floor(index / width);
    nbt.ints('Pos', [index % width, Math.floor(row / depth), row % depth]);
    nbt.text('Id', `minecraft:${id}`);
  };
  nbt.startList('BlockEntities', containers.length + signs.length);
  for (const index of containers) {
    start(index, writtenAs(cells[index]));
    writeItems(nbt, toTheirStacks(cells[index], contents.get(index) ?? []));
    nbt.end();
    yield* sink.flush();
  }
  for (const index of signs) {
    start(index, 'sign');
    writeSignSide(nbt, 'front_text', texts.get(index) ?? '');
    writeSignSide(nbt, 'back_text', '');
    nbt.byte('is_waxed', 0);
    nbt.end();
    yield* sink.flush();
  }
}
