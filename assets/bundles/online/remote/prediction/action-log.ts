import type { ByteWriter } from '../../../../scripts/core/bytes/byte-writer';
import type { Callback } from '../../../../scripts/core/work';
import type { Outcome } from '../../../../scripts/protocol/commands';
import { type Action, CLIENT_CODEC, MOST_UNACKNOWLEDGED } from '../../wire/client-messages';
import { LARGEST_CLIENT_PACKET } from '../../../../scripts/protocol/online/room-link';

/** An action that the room has not acknowledged yet. */
interface Pending {
  readonly action: Action;
  readonly reply: Callback<Outcome> | null;
}

/** The actions that have been taken and not yet acknowledged, and the replies that are still awaited. */
export class ActionLog {
  /** Action numbers: the last that the room has acknowledged, and the last that was sent on this connection. */
  acknowledged = 0;
  private sent = 0;
  /** The highest that has been sent on any connection. The room cannot have those after it. */
  private everSent = 0;
  /** The first is number `acknowledged + 1`. */
  private pending: Pending[] = [];
  private readonly replies = new Map<number, Callback<Outcome>>();

  /** The number of the last action that was taken. */
  get last(): number {
    return this.acknowledged + this.pending.length;
  }

  get length(): number {
    return this.pending.length;
  }

  get isAllSent(): boolean {
    return this.sent === this.last;
  }

  /** The commands and requests that are unanswered. Steps and turns of the head do not count. */
  get unanswered(): number {
    let count = this.replies.size;
    for (const { action, reply } of this.pending) if (action.type === 'command' && !reply) count++;
    return count;
  }

  add(action: Action, reply: Callback<Outcome> | null = null): void {
    this.pending.push({ action, reply });
    if (reply) this.replies.set(this.last, reply);
  }

  /** Writes the actions that this connection has not carried yet, as far as the room allows. */
  writeUnsent(writer: ByteWriter): void {
    const end = Math.min(this.last, this.acknowledged + MOST_UNACKNOWLEDGED);
    while (this.sent < end && writer.length < LARGEST_CLIENT_PACKET)
      CLIENT_CODEC.write(writer, this.pending[this.sent++ - this.acknowledged].action);
    this.everSent = Math.max(this.everSent, this.sent);
  }

  acknowledge(number: number): void {
    if (number > this.acknowledged) this.pending.splice(0, number - this.acknowledged);
    this.acknowledged = Math.max(this.acknowledged, number);
  }

  /** Visits the actions after a number, with theirs. */
  forEachAfter(number: number, visit: (action: Action, number: number) => void): void {
    for (let i = Math.max(0, number - this.acknowledged); i < this.pending.length; i++)
      visit(this.pending[i].action, this.acknowledged + i + 1);
  }

  /** Null if none is awaited, as when it is sent again after a broken connection. */
  takeReply(number: number): Callback<Outcome> | null {
    const reply = this.replies.get(number) ?? null;
    this.replies.delete(number);
    return reply;
  }

  /** For a new connection to a room that has received the actions up to this one. */
  resume(received: number): void {
    this.sent = received;
  }

  /**
   * For a room that does not know this client. It may or may not have applied what was sent, so none of that is sent
   * again. Commands that never left are kept, and numbered afresh.
   */
  restart(reason: Error): void {
    const kept = this.pending
      .slice(this.everSent - this.acknowledged)
      .filter(({ action }) => action.type === 'command');
    const lost = Array.from(this.replies.values()).filter(
      (reply) => !kept.some((each) => each.reply === reply),
    );
    this.clear();
    for (const { action, reply } of kept) this.add(action, reply);
    for (const reply of lost) reply(reason);
  }

  /** Ends every awaited reply with an error. */
  abandon(reason: Error): void {
    const lost = Array.from(this.replies.values());
    this.clear();
    for (const reply of lost) reply(reason);
  }

  private clear(): void {
    this.pending = [];
    this.replies.clear();
    this.acknowledged = this.sent = this.everSent = 0;
  }
}
