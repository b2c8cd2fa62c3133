import {
  CLIENT_CODEC,
  type ClientMessage,
  LARGEST_ATTACHMENT,
} from '../../assets/bundles/online/wire/client-messages';
import { serverFault } from '../../assets/scripts/protocol/online/membership';
import { badPacket } from '../../assets/bundles/online/wire/message-codec';
import { LARGEST_CLIENT_PACKET } from '../../assets/scripts/protocol/online/room-link';
import { concatBytes } from '../../assets/scripts/storage/record';

/** Packets a second that a client may send, and the burst that a stalled network may deliver at once. */
const PACKET_RATE = 200;
const PACKET_BURST = 2000;
/** The same in bytes. The burst is room for the largest blueprint, twice. */
const BYTE_RATE = 256 * 1024;
const BYTE_BURST = 2.5 * LARGEST_ATTACHMENT;
/** The same in messages. The bytes of one blueprint could hold millions, and reading those would stall the process. */
const MESSAGE_RATE = 20000;
const MESSAGE_BURST = 20000;

/** Takes one connection's packets, joins those that were split, and enforces the limits on their number and size. */
export class PacketInbox {
  private parts: Uint8Array[] = [];
  private length = 0;
  private packetsLeft = PACKET_BURST;
  private bytesLeft = BYTE_BURST;
  private messagesLeft = MESSAGE_BURST;

  update(elapsedMs: number): void {
    this.packetsLeft = Math.min(PACKET_BURST, this.packetsLeft + (PACKET_RATE * elapsedMs) / 1000);
    this.bytesLeft = Math.min(BYTE_BURST, this.bytesLeft + (BYTE_RATE * elapsedMs) / 1000);
    this.messagesLeft = Math.min(MESSAGE_BURST, this.messagesLeft + (MESSAGE_RATE * elapsedMs) / 1000);
  }

  /** Throws a `ServerFault` if the packet is malformed or over a limit. */
  receive(packet: Uint8Array, hear: (message: ClientMessage) => void): void {
    if (--this.packetsLeft < 0 || (this.bytesLeft -= packet.length) < 0) throw serverFault('tooFast');
    if (packet.length === 0 || packet[0] > 1) throw badPacket();
    if (packet[0] === 0 && this.parts.length === 0) return this.read(packet.subarray(1), hear);
    if ((this.length += packet.length) > LARGEST_ATTACHMENT + 2 * LARGEST_CLIENT_PACKET)
      throw serverFault('tooLarge');
    this.parts.push(new Uint8Array(packet.subarray(1)));
    if (packet[0] === 1) return;
    const whole = concatBytes(this.parts);
    this.parts = [];
    this.length = 0;
    this.read(whole, hear);
  }

  private read(messages: Uint8Array, hear: (message: ClientMessage) => void): void {
    CLIENT_CODEC.read(messages, (message) => {
      if (--this.messagesLeft < 0) throw serverFault('tooFast');
      hear(message);
    });
  }
}
