/** The flight, which is the same on every device. Reports can be compared only while all of this stays as it is. */
import type { Spot } from '../../scripts/storage/blueprints/link';
import type { Draft } from '../../scripts/ui/screens/context';
import { DEFAULT_VIEW_ANGLE, type Settings } from '../../scripts/ui/settings';

export const FLIGHT_MS = 30000;

/** It goes west at the speed of creative flight, sinking, and ends at a village. */
const START = { x: -30, y: 92, z: 520.5 };
const END = { x: -360, y: 70 };
const WEST = 90;
/** On the way it looks this many degrees to the left, and then as far to the right. */
const GLANCE = 40;

export function spotAt(ms: number): Spot {
  const share = Math.min(1, ms / FLIGHT_MS);
  return {
    x: START.x + (END.x - START.x) * share,
    y: START.y + (END.y - START.y) * share,
    z: START.z,
    yaw: WEST + GLANCE * Math.sin(2 * Math.PI * share),
    pitch: -14,
    hour: 10,
  };
}

export const TEST_WORLD: Draft = {
  name: 'Device test',
  seed: '7',
  preset: 'wilds',
  mode: 'creative',
  // The day is so long that the sun stands still.
  rules: { chosenWeather: 'clear', dayLength: 1e9 },
  visit: { id: 'deviceTest', spot: spotAt(0) },
};

/** These replace the player's during the flight, and are never stored. */
export const TEST_SETTINGS: Partial<Settings> = {
  quality: 'mid',
  batterySaver: false,
  viewAngle: DEFAULT_VIEW_ANGLE,
  cameraBob: false,
  thirdPerson: false,
};
