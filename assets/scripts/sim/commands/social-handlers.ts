/** The commands by which players signal to each other and meet. They change nothing in the world. */
import { COURSE_BOUNDS } from '../../protocol/course';
import type { SocialEvent, SocialRefusal } from '../../protocol/social';
import { distanceBetween } from '../../voxel/coordinates';
import { findPlayer } from '../players/avatar';
import { type CommandContext, handlers } from './handler';

function refuse({ player }: CommandContext, refusal: SocialRefusal): false {
  player.events.showMessage(refusal);
  return false;
}

function signal(context: CommandContext, event: SocialEvent): boolean {
  const { systems, player, simulation } = context;
  if (!player.social.trySignal(simulation.steps)) return refuse(context, 'tooOften');
  systems.events.emit(event);
  return true;
}

export const SOCIAL_HANDLERS = handlers({
  wave: {
    allows: 'anyone',
    apply: (_, context) => signal(context, { type: 'waved', player: context.player.id }),
  },
  say: {
    allows: 'anyone',
    apply: ({ phrase }, context) => signal(context, { type: 'said', player: context.player.id, phrase }),
  },
  point: {
    allows: 'anyone',
    // Only the three numbers are passed on, since a command may carry other fields, and those must not reach anybody.
    apply: ({ at: { x, y, z } }, context) =>
      signal(context, { type: 'pointed', player: context.player.id, at: { x, y, z } }),
  },
  standAt: {
    allows: 'anyone',
    apply({ at }, { systems, player: { movement } }) {
      const start = systems.environment.course?.start;
      if (!start || distanceBetween(start, at) > 2 * COURSE_BOUNDS)
        throw new Error(`A racer stands within ${2 * COURSE_BOUNDS} blocks of a shown course's start.`);
      movement.teleport(at.x, at.y, at.z);
      movement.flying = false;
    },
  },
  goTo: {
    allows: 'anyone',
    apply({ player: id }, context) {
      const { systems, player, simulation } = context;
      const { mode } = systems.environment;
      const friend = findPlayer(systems.players, id);
      if (!friend || friend === player) return refuse(context, 'friendGone');
      if (player.vitals.health === 0) return refuse(context, 'notWhileDead');
      if (friend.vitals.health === 0) return refuse(context, 'friendDead');
      if (!player.social.tryTravel(simulation.steps, mode))
        return refuse(context, mode === 'survival' ? 'travelWait' : 'tooOften');
      const { body, yaw, pitch, flying } = friend.movement;
      player.arrival.placeBeside({ x: body.x, y: body.y, z: body.z, yaw, pitch, flying });
      player.events.playSound('chime');
      return true;
    },
  },
});
