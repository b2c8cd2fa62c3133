import { RunLog } from '../../assets/bundles/online/courses/rules/run-log';

export const WALK = { forward: 64, right: 0, buttons: 0, pitch: 0, yaw: 0 };

/** Each leg is a number of steps, and how its command differs from walking towards −z. */
export const commandsOf = (...legs) =>
  legs.flatMap(([steps, changes = {}]) => Array(steps).fill({ ...WALK, ...changes }));

export function logOf(commands) {
  const log = new RunLog();
  for (const command of commands) log.add(command);
  return log.bytes;
}

/** On flat land: a start at the origin, a wide checkpoint, a shut door in a wall, and a finish 16 blocks along −z. */
export function buildCourse(game) {
  game.teleport(0.5, 64, 0.5);
  game.setBlock(0, 64, 0, 'course_start', { facing: '-z' });
  for (const x of [-1, 0, 1]) game.setBlock(x, 64, -5, 'course_checkpoint');
  for (const x of [-1, 1]) for (const y of [64, 65]) game.setBlock(x, y, -10, 'bricks');
  game.setBlock(0, 64, -10, 'door');
  game.setBlock(0, 64, -16, 'course_finish');
}
