import { findState } from './blocks/block-states';
import { AIR } from './blocks/standard-blocks';
import { checkArtReferences } from './checks/art-checks';
import { definePack } from './checks/define-pack';
import { BASE_PACK_NAME, inField, inPack } from './checks/pack-errors';
import { checkReferences, listAll } from './checks/references';
import type { BlockState, Label, RecipeRow } from './definitions/common';
import type { CreatureDefinition } from './definitions/creature-definition';
import type { BlockHooks } from './definitions/hooks';
import type {
  BlueprintDefinition,
  CollectionDefinition,
  GoalDefinition,
  Pack,
  Roles,
} from './definitions/pack';
import type { EffectDefinition } from './definitions/perks';
import { isBlock, ITEMS } from './items';
import { PackTables } from './land/pack-tables';
import { SymmetricSketch } from './land/symmetric-sketch';
import { type Ingredient, parseIngredient, parseRecipe, type Recipe } from './recipes';
import { placeholderCell, registerAir, registerBlock, registerItem } from './registration';
import { registerTiles } from './tiles';

export interface Goal extends GoalDefinition {
  /** Owning any of these meets it. Empty for a deed. */
  readonly metBy: readonly number[];
}

/** One row of a pack's `sources`. */
export interface Source extends Recipe {
  readonly where: Label;
  readonly place?: string;
}

/** What a world has: its packs, registered and with their names looked up. Throws if they do not fit together. */
export class Content {
  readonly packNames: readonly string[];
  /** The ids of air, then the blocks, then the other items. */
  readonly items: readonly number[];
  /** What creative mode offers. */
  readonly palette: readonly number[];
  readonly recipes: readonly Recipe[];
  readonly smelting: readonly Recipe[];
  /** The count of each is how many things one of it smelts. */
  readonly fuels: readonly Ingredient[];
  readonly trades: readonly Recipe[];
  readonly creatures: readonly CreatureDefinition[];
  readonly goals: readonly Goal[];
  readonly effects: readonly EffectDefinition[];
  readonly sources: readonly Source[];
  readonly collections: readonly CollectionDefinition[];
  readonly blueprints: readonly BlueprintDefinition[];
  readonly roles: Roles;
  /** The ores, plants, structures and places that a new world gets. */
  readonly land: PackTables;
  private readonly idsByName = new Map<string, number>();
  private readonly substitutes = new Map<string, readonly string[]>();

  constructor(readonly packs: readonly Pack[]) {
    const all = <T>(listOf: (pack: Pack) => readonly T[] | undefined): T[] => listAll(packs, listOf);
    this.packNames = packs.map((pack) => definePack(pack).name);
    checkReferences(packs);
    checkArtReferences(packs);
    registerTiles(packs);

    const inLand = new Set(
      all<{ block: string }>(({ ores }) => ores)
        .concat(all(({ plants }) => plants))
        .map(({ block }) => block),
    );
    this.items = [
      registerAir(),
      ...all((pack) =>
        inPack(pack, () => pack.blocks?.map((block) => registerBlock(block, inLand.has(block.name)))),
      ),
      ...all((pack) => inPack(pack, () => pack.items?.map(registerItem))),
    ];
    for (const id of this.items) this.idsByName.set(ITEMS[id].name, id);
    this.palette = this.items.filter((item) => ITEMS[item].group !== null);
    this.creatures = all(({ creatures }) => creatures);

    const { substitutes, choicesFor } = this;
    for (const [item, others] of all((pack) => Object.entries(pack.substitutes ?? {})))
      substitutes.set(item, (substitutes.get(item) ?? []).concat(others));
    const recipesIn = (field: 'recipes' | 'smelting' | 'trades'): Recipe[] =>
      all((pack) => inField(pack, field, () => pack[field]?.map((row) => parseRecipe(row, choicesFor))));
    this.recipes = recipesIn('recipes');
    this.smelting = recipesIn('smelting');
    this.trades = recipesIn('trades');
    this.fuels = all((pack) =>
      inField(pack, 'fuels', () => pack.fuels?.map((text) => parseIngredient(text, choicesFor))),
    );
    this.goals = all(({ goals }) => goals).map((goal) => {
      const others = (goal.others ?? []).map((name) => this.itemId(name));
      return { ...goal, metBy: goal.deed ? [] : (choicesFor(goal.item) ?? []).concat(others) };
    });
    this.effects = all(({ effects }) => effects);
    this.collections = all(({ collections }) => collections);
    this.sources = all((pack) =>
      inField(pack, 'sources', () =>
        ([] as Source[]).concat(
          ...(pack.sources ?? []).map(({ where, place, rows }) =>
            rows.map((row) => {
              const [gives, ...takes] = row.map((text) => parseIngredient(text, choicesFor, row));
              return { where, place, gives, takes };
            }),
          ),
        ),
      ),
    );
    this.blueprints = all(({ blueprints }) => blueprints);
    this.roles = packs.reduce<Roles>((roles, pack) => ({ ...roles, ...pack.roles }), {});
    this.land = new PackTables(packs, (name, what) => this.defines(name, what));
    // The base pack's blueprints are large, and are drawn only when the library shows them.
    for (const pack of packs) if (pack.name !== BASE_PACK_NAME) tryBlueprints(pack);
  }

  get names(): string[] {
    return this.items.map((id) => ITEMS[id].name);
  }

  defines(name: string, what: 'block' | 'item' | 'creature'): boolean {
    if (what === 'creature') return this.findCreature(name) !== undefined;
    const id = this.idsByName.get(name);
    return id !== undefined && (what === 'item' ? id !== AIR : isBlock(id));
  }

  /** Throws if none of these packs has it. */
  itemId(name: string): number {
    const id = this.idsByName.get(name);
    if (id !== undefined) return id;
    throw new Error(`There is no block or item named ${JSON.stringify(name)}; names() lists them all.`);
  }

  blockId(name: string): number {
    const block = this.itemId(name);
    if (!isBlock(block)) throw new Error(`"${name}" is an item, not a block.`);
    return block;
  }

  /** The cell for a block that a save names. It is a placeholder if these packs lack the block or its state. */
  storedCell(name: string, state: BlockState): number {
    const block = this.idsByName.get(name);
    return (
      (block !== undefined && isBlock(block) ? findState(block, state) : null) ?? placeholderCell(name, state)
    );
  }

  /** Throws if the row is malformed, or names an item that these packs lack. */
  parseRecipe(row: RecipeRow): Recipe {
    return parseRecipe(row, this.choicesFor);
  }

  /** Throws if none of these packs has it. */
  effect(name: string): EffectDefinition {
    const effect = this.effects.find((each) => each.name === name);
    if (!effect) throw new RangeError(`No pack has the effect ${JSON.stringify(name)}.`);
    return effect;
  }

  /** Lets a world skip the work for a hook that none of its blocks has. */
  anyBlockHas(hook: keyof BlockHooks): boolean {
    return this.packs.some(({ blocks = [] }) => blocks.some((block) => block[hook] !== undefined));
  }

  findCreature(kind: string): CreatureDefinition | undefined {
    return this.creatures.find((creature) => creature.kind === kind);
  }

  creature(kind: string): CreatureDefinition {
    const creature = this.findCreature(kind);
    if (creature) return creature;
    const kinds = this.creatures.map((each) => each.kind).join(', ');
    throw new Error(`A creature is one of ${kinds}, not ${JSON.stringify(kind)}.`);
  }

  private readonly choicesFor = (name: string): number[] | undefined => {
    const id = this.idsByName.get(name);
    if (id === undefined) return undefined;
    const others = this.substitutes.get(name);
    return others ? [id].concat(others.map((each) => this.itemId(each))) : [id];
  };
}

function tryBlueprints(pack: Pack): void {
  (pack.blueprints ?? []).forEach((blueprint, i) =>
    inField(pack, `blueprints.${i}.draw`, () =>
      blueprint.draw(new SymmetricSketch(blueprint.size, () => undefined)),
    ),
  );
}
