import { ByteWriter } from '../../../assets/scripts/core/bytes/byte-writer';
import { SERVER_CODEC, type ServerMessage } from '../../../assets/bundles/online/wire/server-messages';

/** The packet that is being made for one client. */
export class PacketWriter extends ByteWriter {
  add(message: ServerMessage): void {
    SERVER_CODEC.write(this, message);
  }
}
