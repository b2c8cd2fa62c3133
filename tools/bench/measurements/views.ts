/** What is drawn, over views from the ground and the air. */
import alea from 'alea';
import { ORIGIN, SEED } from '../../../assets/bundles/garden/garden-world';
import type { Session } from '../../../assets/scripts/client/session';
import type { Tier } from '../../../assets/scripts/ui/settings';
import type { Preset } from '../../../assets/scripts/worldgen/world-spec';
import { FolderStore } from '../../../hosts/node/folder-store';
import { median, type Figures } from '../measure';
import { createSession, findForest, findSummit, findVillage, FRAME_MS, hoverAt, type Spot } from '../scenes';
import { BENCH_SEED, loadPacks } from '../voxels';

const SEEDS = [BENCH_SEED, '1', '2', '3'];

/** `tour` is the spawn, the thickest forest near it, the land 200 blocks ahead, and a random place on land. */
export type Places = 'tour' | 'village' | 'summit';

function findPlaces(session: Session, seed: string, which: Places): Spot[] {
  const random = alea(seed);
  const [x, z] = [session.game.player.movement.body.x, session.game.player.movement.body.z].map(Math.floor);
  if (which !== 'tour') return [(which === 'village' ? findVillage : findSummit)(session, x, z)];
  const places = [{ x, z }, findForest(session, x, z), { x, z: z - 200 }];
  while (places.length < 4) {
    const place = { x: Math.floor(random() * 8000), z: Math.floor(random() * 8000) };
    if ((session.clientWorld.landscape?.groundAt(place.x, place.z) ?? 0) > 44) places.push(place);
  }
  return places;
}

/** Visits the places in each of four seeds. */
export async function forEachPlace(
  preset: Preset,
  tier: Tier,
  which: Places,
  visit: (session: Session, x: number, z: number) => Promise<void>,
): Promise<void> {
  for (const seed of SEEDS) {
    const session = createSession(false, tier, seed, undefined, undefined, preset);
    for (const { x, z } of findPlaces(session, seed, which)) await visit(session, x, z);
    session.close();
  }
}

/** `radius` is how many columns away blocks are drawn. */
type Stats = ReturnType<Session['stats']> & { readonly radius: number };

/** What is drawn from one place: four ways from the ground and four from the air, two of them steeply down. */
export async function lookAround(session: Session, x: number, z: number): Promise<Stats[]> {
  const views: Stats[] = [];
  for (let view = 0; view < 8; view++) {
    if (view % 4 === 0) await hoverAt(session, x, z, view < 4 ? 0 : 40);
    session.game.player.movement.look(view * 90 + 20, view < 4 ? -5 : -30 - (view & 1) * 35);
    // Which meshes are wanted depends on the height.
    await session.settle();
    session.advance(FRAME_MS);
    views.push({ ...session.stats(), radius: session.clientWorld.streamer.radius });
  }
  return views;
}

export function summariseViews(views: readonly Stats[]): Figures {
  const draws = views.map((view) => view.drawCalls);
  const triangles = views.map((view) => view.triangles);
  const horizon = views.map((view) => view.horizonTriangles);
  return {
    medianDraws: median(draws),
    worstDraws: Math.max(...draws),
    medianTriangles: median(triangles),
    worstTriangles: Math.max(...triangles),
    medianHorizon: median(horizon),
    worstHorizon: Math.max(...horizon),
    shortestRadius: Math.min(...views.map((view) => view.radius)),
  };
}

export async function surveyViews(
  preset: Preset,
  tier: Tier,
  which: Places,
  merging: boolean,
  culling: boolean,
): Promise<Figures> {
  const views: Stats[] = [];
  await forEachPlace(preset, tier, which, async (session, x, z) => {
    const { streamer } = session.clientWorld;
    if (!merging) streamer.setRadius(streamer.radius, Infinity);
    session.renderer.chunks.tunables.occlusionCulling = culling;
    views.push(...(await lookAround(session, x, z)));
  });
  return summariseViews(views);
}

/** Looks around at the spawn and in a forest of the benchmark's own world, with or without the example pack. */
export async function packViews(withExample: boolean): Promise<Figures> {
  const session = createSession(false, 'mid', BENCH_SEED, undefined, await loadPacks(withExample));
  const views: Stats[] = [];
  for (const { x, z } of [{ x: 0, z: 0 }, findForest(session, 0, 0)])
    views.push(...(await lookAround(session, x, z)));
  session.close();
  return summariseViews(views);
}

/** In the example garden, saved in `folder`: from outside its gate, its terrace, its bridge and its court. */
export async function gardenViews(folder: string, tier: Tier): Promise<Figures> {
  const session = createSession(false, tier, SEED, new FolderStore(folder));
  await session.settle();
  const views: Stats[] = [];
  for (const z of [27, 11, -2, -18]) views.push(...(await lookAround(session, ORIGIN.x, ORIGIN.z + z)));
  session.close();
  return summariseViews(views);
}
