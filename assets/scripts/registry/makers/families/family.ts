/** A family is one material in many forms. docs/packs.md shows how to make one. */

import type { BlockDefinition } from '../../definitions/block-definition';
import type { Label } from '../../definitions/common';
import type { RecipeRow } from '../../definitions/common';

export type BlockFields = Partial<BlockDefinition>;

export interface Material {
  /** As in `birch`, or `moon:brick`. */
  readonly name: string;
  /** What its forms' names begin with, if not `name`. */
  readonly stem?: string;
  /** What its forms' labels begin with, as in "Birch" and "白桦木". */
  readonly label: Label;
  /** As in `Family`. */
  readonly kind?: string;
  readonly color?: string;
  /** The plain cube. Its forms are crafted from it, and have its tiles, hardness, sound and light. */
  readonly block: BlockDefinition;
  /** By the name of a form, the fields that differ in this material, such as the tiles of its door. */
  readonly overrides?: Readonly<Record<string, BlockFields>>;
}

export interface BlockForm {
  /** It ends the block's name, as in `birch_stairs`. */
  readonly name: string;
  /** It ends the block's label. */
  readonly label: Label;
  /** How many are made, from how many of the plain cube, and what else that takes. */
  readonly recipe: readonly [made: number, cubes: number, ...others: string[]];
  /** The same in every material, so that the engine works out each shape and model once. */
  readonly fields: BlockFields;
  /** The fields that mention the block itself or its plain cube. */
  readonly ownFields?: (name: string, cube: string) => BlockFields;
}

export interface BlockFamily {
  /** The plain cube, then its forms. */
  readonly blocks: readonly BlockDefinition[];
  readonly recipes: readonly RecipeRow[];
}

export function family(material: Material, forms: readonly BlockForm[]): BlockFamily {
  const { name: materialName, stem = materialName, label, kind, color, block, overrides = {} } = material;
  const stray = Object.keys(overrides).find((name) => !forms.some((form) => form.name === name));
  if (stray)
    throw new Error(`The material "${materialName}" overrides "${stray}", which is not one of its forms.`);

  const { tiles, hardness, grade, sound, noise, light, translucent, creativeOnly } = block;
  const blocks: BlockDefinition[] = [
    { ...block, family: { material: materialName, form: 'block', kind, color } },
  ];
  const recipes: RecipeRow[] = [];
  for (const form of forms) {
    const changed = overrides[form.name] as BlockFields | undefined;
    const name = changed?.name ?? `${stem}_${form.name}`;
    const definition: BlockDefinition = {
      name,
      label: { en: `${label.en} ${form.label.en}`, zh: label.zh + form.label.zh },
      family: { material: materialName, form: form.name, kind, color },
      tiles,
      hardness,
      grade,
      sound,
      noise,
      light,
      translucent,
      creativeOnly,
    };
    blocks.push(Object.assign(definition, form.fields, form.ownFields?.(name, block.name), changed));
    const row = [`${form.recipe[0]} ${name}`, `${form.recipe[1]} ${block.name}`];
    if (!creativeOnly) recipes.push(row.concat(form.recipe.slice(2) as string[]));
  }
  return { blocks, recipes };
}
