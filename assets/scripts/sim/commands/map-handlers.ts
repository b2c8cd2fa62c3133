/** The commands that mark a player's own map. They change nothing in the world. */
import { handlers } from './handler';

export const MAP_HANDLERS = handlers({
  // Only the known fields are kept, since a command may carry others, and those must not reach a save.
  setPin: {
    allows: 'anyone',
    apply({ x, z, symbol }, { player }) {
      const isSet = player.exploration.setPin({ x, z, symbol });
      if (!isSet) player.events.showMessage('tooManyPins');
      return isSet;
    },
  },
  removePin: { allows: 'anyone', apply: ({ x, z }, { player }) => player.exploration.removePin(x, z) },
  setGuide: {
    allows: 'anyone',
    apply({ to }, { player }) {
      player.exploration.guide = to === null || to === 'home' ? to : { x: to.x, z: to.z };
    },
  },
});
