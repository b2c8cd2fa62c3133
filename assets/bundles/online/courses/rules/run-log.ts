/**
 * A run's commands as bytes: the rules version, and then records. A record's first byte has a bit for each field that
 * has changed, and above those the number of further steps that it holds for. The changed fields follow, a byte each.
 */
import { ByteReader } from '../../../../scripts/core/bytes/byte-reader';
import { ByteWriter } from '../../../../scripts/core/bytes/byte-writer';
import { serverFault } from '../../../../scripts/protocol/online/membership';
import { RULES_VERSION } from '../../../../scripts/protocol/online/room-link';

/** Ten minutes. At seven bytes a step, which is the most, that fits in one request. */
export const LONGEST_RUN = 36000;

/** The units of a full push on the stick, and of a full turn. */
export const FULL_PUSH = 64;
export const FULL_TURN = 65536;

export const BUTTONS = { jump: 1, jumpPressed: 2, sneak: 4, sprint: 8, autoJump: 16, goBack: 32 } as const;

/** All that a racer can do in one step, in whole numbers. */
export interface RunCommand {
  readonly forward: number;
  readonly right: number;
  /** Bits of `BUTTONS`. */
  readonly buttons: number;
  /** In degrees. */
  readonly pitch: number;
  readonly yaw: number;
}

/** Each is stored as its distance from `least`. */
const FIELDS = [
  { name: 'forward', least: -FULL_PUSH, most: FULL_PUSH },
  { name: 'right', least: -FULL_PUSH, most: FULL_PUSH },
  { name: 'buttons', least: 0, most: 63 },
  { name: 'pitch', least: -90, most: 90 },
  { name: 'yaw', least: 0, most: FULL_TURN - 1 },
] as const;
const MOST_REPEATS = 7;
const AT_REST: RunCommand = { forward: 0, right: 0, buttons: 0, pitch: 0, yaw: 0 };

export function badRun(reason = 'It is cut short or malformed.'): Error {
  return serverFault('badRequest', `The run was refused. ${reason}`);
}

export class RunLog {
  private readonly writer = new ByteWriter().varint(RULES_VERSION);
  private last = AT_REST;
  /** Where the last record begins, and how many more steps it can take. */
  private record = 0;
  private room = 0;

  get bytes(): Uint8Array {
    return this.writer.written.slice();
  }

  add(command: RunCommand): void {
    const { writer, last } = this;
    let changed = 0;
    for (let i = 0; i < FIELDS.length; i++)
      if (command[FIELDS[i].name] !== last[FIELDS[i].name]) changed |= 1 << i;
    if (changed === 0 && this.room-- > 0) return void (writer.written[this.record] += 1 << FIELDS.length);
    this.last = command;
    this.record = writer.length;
    this.room = MOST_REPEATS;
    writer.byte(changed);
    for (let i = 0; i < FIELDS.length; i++) {
      const { name, least, most } = FIELDS[i];
      if (((changed >> i) & 1) === 0) continue;
      if (most > 255) writer.bigUint16(command[name] - least);
      else writer.byte(command[name] - least);
    }
  }
}

/** Gives a command for each step. It throws a `ServerFault` for other rules, or for what no controls could ask. */
export function readRunLog(bytes: Uint8Array): RunCommand[] {
  const reader = new ByteReader(bytes, badRun);
  const rules = reader.varint();
  if (rules !== RULES_VERSION) throw serverFault(rules < RULES_VERSION ? 'clientTooOld' : 'serverTooOld');
  const commands: RunCommand[] = [];
  while (reader.at < reader.end) {
    const first = reader.byte();
    const command = { ...(commands[commands.length - 1] ?? AT_REST) };
    FIELDS.forEach(({ name, least, most }, i) => {
      if ((first >> i) & 1) command[name] = least + (most > 255 ? reader.bigUint16() : reader.byte());
      if (command[name] > most) throw badRun(`Its ${name} is out of range.`);
    });
    for (let left = first >> FIELDS.length; left >= 0; left--) commands.push(command);
    if (commands.length > LONGEST_RUN) throw badRun('It is too long.');
  }
  return commands;
}
