import type { Work } from '../../assets/scripts/core/work';
import type { SavedPlayer } from '../../assets/scripts/protocol/saved-data';
import { serverFault } from '../../assets/scripts/protocol/online/membership';
import { isDamage } from '../../assets/scripts/storage/faults';
import { seal, unseal } from '../../assets/scripts/storage/record';
import { ChunkCodec } from '../../assets/scripts/storage/worlds/chunk-codec';
import type { WorldState } from '../../assets/scripts/storage/worlds/world-state';
import type { TextPolicy } from '../accounts/text-policy';
import type { AccountRow } from '../database/tables';
import { runBetweenSteps } from '../support/async';
import { digestOf, type ScreenedState } from '../world/sign-screening';
import type { ChunkRow } from '../world/world-store';

/** The checks that one download may make, and how many of them at once. The next download goes on from there. */
const MOST_CHECKS = 400;
const CHECKS_AT_ONCE = 8;
/** Verdicts that are remembered, of all worlds together. */
const MOST_VERDICTS = 50000;

/** All that players have written in one chunk. */
type Texts = readonly string[];

/** Blanks the signs and the creatures' names in a world that is downloaded, unless their words have passed the check. */
export class DownloadScreening {
  /** By digest, the oldest first. */
  private readonly verdicts = new Map<string, boolean>();

  constructor(private readonly policy: TextPolicy) {}

  /** An owner may rely on their copy, so it fails as `busy` rather than lose words that have no verdict yet. */
  async screen(
    chunks: readonly ChunkRow[],
    state: WorldState & ScreenedState,
    owner: AccountRow,
    downloader: AccountRow,
  ): Promise<ChunkRow[]> {
    const codec = new ChunkCodec(state.height);
    const written = await runBetweenSteps(readTexts(codec, chunks));
    const passed = new Set(state.passedTexts);
    const verdictOn = (text: string): boolean | undefined =>
      passed.has(digestOf(text)) || this.verdicts.get(digestOf(text));
    const unchecked = await runBetweenSteps(listUnchecked(written.values(), verdictOn));
    const isChecked = await this.check(unchecked, [downloader.openid, owner.openid]);
    if (!isChecked && downloader.id === owner.id) throw serverFault('busy');
    return runBetweenSteps(keepPassed(codec, chunks, written, verdictOn));
  }

  /** False if any is left without a verdict. */
  private async check(texts: readonly string[], openids: readonly (string | null)[]): Promise<boolean> {
    const { verdicts, policy } = this;
    const checkOne = async (text: string): Promise<boolean> => {
      const passes = await policy.passes(openids, text).catch(() => null);
      if (passes !== null) verdicts.set(digestOf(text), passes);
      if (verdicts.size > MOST_VERDICTS) verdicts.delete(verdicts.keys().next().value as string);
      return passes !== null;
    };
    for (let first = 0; first < Math.min(texts.length, MOST_CHECKS); first += CHECKS_AT_ONCE) {
      const answered = await Promise.all(texts.slice(first, first + CHECKS_AT_ONCE).map(checkOne));
      if (answered.includes(false)) return false;
    }
    return texts.length <= MOST_CHECKS;
  }
}

/** For the chunks that have any. A damaged one has none, since no game can read them either. */
function* readTexts(codec: ChunkCodec, chunks: readonly ChunkRow[]): Work<Map<ChunkRow, Texts>> {
  const written = new Map<ChunkRow, Texts>();
  for (const chunk of chunks) {
    try {
      const { texts = [], creatures } = codec.readContents(yield* unseal('chunk', chunk.record));
      const all = [...texts.map(([, text]) => text), ...creatures.flatMap(({ name }) => name || [])];
      if (all.length > 0) written.set(chunk, all);
    } catch (error) {
      if (!isDamage(error)) throw error;
    }
    yield;
  }
  return written;
}

function* listUnchecked(
  written: Iterable<Texts>,
  verdictOn: (text: string) => boolean | undefined,
): Work<string[]> {
  const unchecked = new Set<string>();
  for (const texts of written) {
    for (const text of texts) if (verdictOn(text) === undefined) unchecked.add(text);
    yield;
  }
  return [...unchecked];
}

function* keepPassed(
  codec: ChunkCodec,
  chunks: readonly ChunkRow[],
  written: ReadonlyMap<ChunkRow, Texts>,
  verdictOn: (text: string) => boolean | undefined,
): Work<ChunkRow[]> {
  const screened: ChunkRow[] = [];
  for (const chunk of chunks) {
    let { record } = chunk;
    if (written.get(chunk)?.some((text) => !verdictOn(text))) {
      const content = yield* unseal('chunk', record);
      const contents = codec.readContents(content);
      const texts = contents.texts?.filter(([, text]) => verdictOn(text));
      const creatures = contents.creatures.map((each) =>
        each.name && !verdictOn(each.name) ? { ...each, name: undefined } : each,
      );
      record = yield* seal('chunk', codec.replaceContents(content, { ...contents, texts, creatures }));
    }
    screened.push({ ...chunk, record });
    yield;
  }
  return screened;
}

/** A pack may show a player what they remember, such as an errand, and an upload can put any words there. */
export function withoutTextMemories(player: SavedPlayer): SavedPlayer {
  const kept = Object.entries(player.memory ?? {}).filter(([, value]) => typeof value !== 'string');
  return { ...player, memory: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}
