import {
  type BlockState,
  type CreatureAccess,
  type CreatureDefinition,
  flag,
  type ModelPart,
  type PlayerAccess,
} from '../../../scripts/registry/pack-api';
import { heartOver, lyingDown, saddleAt, scaled } from '../modelling/anatomy';
import { type Animal, FULL_TRUST, isTame } from './animal-kind';
import { feed, tapAnimal } from './care';
import { updateAnimal } from './habits';

const YOUNG_SIZE = 0.6;

const isArmed = ({ held }: PlayerAccess): boolean => /_(sword|axe)$/.test(held);

function modelOf({ draw, collar, mount }: Animal, state: BlockState): ModelPart[] {
  const parts = draw(Number(state.coat));
  if (isTame(state) || state.order === 'led')
    parts.push({ box: collar, skin: state.order === 'led' ? 'horn' : 'red_cord' });
  if (state.saddled && mount) parts.push(...saddleAt(parts[0].box));
  const posed = scaled(state.order === 'stay' ? lyingDown(parts) : parts, state.young ? YOUNG_SIZE : 1);
  return state.fond ? posed.concat(heartOver(posed)) : posed;
}

export function defineAnimal(animal: Animal): CreatureDefinition {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- These are taken out, since a definition has no such fields.
  const { foods, craving, isGame, guards, gift, coats = 1, draw, collar, ...fields } = animal;
  const isFood = ({ held }: PlayerAccess): boolean => foods.includes(held);
  const isPrey = ({ state }: CreatureAccess): boolean =>
    isGame === true && state.trust === 0 && state.order !== 'led';
  return {
    ...fields,
    temper: 'shy',
    about: craving,
    states: [
      { name: 'coat', values: Array.from({ length: coats }, (_, coat) => coat) },
      { name: 'trust', values: [0, 1, 2, FULL_TRUST] },
      { name: 'order', values: ['roam', 'follow', 'stay', 'led'] },
      flag('young'),
      flag('fond'),
      flag('saddled'),
    ],
    model: draw(0),
    modelIn: (state) => modelOf(animal, state),
    onSpawn: (creature) => creature.setState({ coat: Math.floor(creature.world.random() * coats) }),
    onUse(player, _, creature) {
      if (isPrey(creature) && (isArmed(player) || player.held === 'bow')) return false;
      if (isFood(player)) feed(creature, player, animal);
      else tapAnimal(creature, player, animal);
    },
    canStrike(creature, player) {
      // A finger that rests too long must not turn a meal into a blow.
      if (isFood(player)) feed(creature, player, animal);
      return isPrey(creature) && !isFood(player) && player.held !== 'lead';
    },
    // Lava is all that can harm one that somebody has fed.
    onStruck: (creature, { damage }) => (creature.state.trust === 0 ? damage : 0),
    onUpdate: (creature) => updateAnimal(creature, animal),
    onDeath({ world, x, y, z, state }) {
      if (state.order === 'led') world.drop(x, y + 0.5, z, 'lead');
      if (state.saddled) world.drop(x, y + 0.5, z, 'saddle');
    },
  };
}
