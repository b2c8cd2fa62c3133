/** Runs one measurement and prints its figures. Each gets a process of its own, as they skew one another. */
import './measure';
import { fillAndUndo } from './building';
import { runBareSign, runCircuits, stepCost } from './circuits';
import { runFrames } from './frames';
import { generateOurs, generatePerVoxel } from './generation';
import { meshJobs, meshNoa, meshOurs } from './meshing';
import { queryOurs, queryPeer } from './queries';
import { openAndSave } from './saves';
import { skylineError } from './skyline';
import { surveyViews } from './views';
import { coldStart, lanternFrames, editCost, steadyGarbage, twoLaps } from './whole-game';

const MEASUREMENTS = {
  meshOurs,
  meshJobs,
  meshNoa,
  generateOurs,
  generatePerVoxel,
  queryOurs,
  queryPeer,
  runFrames,
  coldStart,
  twoLaps,
  steadyGarbage,
  surveyViews,
  skylineError,
  editCost,
  lanternFrames,
  runBareSign,
  runCircuits,
  stepCost,
  fillAndUndo,
  openAndSave,
};

export type Measurements = typeof MEASUREMENTS;

const [name, ...args] = JSON.parse(process.argv[2]) as [keyof Measurements, ...never[]];
const measurement: (...args: never[]) => unknown = MEASUREMENTS[name];
void Promise.resolve(measurement(...args)).then((figures) => console.log(JSON.stringify(figures)));
