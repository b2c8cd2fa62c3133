/** The commands that answer what a hook has asked of a player. */

import { tidyPetName } from '../../protocol/sign-text';
import { handlers, isAtHand } from './handler';

export const ANSWER_HANDLERS = handlers({
  choose: {
    allows: 'member',
    apply({ talk, choice }, context) {
      const { conversation } = context.player;
      return conversation.isAt(talk) && isAtHand(context, conversation.place) && conversation.choose(choice);
    },
  },
  nameCreature: {
    allows: 'member',
    apply({ creature: id, name }, { player, systems }) {
      const creature = systems.creatures.find(id);
      if (!creature || id !== player.conversation.naming) return false;
      player.conversation.naming = 0;
      creature.name = tidyPetName(name);
      systems.creatures.onNamed(creature.name, player.id);
      systems.world.touch(creature.cx, creature.cz);
      return true;
    },
  },
});
