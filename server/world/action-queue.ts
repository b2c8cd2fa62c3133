import { TaskQueue } from '../../assets/scripts/core/task-queue';
import { type Callback, Task, type Work } from '../../assets/scripts/core/work';
import type { Command, Outcome } from '../../assets/scripts/protocol/commands';
import { STEP } from '../../assets/scripts/protocol/intent';
import {
  type Action,
  type ClientMessage,
  inputCommand,
  LARGEST_ATTACHMENT,
  MOST_UNACKNOWLEDGED,
  type RoomRequest,
} from '../../assets/bundles/online/wire/client-messages';
import { serverFault } from '../../assets/scripts/protocol/online/membership';
import type {
  ActionReply,
  ServerMessage,
  ServerMessageOf,
} from '../../assets/bundles/online/wire/server-messages';
import type { Column } from '../../assets/scripts/sim/edits/edit';
import { checkPermission } from '../../assets/scripts/sim/commands/apply-command';
import { CommandPacker, NO_ATTACHMENT } from '../../assets/bundles/online/wire/command-bytes';
import { checksumOf } from '../../assets/bundles/online/wire/body-checksum';
import type { Player } from '../../assets/scripts/sim/players/player';
import type { Simulation } from '../../assets/scripts/sim/simulation';
import { encodeBlueprint } from '../../assets/scripts/storage/blueprints/blueprint-codec';
import { isInsideBorder } from '../../assets/scripts/voxel/coordinates';
import { awaiting } from './stored-chunks';

/**
 * Steps that a player may save up while their packets are held up. Steps are earned only as time passes in the room,
 * and that is the whole of the check on speed: each one is the rules' own.
 */
const MOST_SAVED_STEPS = 5 / STEP;
/** So that a client whose clock runs a little fast does not fall ever further behind. */
const CLOCK_TOLERANCE = 1.02;
/** The actions that are applied for one player in one update. */
const MOST_ACTIONS = 256;
/** Bytes of blueprints and pictures that may wait in the queue. */
const MOST_WAITING_BYTES = 2 * LARGEST_ATTACHMENT;
/** More than an honest client can be owed when its connection breaks. */
const MOST_KEPT_REPLIES = 2 * MOST_UNACKNOWLEDGED;

/** Each holds a blueprint, which may be 32 MB, until it has been encoded. */
const MOST_WAITING_COPIES = 3;

/** A sign's words may be checked on behalf of the owner, and failing that, of the player who copies them. */
const SCREENING_ROUNDS = 2;

type Check = ClientMessage & { readonly type: 'check' };

export interface ActionListener {
  /** For what is asked of the room itself. */
  request(request: RoomRequest): Promise<void>;
  send(message: ServerMessage): void;
  /** Whether the client may be given the words of a sign. It has them checked, if they have no verdict yet. */
  mayShow(text: string): boolean;
  /** Resolves once those checks are over. */
  screened(): Promise<void>;
}

/** One client's actions, from when they arrive until they are applied to its player. It outlasts a connection. */
export class ActionQueue {
  /** The numbers of the last action that has arrived, and of the last that has been applied. */
  received = 0;
  applied = 0;
  /** While one is being applied. */
  isApplying = false;
  /** The steps among those applied. */
  steps = 0;
  /** By action: those that the client has not confirmed, which are sent again after a broken connection. */
  readonly replies = new Map<number, ServerMessageOf<'reply'>>();
  private readonly waiting: (Action | Check)[] = [];
  private waitingBytes = 0;
  private savedSteps = 0;
  private readonly packer = new CommandPacker();
  /** Blueprints are decoded and encoded in slices, so that a large one does not hold up the room. */
  private decoding: Task | null = null;
  private readonly encoding = new TaskQueue();

  constructor(
    private readonly simulation: Simulation,
    private readonly player: Player,
    private readonly listener: ActionListener,
  ) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0 && this.decoding === null;
  }

  /** Throws if the client has sent more than it may. */
  add(message: Action | Check): void {
    if (message.type !== 'check') this.received++;
    if (message.type === 'command') this.waitingBytes += message.attachment.length;
    this.waiting.push(message);
    const isTooLong =
      this.received - this.applied > MOST_UNACKNOWLEDGED || this.waiting.length > 3 * MOST_UNACKNOWLEDGED;
    if (isTooLong || this.waitingBytes > MOST_WAITING_BYTES) throw serverFault('tooFast');
  }

  /** Applies those that are due, once the room has taken this many steps. */
  apply(steps: number): void {
    const { waiting } = this;
    this.savedSteps = Math.min(MOST_SAVED_STEPS, this.savedSteps + steps * CLOCK_TOLERANCE);
    let done = 0;
    let isBodyWrong = false;
    this.isApplying = true;
    for (; done < waiting.length && done < MOST_ACTIONS && this.decoding === null; done++) {
      const message = waiting[done];
      if (message.type === 'check') isBodyWrong = message.sum !== checksumOf(this.player.movement);
      else if (this.mayApply(message)) this.applyAction(message);
      else break;
    }
    this.isApplying = false;
    waiting.splice(0, done);
    this.simulation.loadFor(this.player, waiting.length > 0 ? this.missingTargetOf(waiting[0]) : null);
    if (isBodyWrong) this.sendBody();
  }

  sendBody(): void {
    this.listener.send({ type: 'body', action: this.applied, numbers: this.player.movement.snapshot() });
  }

  /** Does a slice of work on a blueprint. False if there is none to do. */
  step(): boolean {
    return (this.decoding?.step() ?? false) || this.encoding.step();
  }

  /** Where the land is missing the rules would differ from the client's, so the player waits for it. */
  private mayApply(action: Action): boolean {
    const { type } = action;
    if ((type === 'step' && this.savedSteps < 1) || this.missingTargetOf(action)) return false;
    return (type !== 'step' && type !== 'command') || this.simulation.isLoadedAround(this.player);
  }

  /** The chunk that a command acts on at once, if it is not loaded. A client sees further than a room keeps loaded. */
  private missingTargetOf(message: Action | Check): Column | null {
    const { simulation, player } = this;
    const command = message.type === 'command' ? (message.fields as Command) : null;
    if ((command?.type !== 'setBlock' && command?.type !== 'spawn') || simulation.refusalOf(player, command))
      return null;
    const { x, z } = command.at;
    const [cx, cz] = [Math.floor(x) >> 4, Math.floor(z) >> 4];
    return isInsideBorder(x, z) && simulation.world.chunkAt(cx, cz) === null ? { cx, cz } : null;
  }

  private applyAction(action: Action): void {
    const { simulation, player } = this;
    const number = this.applied + 1;
    if (action.type === 'command') return this.applyCommand(action, number);
    this.applied = number;
    if (action.type === 'step') {
      this.savedSteps--;
      this.steps++;
      simulation.stepPlayer(player);
    } else if (action.type === 'request') {
      const reply = (error: Error | null): void => this.reply(number, error);
      this.listener.request(action.request).then(() => reply(null), reply);
    } else {
      simulation.submit(player, action.type === 'input' ? inputCommand(action) : action, ignoreRefusal);
    }
  }

  private applyCommand(action: Action & { readonly type: 'command' }, number: number): void {
    const { simulation, player, packer } = this;
    const reply: Callback<Outcome> = action.wantsReply
      ? (error, outcome) => this.reply(number, error, outcome)
      : ignoreRefusal;
    const submit = function* (): Work<void> {
      if (action.attachment.length > 0 && !mayPaste(simulation, player))
        throw new Error('This player may not paste here.');
      // Each operation that waits holds its blueprint, which may be 32 MB.
      if (action.attachment.length > 0 && player.editor.length > 1) {
        packer.forget();
        throw new Error('Too many building operations are waiting.');
      }
      simulation.submit(
        player,
        (yield* packer.unpack(action, simulation.environment.content)) as Command,
        reply,
      );
    };
    this.waitingBytes -= action.attachment.length;
    this.decoding = new Task(submit(), (error) => {
      this.decoding = null;
      this.applied = number;
      if (error) reply(error);
    });
    this.decoding.step();
  }

  private reply(action: number, error: Error | null, outcome?: Outcome): void {
    const send = (reply: ActionReply, attachment: Uint8Array = NO_ATTACHMENT): void => {
      const message = { type: 'reply', reply, attachment } as const;
      this.keep(message);
      this.listener.send(message);
    };
    if (error) return send({ action, error: error.message });
    if (typeof outcome !== 'object') return send({ action, outcome: outcome ?? undefined });
    if (this.encoding.length >= MOST_WAITING_COPIES)
      return send({ action, error: 'Too many copies are waiting.' });
    const { listener, player } = this;
    const encode = function* (): Work<void> {
      const texts = yield* screenTexts(outcome.texts ?? new Map(), listener);
      if (texts.size < (outcome.texts?.size ?? 0)) player.events.showMessage('signsLeftOut');
      send({ action }, yield* encodeBlueprint({ ...outcome, texts }));
    };
    this.encoding.add({
      begin: encode,
      ended: (failure) => failure && send({ action, error: failure.message }),
    });
  }

  private keep(message: ServerMessageOf<'reply'>): void {
    const { replies } = this;
    // Only the newest blueprint is worth its memory.
    for (const [action, { attachment }] of message.attachment.length > 0 ? replies : []) {
      const reply = { action, error: 'The copy was lost with the connection.' };
      if (attachment.length > 0) replies.set(action, { type: 'reply', reply, attachment: NO_ATTACHMENT });
    }
    replies.set(message.reply.action, message);
    if (replies.size > MOST_KEPT_REPLIES) replies.delete(replies.keys().next().value as number);
  }
}

/** Those of a copy's texts that the client may be given, once they have had their verdicts. */
function* screenTexts(
  texts: ReadonlyMap<number, string>,
  listener: ActionListener,
): Work<Map<number, string>> {
  const shown = new Map<number, string>();
  for (let round = 0; ; round++) {
    for (const [cell, text] of texts) {
      if (!shown.has(cell) && listener.mayShow(text)) shown.set(cell, text);
      yield;
    }
    if (shown.size === texts.size || round === SCREENING_ROUNDS) return shown;
    yield* awaiting(listener.screened());
  }
}

/** Asked before a blueprint is decoded, so that only a player who could use one can make the room do that work. */
function mayPaste(simulation: Simulation, player: Player): boolean {
  try {
    checkPermission('paste', { systems: simulation.systems, player, simulation });
    return true;
  } catch {
    return false;
  }
}

/** An honest client can be refused too, as when its role has just changed. What it predicted is then put right. */
function ignoreRefusal(): void {}
