/** The soak itself, which main.ts bundles: seeded play goes on until its time is up or something is wrong. */
import { parseArgs } from 'node:util';
import { runTool } from '../paths';
import { Random } from './random';
import { RoomSoak } from './room-soak';
import type { Soak } from './soak';
import { SoloSoak } from './solo-soak';

const VISIT_SECONDS = 40;
const MOST_PLAYERS = 8;

function report({ frame, played, tally, megabytes }: Soak): void {
  console.log(`Played ${(played / 60).toFixed(1)} minutes in ${frame} frames.`);
  for (const line of tally.describe()) console.log(line);
  console.log(`MB after collection: ${megabytes.map((each) => each.toFixed(1)).join(' ') || 'not measured'}`);
}

runTool(async () => {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ options: { seed: text, hours: text, players: text } });
  const { seed = String(Date.now()), hours = '1', players = '1' } = values;
  if (!(Number(hours) > 0 && Number(hours) < Infinity))
    throw new Error(`--hours must be a number above 0, not "${hours}".`);
  if (!/^\d$/.test(players) || Number(players) < 1 || Number(players) > MOST_PLAYERS)
    throw new Error(`--players must be a whole number from 1 to ${MOST_PLAYERS}, not "${players}".`);
  console.log(`Soaking with seed ${seed}.`);
  // The game uses Math.random for the ids of worlds, and for a seed that is left blank.
  Math.random = new Random(`${seed} ids`).next;
  const options = { seed, seconds: Number(hours) * 3600, visit: VISIT_SECONDS, preset: 'wilds' } as const;
  const soak = players === '1' ? new SoloSoak(options) : new RoomSoak(options, Number(players));
  const fail = (error: unknown): never => {
    report(soak);
    console.error(error);
    const flags = `--seed ${JSON.stringify(seed)} --hours ${hours} --players ${players}`;
    console.error(`FAILED at frame ${soak.frame}. To replay: npm run soak -- ${flags}`);
    process.exit(1);
  };
  process.on('unhandledRejection', fail);
  await soak.play().catch(fail);
  report(soak);
});
