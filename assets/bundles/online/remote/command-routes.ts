import type { Command, CommandType } from '../../../scripts/protocol/commands';

/**
 * Where a command goes in a shared world.
 * - `local` stays on the client. The building tools work there, and send the room only what they build. The controls
 *   are sent as actions of their own, just before whatever depends on them.
 * - `predicted` is applied at once and sent too. If the room then does otherwise, the result is put right.
 * - `remote` is only sent.
 */
export type Route = 'local' | 'predicted' | 'remote';

const ROUTES: Readonly<Partial<Record<CommandType, Route>>> = {
  input: 'local',
  look: 'local',
  chooseTool: 'local',
  useTool: 'local',
  adjustTool: 'local',
  holdBlueprint: 'local',
  holdRelief: 'local',
  readSelection: 'local',
  fly: 'predicted',
  configure: 'predicted',
  select: 'predicted',
  moveStack: 'predicted',
  splitStack: 'predicted',
  throwStack: 'predicted',
  craft: 'predicted',
  trade: 'predicted',
  takeFromPalette: 'predicted',
  adjustPart: 'predicted',
  placeBlock: 'predicted',
  setPlan: 'predicted',
  setMirror: 'predicted',
  setBlock: 'predicted',
  teleport: 'predicted',
  give: 'predicted',
  setTime: 'predicted',
  setWeather: 'predicted',
};

/** A command that is not listed is `remote`, which is always right, and only slower to show. */
export function routeOf(command: Command): Route {
  // Somebody else may be using the same container, so only the room can tell what happens there.
  if (command.type === 'moveStack' && (command.from.at || command.to.at)) return 'remote';
  if (command.type === 'sortStacks' && !command.at) return 'predicted';
  return ROUTES[command.type] ?? 'remote';
}
