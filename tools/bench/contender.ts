/** Runs one measurement and prints its figures. Each gets a process of its own, as they skew one another. */
import '../../hosts/node/all-bundles';
import { farArrival, farLikeness, farViews } from './far/measurements';
import { runMeasurement } from './measure';
import { fillAndUndo } from './measurements/building';
import { playCampaign } from './measurements/campaign';
import { runBareSign, runCircuits, stepCost } from './measurements/circuits';
import { runFrames } from './measurements/frames';
import { generateOurs, generatePerVoxel, generateWildsPerVoxel } from './measurements/generation';
import { meshJobs, meshNoa, meshOurs } from './measurements/meshing';
import { queryOurs, queryPeer } from './measurements/queries';
import { openAndSave } from './measurements/saves';
import { skylineError } from './measurements/skyline';
import { surveySpawns } from './measurements/spawns';
import { surveyPlaces } from './places/measurements';
import { townFrames, townMemory, townViews } from './town/measurements';
import { gardenViews, packViews, surveyViews } from './measurements/views';
import { editCost, lanternFrames, standStill, steadyGarbage } from './measurements/whole-game';
import {
  buildTogether,
  joinBuiltWorld,
  phoneAmongBuilders,
  phoneFrames,
  watchWalker,
} from './online/playing';
import { carryPlayers, failOver, serverMemory } from './online/serving';

const MEASUREMENTS = {
  meshOurs,
  meshJobs,
  meshNoa,
  generateOurs,
  generatePerVoxel,
  generateWildsPerVoxel,
  surveySpawns,
  surveyPlaces,
  playCampaign,
  queryOurs,
  queryPeer,
  runFrames,
  standStill,
  steadyGarbage,
  surveyViews,
  packViews,
  skylineError,
  gardenViews,
  farLikeness,
  farViews,
  farArrival,
  townFrames,
  townViews,
  townMemory,
  editCost,
  lanternFrames,
  runBareSign,
  runCircuits,
  stepCost,
  fillAndUndo,
  openAndSave,
  buildTogether,
  watchWalker,
  joinBuiltWorld,
  phoneAmongBuilders,
  phoneFrames,
  carryPlayers,
  serverMemory,
  failOver,
};

export type Measurements = typeof MEASUREMENTS;

runMeasurement(MEASUREMENTS);
