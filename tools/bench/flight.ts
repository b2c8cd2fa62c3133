/** It imports only types, since it also runs beside the engine's own copy of the game. */
import type { Session } from '../../assets/scripts/client/session';
import type { Spot } from './scenes';

/** What is done in each frame, and timed with it. */
export type Script = (frame: number) => void;

/** Degrees a frame by which a flight bends, so that borders are crossed on both axes. */
export const CURVE = 0.05;

/**
 * Flies a gentle curve at full speed, `clearance` blocks over the highest ground near by. The course is laid out
 * beforehand, since free flight would end against a mountain. The view turns `turn` degrees a frame more than it does.
 */
export function planFlight(
  session: Session,
  from: Spot,
  frames: number,
  clearance: number,
  turn: number,
): Script {
  const { movement } = session.game.player;
  const stride = session.game.simulation.environment.rules.flySpeed / 60;
  let { x, z } = from;
  const course = Array.from({ length: frames }, (_, frame) => {
    const yaw = (frame * CURVE * Math.PI) / 180;
    [x, z] = [x - Math.sin(yaw) * stride, z - Math.cos(yaw) * stride];
    return { x, z, ground: session.clientWorld.landscape?.groundAt(x, z) ?? 0 };
  });
  const heights = course.map(
    (_, frame) =>
      clearance + Math.max(...course.slice(Math.max(0, frame - 60), frame + 60).map(({ ground }) => ground)),
  );
  movement.flying = true;
  return (frame) => {
    movement.teleport(course[frame].x, heights[frame], course[frame].z);
    movement.look(frame * (CURVE + turn), -25);
  };
}

/** The same, once the land at its start has loaded. */
export async function flyOverLand(...plan: Parameters<typeof planFlight>): Promise<Script> {
  const script = planFlight(...plan);
  script(0);
  await plan[0].settle();
  return script;
}
