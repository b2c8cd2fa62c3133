import { finish } from '../../core/finish';
import { setTileColors } from '../../registry/tiles';
import { CellMeshes, NO_MESH } from '../../render/meshing/models/cell-mesh';
import { Chunk } from '../../voxel/chunk';
import { SectionPool } from '../../voxel/sections';
import { addListedBlocks } from './block-list';
import { JobContext } from './job-context';
import {
  chunksToMesh,
  readBytes,
  readCellMeshes,
  readHeader,
  readSetup,
  readTileOrder,
  type WorkerSetup,
  writeBytes,
  writeChunks,
  writeMesh,
  writeMissing,
  writeTile,
} from './messages';
import { probe } from './probe';

/** The worker's side. It remembers only what it is told of the world, so nothing is lost if the system kills it. */
export class JobServer {
  private context: JobContext | null = null;
  private area: Chunk[] = [];
  /** The worker has none of the packs' functions, so it must ask for the mesh of each cell that it meets. */
  private readonly missing = new Set<number>();
  private readonly cellMeshes = new CellMeshes((cell) => {
    this.missing.add(cell);
    return NO_MESH;
  });

  answer(request: ArrayBuffer): ArrayBuffer {
    const header = readHeader(request);
    if (header.kind === 'start' || header.kind === 'blocks') {
      const setup = readSetup(request);
      setTileColors(setup.tileColors);
      addListedBlocks(setup.blocks);
      return writeBytes(header, header.kind === 'start' ? this.start(setup) : new Uint8Array(0));
    }
    if (header.kind === 'meshes') {
      readCellMeshes(request, this.cellMeshes.known);
      return writeBytes(header, new Uint8Array(0));
    }
    if (!this.context) throw new Error('The worker was given a job before its world.');

    const body = readBytes(request);
    if (header.kind === 'far')
      return writeBytes(header, finish(this.context.far.run(header.cx, header.cz, body)));
    if (header.kind === 'horizon')
      return writeTile(
        header,
        finish(this.context.tileBuilder.build(readTileOrder(header.cx, header.cz, body))),
      );
    const middle = this.area[4];
    middle.clear();
    middle.cx = header.cx;
    middle.cz = header.cz;
    if (header.kind === 'load') {
      finish(this.context.load(middle, body.length > 0 ? body : null));
      return writeChunks(header, [middle]);
    }
    chunksToMesh(this.area, header.kind).reduce((offset, chunk) => chunk.unpack(body, offset), 0);
    this.missing.clear();
    const mesh = finish(
      this.context.mesher.meshColumn(
        this.area,
        header.kind === 'simple' ? 'simple' : 'detailed',
        header.floor,
      ),
    );
    return this.missing.size > 0 ? writeMissing(header, Array.from(this.missing)) : writeMesh(header, mesh);
  }

  /** Gives the probe, by which the game tells whether this worker can be trusted. */
  private start({ spec, landCells }: WorkerSetup): Uint8Array {
    const pool = new SectionPool();
    this.area = Array.from({ length: 9 }, () => new Chunk(pool, spec.height));
    this.context = new JobContext(spec, landCells, this.cellMeshes);
    return finish(probe(this.context));
  }
}
