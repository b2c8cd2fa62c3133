/**
 * Turns a table of messages into their bytes and back. A packet is any number of messages, each a byte for its type
 * and then its fields in the table's order. Reading throws the fault `badRequest` on bytes that make no sense.
 */
import * as v from 'valibot';
import { ByteReader } from '../../../scripts/core/bytes/byte-reader';
import { ByteWriter } from '../../../scripts/core/bytes/byte-writer';
import { encodeJson, parseJson } from '../../../scripts/core/bytes/json-bytes';
import { serverFault } from '../../../scripts/protocol/online/membership';

export interface Field<T> {
  write(writer: ByteWriter, value: T): void;
  read(reader: ByteReader): T;
}

type Table = Readonly<Record<string, Readonly<Record<string, Field<unknown>>>>>;
type ValueOf<F> = F extends Field<infer T> ? T : never;
export type MessageOf<T extends Table> = {
  [Type in keyof T]: { readonly type: Type } & { readonly [Name in keyof T[Type]]: ValueOf<T[Type][Name]> };
}[keyof T];

export function badPacket(reason = 'It is cut short or malformed.'): Error {
  return serverFault('badRequest', `A packet was refused. ${reason}`);
}

/** A whole number from 0 up to 2²⁸. */
export const COUNT: Field<number> = {
  write: (writer, value) => void writer.varint(value),
  read: (reader) => reader.varint(),
};

/** A whole number within 2²⁷ of zero. The sign is its lowest bit, so small ones of either sign take one byte. */
export const INTEGER: Field<number> = {
  write: (writer, value) => void writer.varint((value << 1) ^ (value >> 31)),
  read(reader): number {
    const bits = reader.varint();
    return (bits >> 1) ^ -(bits & 1);
  },
};

const scratch = new DataView(new ArrayBuffer(8));

function finite(value: number): number {
  if (!Number.isFinite(value)) throw badPacket('It holds a number that is not finite.');
  return value;
}

/** Only what `Math.fround` gives comes back unchanged. */
export const FLOAT32: Field<number> = {
  write(writer, value): void {
    scratch.setFloat32(0, value);
    writer.bigInt32(scratch.getInt32(0));
  },
  read(reader): number {
    scratch.setInt32(0, reader.bigInt32());
    return finite(scratch.getFloat32(0));
  },
};

export const FLOAT64: Field<number> = {
  write(writer, value): void {
    scratch.setFloat64(0, value);
    writer.bigInt32(scratch.getInt32(0)).bigInt32(scratch.getInt32(4));
  },
  read(reader): number {
    scratch.setInt32(0, reader.bigInt32());
    scratch.setInt32(4, reader.bigInt32());
    return finite(scratch.getFloat64(0));
  },
};

/** What is read is a copy, so it outlasts the packet. */
export const BYTES: Field<Uint8Array> = {
  write: (writer, bytes) => void writer.varint(bytes.length).append(bytes),
  read(reader): Uint8Array {
    const length = reader.varint();
    const start = reader.advance(length);
    return new Uint8Array(reader.bytes.subarray(start, start + length));
  },
};

export function listOf<T>(item: Field<T>): Field<readonly T[]> {
  return {
    write(writer, values): void {
      writer.varint(values.length);
      for (let i = 0; i < values.length; i++) item.write(writer, values[i]);
    },
    read(reader): T[] {
      const values: T[] = [];
      // A false length cannot use up memory, since each item takes at least a byte of the packet.
      for (let left = reader.varint(); left > 0; left--) values.push(item.read(reader));
      return values;
    },
  };
}

/** For what is sent seldom. `largest` is in bytes. */
export function jsonOf<T>(schema: v.GenericSchema<unknown, T>, largest = Infinity): Field<T> {
  return {
    write: (writer, value) => BYTES.write(writer, encodeJson(value)),
    read(reader): T {
      const bytes = BYTES.read(reader);
      if (bytes.length > largest) throw badPacket(`It holds a value of more than ${largest} bytes.`);
      try {
        return v.parse(schema, parseJson(bytes));
      } catch (error) {
        throw badPacket((error as Error).message);
      }
    },
  };
}

export class MessageCodec<T extends Table> {
  private readonly types: readonly string[];
  /** By the index of a type. */
  private readonly fields: readonly (readonly [name: string, field: Field<unknown>][])[];

  constructor(table: T) {
    this.types = Object.keys(table);
    this.fields = this.types.map((type) => Object.entries(table[type]));
  }

  write(writer: ByteWriter, message: MessageOf<T>): void {
    const index = this.types.indexOf(message.type as string);
    const fields = this.fields[index];
    writer.byte(index);
    for (let i = 0; i < fields.length; i++)
      fields[i][1].write(writer, (message as Record<string, unknown>)[fields[i][0]]);
  }

  encode(message: MessageOf<T>): Uint8Array {
    const writer = new ByteWriter();
    this.write(writer, message);
    return writer.drain();
  }

  /** Hands over each message as it is read, so those before a bad one have been heard when it throws. */
  read(packet: Uint8Array, hear: (message: MessageOf<T>) => void): void {
    const reader = new ByteReader(packet, badPacket);
    while (reader.at < reader.end) {
      const index = reader.byte();
      if (index >= this.types.length) throw badPacket(`It has a message of the unknown type ${index}.`);
      const fields = this.fields[index];
      const message: Record<string, unknown> = { type: this.types[index] };
      for (let i = 0; i < fields.length; i++) message[fields[i][0]] = fields[i][1].read(reader);
      hear(message as MessageOf<T>);
    }
  }
}
