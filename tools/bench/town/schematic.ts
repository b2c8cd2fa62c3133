import { gzipSync } from 'node:zlib';
import { NbtWriter } from '../../../assets/bundles/importers/nbt/nbt-writer';
import { ByteWriter } from '../../../assets/scripts/core/bytes/byte-writer';

export type Point = readonly [x: number, y: number, z: number];

/** A build of Minecraft's blocks, to be written as a Sponge schematic. A block is as in `oak_slab[type=top]`. */
export class Schematic {
  private readonly palette = new Map([['air', 0]]);
  private readonly cells: Uint16Array;

  constructor(private readonly size: Point) {
    this.cells = new Uint16Array(size[0] * size[1] * size[2]);
  }

  put([x, y, z]: Point, block: string): void {
    if (!this.palette.has(block)) this.palette.set(block, this.palette.size);
    this.cells[x + this.size[0] * (z + this.size[2] * y)] = this.palette.get(block) ?? 0;
  }

  fill([x0, y0, z0]: Point, [x1, y1, z1]: Point, block: string): void {
    for (let y = y0; y <= y1; y++)
      for (let z = z0; z <= z1; z++) for (let x = x0; x <= x1; x++) this.put([x, y, z], block);
  }

  toFile(): Uint8Array {
    const data = new ByteWriter();
    for (const cell of this.cells) data.varint(cell);
    const file = new ByteWriter();
    const nbt = new NbtWriter(file);
    nbt.startCompound('Schematic');
    nbt.int('Version', 2);
    nbt.int('DataVersion', 3700);
    ['Width', 'Height', 'Length'].forEach((name, axis) => nbt.short(name, this.size[axis]));
    nbt.startCompound('Palette');
    this.palette.forEach((index, block) => nbt.int(`minecraft:${block}`, index));
    nbt.end();
    nbt.startBytes('BlockData', data.length);
    file.append(data.drain());
    nbt.end();
    return gzipSync(file.drain());
  }
}
