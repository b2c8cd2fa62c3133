/** Reads chests, signs and entities, which all of Minecraft's formats keep in nearly the same way. */
import { inSlices, UNWATCHED } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import { refuse } from '../../../scripts/storage/exchange/build-faults';
import { MOST_STACKS } from '../../../scripts/storage/exchange/limits';
import { fromBedrock, fromOldItemId, oldItemId } from '../minecraft/data/java-blocks';
import type { BlockData, MinecraftBuild, TheirStack } from '../minecraft/minecraft-build';
import { select, type Selection } from '../nbt/nbt-reader';
import {
  asCompound,
  asList,
  asNumber,
  asText,
  asVector,
  type Compound,
  type NbtValue,
} from '../nbt/nbt-values';
import { PALETTE, readEntry } from './palettes';
import { readSign, SIGN_FIELDS } from './sign-text';

/** What a block can hold that we have no place for, by the name of its field in any edition. */
const EXTRAS: Readonly<Record<string, string>> = {
  Patterns: 'patterns',
  patterns: 'patterns',
  Item: 'item',
  item: 'item',
  RecordItem: 'item',
  Book: 'book',
  book: 'book',
  LootTable: 'loot',
  Command: 'command',
  CustomName: 'name',
  SkullOwner: 'skin',
  profile: 'skin',
};
const EXTRA_FIELDS = Object.keys(EXTRAS);

const MOST_SLOTS = 256;
/** Limits on what is kept from one file: different names of items and entities, and the letters of all signs. */
const MOST_NAMES = 0x10000;
const MOST_LETTERS = 16000000;

export const BLOCK_DATA = select(
  ['id', 'Id', 'Pos', 'x', 'y', 'z', 'color', 'Base', 'Data'].concat(EXTRA_FIELDS),
  {
    ...SIGN_FIELDS,
    PlantBlock: PALETTE,
    Items: select(['id', 'Name', 'Damage', 'Count', 'count', 'Slot']),
  },
);

class PlacedData {
  constructor(
    /** Its x, y and z, or in a Bedrock file only the number of its cell. */
    readonly place: readonly number[],
    readonly data: BlockData,
  ) {}
}

/** One file's. Each block entity is cut down as soon as it has been read, and those that hold nothing are dropped. */
export class EntityGatherer {
  /** Creatures, paintings and the like, counted by name. */
  readonly entities = new Map<string, number>();
  /** One copy of each name, however many stacks have it. */
  private readonly names = new Map<string, string>();
  private stacks = 0;
  private letters = 0;

  /** For a list of block entities that give their own places. Sponge 3 keeps the rest under `Data`. */
  selectBlockEntities(): Selection {
    return {
      fields: new Map(BLOCK_DATA.fields).set('Data', BLOCK_DATA),
      convert: (entity) =>
        this.place(asVector(entity.get('Pos') ?? entity), asCompound(entity.get('Data')) ?? entity),
    };
  }

  selectEntities(): Selection {
    const convert = (entity: Compound): null => {
      const id = asCompound(entity.get('nbt'))?.get('id') ?? entity.get('id') ?? entity.get('Id');
      const name = this.share(asText(id ?? entity.get('identifier')) ?? 'entity');
      this.entities.set(name, (this.entities.get(name) ?? 0) + 1);
      return null;
    };
    return { ...select(['id', 'Id', 'identifier'], { nbt: select(['id']) }), convert };
  }

  place(place: readonly number[] | null, entity: Compound | null): PlacedData | null {
    if (!place || !entity) return null;
    const plant = readPlant(entity);
    const items = plant
      ? [{ slot: 0, id: this.share(plant), count: 1 }]
      : this.readItems(entity.get('Items'));
    const [frontText, backText] = readSign(entity);
    // Banners count their colours from the other end.
    const base = asNumber(entity.get('Base'));
    const dye = base === null ? asNumber(entity.get('color')) : 15 - base;
    const extras = EXTRA_FIELDS.filter((field) => !plant && isFilled(entity.get(field))).map(
      (field) => EXTRAS[field],
    );
    this.stacks += items.length;
    this.letters += frontText.length + backText.length;
    if (this.stacks > MOST_STACKS || this.letters > MOST_LETTERS) throw refuse({ code: 'tooManyParts' });
    const isEmpty = items.length + frontText.length + backText.length + extras.length === 0 && dye === null;
    return isEmpty ? null : new PlacedData(place, { items, frontText, backText, dye, extras });
  }

  private readItems(list: NbtValue | undefined): TheirStack[] {
    const stacks: TheirStack[] = [];
    for (const value of asList(list).slice(0, MOST_SLOTS)) {
      const item = asCompound(value);
      const id = asText(item?.get('Name')) ?? modernItem(item?.get('id'), asNumber(item?.get('Damage')));
      if (!item || !id) continue;
      // The count lost its capital in Minecraft 1.20.5.
      const count = asNumber(item.get('Count') ?? item.get('count')) ?? 1;
      stacks.push({ slot: asNumber(item.get('Slot')) ?? -1, id: this.share(id), count });
    }
    return stacks;
  }

  private share(name: string): string {
    if (!this.names.has(name) && this.names.set(name, name).size > MOST_NAMES)
      throw refuse({ code: 'tooManyParts' });
    return this.names.get(name) as string;
  }
}

/** Before 1.13 an item had a number or an old name, and a `Damage` beside it. */
function modernItem(given: NbtValue | undefined, damage: number | null): string | null {
  const name = asText(given);
  const number = name !== null && damage !== null ? oldItemId(name) : given;
  return typeof number === 'number' ? fromOldItemId(number, damage ?? 0) : name;
}

/** Bedrock and old Java keep the plant of a pot here. An empty pot may hold air. */
function readPlant(entity: Compound): string | null {
  const block = asCompound(entity.get('PlantBlock'));
  if (block?.has('name')) return fromBedrock(readEntry(block)).name;
  const data = asNumber(entity.get('Data'));
  if (data === null || !/flower_?pot/i.test(asText(entity.get('id')) ?? '')) return null;
  return entity.get('Item') ? modernItem(entity.get('Item'), data) : null;
}

function isFilled(value: NbtValue | undefined): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/** Puts gathered block entities into a build. `locate` gives the index of a place's cell, or −1. */
export function addBlockData(
  build: MinecraftBuild,
  list: readonly NbtValue[],
  locate = ([x, y, z]: readonly number[]): number => build.indexOf(x, y, z),
): Work<void> {
  return inSlices(list.length, 256, UNWATCHED, (start, end) => {
    for (const placed of list.slice(start, end))
      if (placed instanceof PlacedData && locate(placed.place) >= 0)
        build.blockData.set(locate(placed.place), placed.data);
  });
}
