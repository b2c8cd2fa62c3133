/** A world's items, arranged for browsing: in tabs, with each family folded into one entry. */
import { BLOCKS } from '../../registry/blocks/block-table';
import type { Content } from '../../registry/content';
import type { Group, Label } from '../../registry/definitions/common';
import { isBlock, ITEMS } from '../../registry/items';
import { fillIn, STRINGS } from '../strings/strings';
import { SearchIndex } from './search-index';

/** Fewer members than this are listed one by one, since a folder would only add a tap. */
const SMALLEST_FOLDER = 3;

/** The two ways in which the members of a family differ. A colour counts as a material. */
export const VARIATIONS = ['form', 'material'] as const;
export type Variation = (typeof VARIATIONS)[number];

export interface Member {
  readonly item: number;
  readonly form: string;
  readonly material: string;
  readonly family: ItemFamily;
}

export interface Folder {
  readonly name: string;
  readonly label: Label;
}

/** Every form of every material of one kind, such as all woods, in the order that they were defined. */
export interface ItemFamily extends Folder {
  readonly members: Member[];
}

/** One slot or card: a single item, or with `folder`, those of the folder's items that were listed. */
export interface Entry {
  readonly items: number[];
  readonly folder: Folder | null;
}

export const groupOf = (item: number): Group => ITEMS[item].group ?? 'building';

/** The members that differ from this one in only one way, itself included. */
export function variantsOf(member: Member, variation: Variation): Member[] {
  const kept = variation === 'form' ? 'material' : 'form';
  return member.family.members.filter((other) => other[kept] === member[kept]);
}

/** A family that no pack labels goes by its first member's name. */
function andMore({ en, zh }: Label): Label {
  return { en: fillIn(STRINGS.familyMore.en, en), zh: fillIn(STRINGS.familyMore.zh, zh) };
}

export class Catalog {
  /** By item, the folder that a pack lists it in. */
  private readonly listed = new Map<number, Folder>();
  /** The order of a search's equally good matches: plain staples first and circuit parts last. */
  private searched: number[] = [];
  private readonly members = new Map<number, Member>();
  private readonly staples: Set<number>;
  private readonly tabs = new Map<Group, Entry[]>();
  private index: SearchIndex | null = null;

  constructor(private readonly content: Content) {
    const labels = new Map<string, Label>();
    for (const { folders = [] } of content.packs) {
      for (const folder of folders) {
        labels.set(folder.name, folder.label);
        folder.items?.forEach((name) => this.listed.set(content.itemId(name), folder));
      }
    }
    const families = new Map<string, ItemFamily>();
    const seen = new Set<string>();
    for (const item of content.palette) {
      const defined = isBlock(item) ? BLOCKS[item].family : undefined;
      if (!defined) continue;
      const { material, kind: name = material } = defined;
      const family = families.get(name) ?? {
        name,
        label: labels.get(name) ?? andMore(ITEMS[item].label),
        members: [],
      };
      // A second block of the same material and form becomes a form of its own, or it could never be chosen.
      const key = `${name} ${material} ${defined.form}`;
      const member = { item, material, family, form: seen.has(key) ? ITEMS[item].name : defined.form };
      seen.add(key);
      families.set(name, family);
      family.members.push(member);
      this.members.set(item, member);
    }
    this.staples = new Set((content.roles.staples ?? []).map((name) => content.itemId(name)));
  }

  /** Null for an item that has no relatives. */
  memberFor(item: number): Member | null {
    const member = this.members.get(item);
    return member && member.family.members.length > 1 ? member : null;
  }

  /** What one tab of the creative bag shows: its staples, and then the rest. */
  tab(group: Group): readonly Entry[] {
    const known = this.tabs.get(group);
    if (known) return known;
    const isInTab = (item: number): boolean => ITEMS[item].group !== null && groupOf(item) === group;
    const rest = this.content.palette.filter((item) => !this.staples.has(item));
    const entries = this.fold(Array.from(this.staples).concat(rest).filter(isInTab));
    this.tabs.set(group, entries);
    return entries;
  }

  /**
   * Lists items in their order, with each family's folder in the place of its first member. Staples stay out.
   * Cards take more room than slots, so `asCards` also folds what the packs list in folders.
   */
  fold(items: readonly number[], asCards = false): Entry[] {
    const folders = new Map<Folder, Entry>();
    const entries: Entry[] = [];
    for (const item of items) {
      const own = this.members.get(item)?.family ?? (asCards ? this.listed.get(item) : null);
      const folder = own && !this.staples.has(item) ? own : null;
      const entry = folder && folders.get(folder);
      if (entry) entry.items.push(item);
      else entries.push({ items: [item], folder });
      if (folder && !entry) folders.set(folder, entries[entries.length - 1]);
    }
    const folded: Entry[] = [];
    for (const entry of entries)
      folded.push(...(entry.items.length < SMALLEST_FOLDER ? unfolded(entry.items) : [entry]));
    return folded;
  }

  /** The items that match what a player typed, best first. */
  search(typed: string): number[] {
    this.index ??= this.makeIndex();
    return this.index.find(typed).map((place) => this.searched[place]);
  }

  private makeIndex(): SearchIndex {
    const { palette } = this.content;
    const ranks: number[][] = [[], [], []];
    for (const item of palette) {
      const isPlainStaple = this.staples.has(item) && !(isBlock(item) && BLOCKS[item].family?.color);
      ranks[isPlainStaple ? 0 : groupOf(item) === 'circuits' ? 2 : 1].push(item);
    }
    this.searched = ranks.reduce((better, next) => better.concat(next));
    return new SearchIndex(
      this.searched.map((item) => {
        const { name, label } = ITEMS[item];
        const folder = this.members.get(item)?.family ?? this.listed.get(item);
        return { label, keywords: `${name} ${folder?.name ?? ''}` };
      }),
    );
  }
}

export function unfolded(items: readonly number[]): Entry[] {
  return items.map((item) => ({ items: [item], folder: null }));
}

const catalogs = new WeakMap<Content, Catalog>();

export function catalogOf(content: Content): Catalog {
  const catalog = catalogs.get(content) ?? new Catalog(content);
  catalogs.set(content, catalog);
  return catalog;
}
