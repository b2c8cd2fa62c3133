import type { Status } from '../wire/server-messages';
import { SWITCHES } from '../../../scripts/protocol/world-rules';
import type { Player } from '../../../scripts/sim/players/player';
import { reportInjury } from '../../../scripts/sim/players/vitals';
import type { Simulation } from '../../../scripts/sim/simulation';
import { given } from '../../../scripts/client/options';

type RoomStatus = Partial<Pick<Status, 'canUndo' | 'canRedo' | 'editing' | 'isDabbing' | 'isPaused'>>;

/** Brings a replica and its player up to date with what the room says of them. Gives the fields that it has no place for. */
export function applyOwnStatus(simulation: Simulation, player: Player, status: Partial<Status>): RoomStatus {
  const { health, food, breath, harm, bed, keepsakes, goals, found, pins, guide, rules, mode } = status;
  const { effects, seen, memory, canUndo, canRedo, editing, isDabbing, isPaused } = status;
  const { vitals, respawn } = player;
  const { observer, events, environment } = simulation.systems;
  const before = vitals.health;
  Object.assign(vitals, given({ health, food, breath }));
  if (harm) Object.assign(vitals, { lastHarm: harm, sinceHurt: 0 });
  const injury = { player: player.id, cause: vitals.lastHarm, health: vitals.health };
  reportInjury(observer, { ...injury, damage: before - vitals.health });
  if (bed !== undefined) respawn.bed = bed;
  if (keepsakes) respawn.keepsakes = keepsakes;
  if (goals) player.goals.restore(goals);
  if (effects) player.gear.effects = effects;
  if (seen) player.discoveries.seen = seen;
  if (memory) player.memory.restore(memory);
  const { exploration } = player;
  if (found) exploration.found = found;
  if (pins) exploration.pins = pins;
  if (guide !== undefined) exploration.guide = guide;
  const hasSwitched = rules && SWITCHES.some((name) => rules[name] !== environment.rules[name]);
  Object.assign(environment.rules, rules);
  if (hasSwitched) events.emit({ type: 'worldSwitched' });
  if (mode) simulation.setMode(mode);
  return given({ canUndo, canRedo, editing, isDabbing, isPaused });
}
