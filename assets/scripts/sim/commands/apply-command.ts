import type { Callback } from '../../core/work';
import type { Command, CommandType, Outcome } from '../../protocol/commands';
import { VISITING } from '../players/avatar';
import { ANSWER_HANDLERS } from './answer-handlers';
import { BODY_HANDLERS } from './body-handlers';
import { BUILDING_HANDLERS } from './building-handlers';
import { checkCreative, type CommandContext, type Handler, type Handlers } from './handler';
import { ITEM_HANDLERS } from './item-handlers';
import { MAP_HANDLERS } from './map-handlers';
import { OPERATOR_HANDLERS } from './operator-handlers';
import { SOCIAL_HANDLERS } from './social-handlers';
import { TOOL_HANDLERS } from './tool-handlers';

/** The compiler refuses this table until every type of command has a handler. */
const HANDLERS: Handlers<CommandType> = {
  ...BODY_HANDLERS,
  ...ITEM_HANDLERS,
  ...ANSWER_HANDLERS,
  ...BUILDING_HANDLERS,
  ...TOOL_HANDLERS,
  ...SOCIAL_HANDLERS,
  ...MAP_HANDLERS,
  ...OPERATOR_HANDLERS,
};

/** In a room, the building operations that one player may have running or waiting. */
export const MOST_WAITING_OPERATIONS = 64;

export function checkPermission(type: CommandType, context: CommandContext): void {
  const { allows } = HANDLERS[type];
  const { role } = context.player;
  if (allows === 'anyone') return;
  if (role === 'visitor') throw VISITING;
  if (allows === 'owner' && role !== 'owner')
    throw new Error(`Only the owner may use the command "${type}".`);
  if (allows === 'creative' || (allows === 'builder' && role !== 'owner'))
    checkCreative(context, `The command "${type}"`);
}

function checkQueue({ systems, player }: CommandContext): void {
  if (systems.environment.room !== null && player.editor.length >= MOST_WAITING_OPERATIONS)
    throw new RangeError(`At most ${MOST_WAITING_OPERATIONS} building operations may be waiting.`);
}

/** For a command that has passed `checkCommand`. With no `reply`, a refusal goes to the world's error guard. */
export function applyCommand(command: Command, context: CommandContext, reply?: Callback<Outcome>): void {
  const { systems, player } = context;
  const handler = HANDLERS[command.type] as Handler<CommandType>;
  let outcome: Outcome;
  try {
    checkPermission(command.type, context);
    systems.world.origin.set(player.id, 'hand');
    if ('begin' in handler) {
      checkQueue(context);
      return handler.begin(command, context, reply);
    }
    outcome = handler.apply(command, context);
  } catch (thrown) {
    if (thrown === VISITING) player.events.showMessage('visiting');
    if (reply) reply(thrown as Error);
    else if (thrown !== VISITING) systems.guard.caught(command.type, thrown);
    return;
  }
  reply?.(null, outcome);
}
