import type { FarModel } from '../../worldgen/far/far-model';

export interface ChunkModel {
  readonly cx: number;
  readonly cz: number;
  readonly model: FarModel;
}

/** A changed chunk whose far model is to be made. */
export interface SurveyOrder {
  readonly cx: number;
  readonly cz: number;
  /** As `Chunk.pack` writes it. */
  readonly packed: Uint8Array;
}

/** What a supply needs of the far view. */
export interface FarListener {
  /** Hears of the model of a changed chunk in an open region, and of each that replaces it. */
  modelArrived(chunk: ChunkModel): void;
  /** Blocks from the player to a chunk, or 0 if it is drawn as blocks. */
  distanceTo(cx: number, cz: number): number;
}

/** Where the far models of changed chunks come from: this device when playing alone, and otherwise the room. */
export interface FarSupply {
  listener: FarListener | null;
  /** A region is a square of 16×16 chunks. */
  open(rx: number, rz: number): void;
  close(rx: number, rz: number): void;
  update(elapsedMs: number): void;
  /** Does a slice of work. False if there is none to do now. If `isSettling`, nothing is put off. */
  step(isSettling: boolean): boolean;
  /** Resolves when the reading or writing in hand is done. Null if there is none. */
  finish(): Promise<void> | null;
  /** A room makes its own models, and has neither of these. Each order that is taken must be answered. */
  takeSurvey?(): SurveyOrder | null;
  surveyed?(chunk: ChunkModel): void;
  /** Whether a tile still waits for models that the cache lacked when its region was opened. */
  isFilling?(tx: number, tz: number): boolean;
}
