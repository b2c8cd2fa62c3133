/** A command as it is sent to a room: its fields as JSON, and its blueprint or picture, if it has one, as bytes. */
import { UNWATCHED } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import type { Blueprint } from '../../../scripts/protocol/blueprint';
import type { Command } from '../../../scripts/protocol/commands';
import { LARGEST_ATTACHMENT } from './client-messages';
import { serverFault } from '../../../scripts/protocol/online/membership';
import type { GreyPicture } from '../../../scripts/protocol/tools';
import { BLOCKS } from '../../../scripts/registry/blocks/block-table';
import type { Content } from '../../../scripts/registry/content';
import { decodeBlueprint, encodeBlueprint } from '../../../scripts/storage/blueprints/blueprint-codec';
import { countCells } from '../../../scripts/storage/blueprints/cell-counts';

export interface PackedCommand {
  readonly fields: Readonly<Record<string, unknown>>;
  readonly attachment: Uint8Array;
}

export const NO_ATTACHMENT = new Uint8Array(0);

/** One end of a connection. It remembers the last blueprint, so that pasting the same one again sends no bytes. */
export class CommandPacker {
  private blueprint: Blueprint | null = null;

  /** For a connection whose other end has never seen the last blueprint. */
  forget(): void {
    this.blueprint = null;
  }

  *pack(command: Command): Work<PackedCommand> {
    const { blueprint, picture } = command as { blueprint?: Blueprint; picture?: GreyPicture };
    if (picture)
      return { fields: { ...command, picture: [picture.width, picture.height] }, attachment: picture.greys };
    if (!blueprint) return { fields: command, attachment: NO_ATTACHMENT };
    const attachment = blueprint === this.blueprint ? NO_ATTACHMENT : yield* encodeBlueprint(blueprint);
    if (attachment.length > LARGEST_ATTACHMENT)
      throw serverFault(
        'tooLarge',
        `A blueprint may take at most ${LARGEST_ATTACHMENT >> 20} MB in a shared world.`,
      );
    this.blueprint = blueprint;
    return { fields: { ...command, blueprint: true }, attachment };
  }

  /** The result has not been checked yet, except that its blueprint holds nothing which `content` lacks. */
  *unpack({ fields, attachment }: PackedCommand, content: Content): Work<unknown> {
    const { blueprint, picture } = fields;
    if (Array.isArray(picture))
      return {
        ...fields,
        picture: { width: picture[0] as unknown, height: picture[1] as unknown, greys: attachment },
      };
    if (blueprint !== true) return fields;
    if (attachment.length > 0) {
      this.blueprint = null;
      const decoded = yield* decodeBlueprint(attachment);
      yield* checkContent(decoded, content);
      this.blueprint = decoded;
    }
    return { ...fields, blueprint: this.blueprint };
  }
}

/** Decoding accepts any block or item that the program knows, and that includes those of other worlds' packs. */
function* checkContent(blueprint: Blueprint, content: Content): Work<void> {
  const { kinds } = yield* countCells(blueprint, UNWATCHED);
  for (let i = 0; i < kinds.length; i++) {
    const { id, name } = BLOCKS[kinds[i]];
    if (content.blockId(name) !== id) throw new Error(`This world has another block named "${name}".`);
  }
  blueprint.contents.forEach((stacks) => stacks.forEach(({ name }) => content.itemId(name)));
}
