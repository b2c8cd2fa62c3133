import { TileBuilder } from '../../render/horizon/tile-builder';
import type { CellMeshes } from '../../render/meshing/models/cell-mesh';
import { ColumnMesher } from '../../render/meshing/column-mesher';
import type { Chunk } from '../../voxel/chunk';
import { ColumnLighter } from '../../voxel/light/column-light';
import type { LandCells } from '../../worldgen/features/land-cells';
import { createGenerator } from '../../worldgen/generator';
import type { TerrainGenerator } from '../../worldgen/terrain-generator';
import type { WorldSpec } from '../../worldgen/world-spec';
import { FarWorker } from '../far/far-jobs';

/** What jobs work with. The main thread and the worker each have one, which serves one job at a time. */
export class JobContext {
  readonly generator: TerrainGenerator;
  readonly tileBuilder: TileBuilder;
  readonly mesher: ColumnMesher;
  readonly far: FarWorker;
  private readonly lighter: ColumnLighter;

  /** `landCells` are needed if the spec has land tables. */
  constructor(
    readonly spec: WorldSpec,
    readonly landCells: LandCells = {},
    cellMeshes?: CellMeshes,
  ) {
    this.mesher = new ColumnMesher(cellMeshes);
    this.generator = createGenerator(spec, landCells);
    this.far = new FarWorker(this.generator, landCells, spec.height);
    this.lighter = new ColumnLighter(spec.height);
    this.tileBuilder = new TileBuilder(this.generator.landscape);
  }

  *load(chunk: Chunk, edited: Uint8Array | null): Generator<void, void> {
    if (edited) chunk.unpack(edited, 0);
    else yield* this.generator.generate(chunk);
    yield* this.lighter.run(chunk);
  }
}
