/** Chooses what to write for a block of ours that has no counterpart in Minecraft. */
import { type Block, BLOCK_LIST, BLOCKS } from '../../../../scripts/registry/blocks/block-table';
import { colorDistance, toOklab } from '../../oklab';
import { theirName } from './minecraft-names';
import { meanColor } from './our-looks';

/** What a builder there would use for each piece of furniture or ornament, with any properties that it must have. */
const USUAL_SUBSTITUTES: readonly (readonly [theirs: string, ours: string])[] = [
  ['mangrove_slab[type=top]', 'table wall_shelf'],
  ['mangrove_slab', 'low_table bench'],
  ['mangrove_stairs', 'armchair'],
  ['mangrove_fence', 'display_stand fretwork_railing'],
  ['mangrove_trapdoor[open=true]', 'hanging_fretwork'],
  ['barrel', 'cabinet drawers cupboard steamer'],
  ['smoker', 'stove'],
  ['decorated_pot', 'porcelain_vase'],
  ['flower_pot', 'celadon_vase tea_set'],
  ['azalea', 'bonsai'],
  ['lantern', 'red_lantern floor_lamp stone_lantern'],
  ['lantern[hanging=true]', 'palace_lantern'],
  ['dark_oak_wall_sign', 'plaque'],
  ['white_wall_banner', 'landscape_scroll plum_scroll bamboo_scroll'],
  ['white_carpet', 'writing_set'],
  ['black_carpet', 'zither'],
  ['yellow_carpet', 'floor_cushion'],
  ['prismarine_slab', 'drum_stool'],
  ['bell', 'bronze_mirror'],
  ['white_stained_glass_pane', 'paper_screen round_window'],
  ['stripped_mangrove_log', 'panel_screen'],
  ['stripped_warped_stem', 'painted_beam'],
  ['warped_stairs[half=top]', 'bracket column_bracket corner_brace'],
  ['smooth_quartz_stairs', 'moon_window moon_gate'],
  ['smooth_quartz', 'moon_gate_side moon_gate_top'],
  ['bamboo[leaves=large]', 'bamboo_top bamboo_crown'],
  ['bamboo', 'bamboo_cane'],
  ['pointed_dripstone', 'stalagmite'],
  ['pointed_dripstone[vertical_direction=down]', 'stalactite'],
  ['cave_vines_plant', 'hanging_vines willow_fronds'],
  ['mossy_cobblestone', 'mossy_stone'],
  ['wheat[age=7]', 'ripe_rice'],
  ['brain_coral_fan', 'sea_fan'],
  ['horn_coral', 'staghorn_coral'],
  ['sea_pickle', 'clam'],
  ['lily_pad', 'lotus'],
  ['andesite', 'rockery'],
  ['andesite_wall', 'garden_rock stone_lion'],
  ['mossy_cobblestone_slab', 'mossy_boulder'],
];

/** The forms that Minecraft lacks, and the nearest that it has. */
const NEAREST_FORMS: Readonly<Record<string, string | undefined>> = {
  upright_slab: 'stairs',
  beam: 'timber',
  post: 'fence',
  pillar: 'wall',
  shutter: 'trapdoor',
  roof: 'stairs',
  eave: 'stairs',
  low_roof: 'slab',
  ridge: 'slab',
  coping: 'slab',
  column: 'block',
  column_base: 'block',
};

/** What makes two blocks alike, the most important first. */
const TRAITS: readonly ((block: Block) => unknown)[] = [
  ({ writing }) => writing !== undefined,
  ({ form }) => form,
  ({ passable = false }) => passable,
  ({ hardness }) => hardness === Infinity,
  ({ slots }) => slots !== undefined,
  ({ isPart }) => isPart,
  ({ falls = false }) => falls,
  ({ states }) => states.map(({ name }) => name).join(),
  ({ light = 0 }) => light > 0,
  ({ sound = 'stone' }) => sound,
  ({ group = 'building' }) => group,
];

/** Those of the same form in any family, or else those that agree in the most important traits. */
function listAlike(own: Block): Block[] {
  const named = BLOCK_LIST.filter(({ name }) => theirName(name));
  const form = own.family && (NEAREST_FORMS[own.family.form] ?? own.family.form);
  const ofForm = named.filter(({ family }) => family && family.form === form);
  if (ofForm.length > 0 && own.family?.form !== 'block') return ofForm;
  return TRAITS.reduce((alike, trait) => {
    const wanted = trait(own);
    const agreeing = alike.filter((other) => trait(other) === wanted);
    return agreeing.length > 0 ? agreeing : alike;
  }, named);
}

function chooseLikeness(own: Block): string {
  const usual = USUAL_SUBSTITUTES.find(([, ours]) => ours.split(' ').includes(own.name));
  if (usual) return usual[0];
  const alike = listAlike(own);
  const color = toOklab(meanColor(own.id));
  const gaps = alike.map(({ id, family }) =>
    family && family.material === own.family?.material ? 0 : colorDistance(color, toOklab(meanColor(id))),
  );
  return theirName(alike[gaps.indexOf(Math.min(...gaps))].name) as string;
}

const likenesses = new Map<number, string>();

/** The block of Minecraft's that a cell is written as. Properties that never vary may follow its name. */
export function writtenAs(cell: number): string {
  const block = BLOCKS[cell];
  const counterpart = theirName(block.name);
  if (counterpart) return counterpart;
  if (!likenesses.has(block.id)) likenesses.set(block.id, chooseLikeness(block));
  return likenesses.get(block.id) as string;
}
