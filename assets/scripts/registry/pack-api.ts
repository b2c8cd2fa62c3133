/** All that a pack may import from the engine. docs/packs.md shows how to use it. */
export type { TileName } from '../baked/tiles';
export type {
  BlockDefinition,
  Display,
  Family,
  FluidDefinition,
  StateProperty,
  Tiles,
  Writing,
} from './definitions/block-definition';
export type {
  BlockSound,
  BlockState,
  Box,
  Label,
  Memories,
  Noise,
  RecipeRow,
  StateValue,
  Yield,
} from './definitions/common';
export type {
  Attack,
  CreatureDefinition,
  Habitat,
  ModelPart,
  Mount,
} from './definitions/creature-definition';
export type {
  BlockAccess,
  CellTraits,
  Choice,
  ContentsAccess,
  CreatureAccess,
  PartAccess,
  PlaceInfo,
  PlayerAccess,
  Point3,
  Talk,
  TreeShape,
  WorldAccess,
} from './definitions/access';
export type { Blow } from './definitions/hooks';
export type { EffectDefinition, Perks, Wearable } from './definitions/perks';
export type { ItemDefinition } from './definitions/item-definition';
export type { ModelCorner, Model, ModelTile, Quad, TileArea, TilePoint } from './definitions/model';
export { definePack } from './checks/define-pack';
export type {
  BlueprintDefinition,
  CollectionDefinition,
  GoalDefinition,
  Note,
  Pack,
  SourceDefinition,
} from './definitions/pack';
export type { PackArt } from './definitions/pack-art';
export type {
  ChestDefinition,
  OreDefinition,
  PlantDefinition,
  StructureDefinition,
} from './definitions/pack-land';
export type {
  LootEntry,
  PackPlaces,
  PieceDefinition,
  PieceSketch,
  PlaceRule,
} from './definitions/pack-places';
export { FIRST_INPUTS, SECOND_INPUTS } from './definitions/part-definition';
export type { Dial, PartDefinition, PartRule, Terminals } from './definitions/part-definition';
export {
  AXIS,
  FACING,
  flag,
  flipped,
  FLUID_LEVEL,
  HALF,
  HANGING,
  HINGE,
  joinedSides,
  JOINS,
  laid,
  LAYERS,
  mirrored,
  MOUNTING,
  OPEN,
  PART,
  POST,
  STAIR_SHAPE,
  turned,
} from './definitions/properties';
export type { Point, Sketch } from './definitions/sketch';
export { cube, door, gives, log, material, plant, steps } from './makers/block-makers';
export { food, item, NOT_HUNGRY } from './makers/item-makers';
export {
  box,
  card,
  cross,
  flipModel,
  layModel,
  mirrorModel,
  quad,
  shiftModel,
  turnModel,
  WHOLE_TILE,
} from './makers/model-makers';
export type { BoxFace, BoxFaces, QuadOptions } from './makers/model-makers';
export { family } from './makers/families/family';
export type { BlockFamily, BlockFields, BlockForm, Material } from './makers/families/family';
export { STEP_FORMS, STONE_FORMS, WOOD_FORMS } from './makers/families/form-sets';
export { DOOR, GATE, SHUTTER, TRAPDOOR } from './makers/families/hinged-forms';
export { BARS, FENCE, PANE, WALL } from './makers/families/joining-forms';
export { inkedIn, SIGN } from './makers/families/sign-form';
export {
  BEAM,
  CARPET,
  PILLAR,
  SLAB,
  SLIM_POST,
  STAIRS,
  TIMBER,
  UPRIGHT_SLAB,
} from './makers/families/solid-forms';
export { addBeams, addCourse, addRoof, addSides } from './makers/sketch-makers';
export type { Reach } from './makers/sketch-makers';
