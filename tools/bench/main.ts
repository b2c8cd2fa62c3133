/** Prints the benchmark as Markdown tables. docs/performance.md gives the method and the last results. */
import { cpus } from 'node:os';
import '../../hosts/node/all-bundles';
import { runTool } from '../paths';
import { prepareContenders } from './runner';
import { building, circuits, edits, light } from './sections/changes';
import { skyline, views } from './sections/drawing';
import { endurance, engine, gpu } from './sections/engine';
import { far } from './sections/far';
import { network, server } from './sections/online';
import { packs } from './sections/packs';
import { generation, meshing, queries } from './sections/parts';
import { frames, hosts, memory, saves, start, still } from './sections/running';
import { campaign, places, spawns } from './sections/wilds';
import { garden, town } from './sections/builds';

const SECTIONS = new Map<string, () => void | Promise<void>>(
  Object.entries({
    engine,
    endurance,
    gpu,
    meshing,
    generation,
    spawns,
    places,
    campaign,
    queries,
    frames,
    still,
    start,
    views,
    skyline,
    edits,
    light,
    circuits,
    building,
    town,
    garden,
    far,
    saves,
    memory,
    packs,
    hosts,
    network,
    server,
  }),
);

runTool(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : [...SECTIONS.keys()];
  const unknown = names.find((name) => !SECTIONS.has(name));
  if (unknown)
    throw new Error(`There is no benchmark "${unknown}". Choose among ${[...SECTIONS.keys()].join(', ')}.`);
  await prepareContenders();
  console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
  for (const name of names) await SECTIONS.get(name)?.();
});
