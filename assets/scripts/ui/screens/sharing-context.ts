/** What the blueprint, share and photo screens can ask for. Results come later, as a screen or a message. */
import type { Bitmap } from '../../ports/frame';
import type { Blueprint, BlueprintSize } from '../../protocol/blueprint';
import type { Label } from '../../registry/definitions/common';
import type { BuildFormat } from '../../storage/exchange/imported';
import type { Fault } from '../../storage/faults';
import type { Control } from '../drawing/widgets';
import type { StringKey } from '../strings/strings';

export interface BlueprintCard extends BlueprintSize {
  /** Empty if the card was lost and has been made again from the build. */
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly blocks: number;
  /** A square picture, as RGBA. */
  readonly thumbnail: Uint8Array;
}

export interface BlueprintEntry {
  readonly id: string;
  /** Null if it cannot be read, and `problem` then says why. */
  readonly card: BlueprintCard | null;
  readonly problem: Fault | null;
}

export interface CatalogEntry extends BlueprintEntry {
  /** Only the blueprints that come with a pack have a label. They cannot be renamed or deleted. */
  readonly label?: Label;
  /** See `BlueprintDefinition.lockedBy`. */
  readonly lockedBy?: string;
}

export interface Blueprints {
  readonly list: readonly CatalogEntry[];
  readonly canExport: boolean;
  /** Opens the library. */
  browse(): void;
  /** Takes it in hand to paste or, in survival mode, to find a place for its ghost. */
  use(id: string): void;
  /** Adds a blueprint to the library. */
  keep(blueprint: Blueprint): void;
  rename(id: string, name: string): void;
  remove(id: string): void;
  export(id: string, title: string, format: BuildFormat): void;
  pickFile(): void;
  pasteCode(): void;
}

/** A share that is ready to go. */
export interface PreparedShare {
  readonly from: 'pause' | 'photo' | 'blueprint';
  readonly preview: Bitmap | null;
  /** The blueprint that goes with it. Its id is empty if it is only in the player's hand. */
  readonly attachment: CatalogEntry | null;
  /** How the blueprint can be sent: inside the link, as a separate code, or not at all. */
  readonly cargo: 'none' | 'inLink' | 'asCode' | 'tooLarge';
  /** A message about the last thing that was done with the share, such as copying its link. */
  readonly note: StringKey | null;
}

export interface Outbox {
  readonly prepared: PreparedShare | null;
  readonly sends: boolean;
  readonly hasLinks: boolean;
  /** Opens the share screen with this blueprint attached, or else with the one that was last held or kept. */
  pack(from: PreparedShare['from'], blueprintId?: string): void;
  /** Opens the library, to choose another blueprint to attach. */
  chooseAttachment(): void;
  /** Attaches this blueprint, or none, and goes back to the share screen. */
  attach(blueprintId: string | null): void;
  send(): void;
  copyLink(): void;
  copyCode(): void;
  savePicture(): void;
  /** Takes a picture and saves it. */
  takePhoto(): void;
}

export interface Sharing {
  readonly blueprints: Blueprints;
  readonly outbox: Outbox;
  /** Asks for a picture for the height-map stamp. */
  pickRelief(): void;
  /** Fetches the bundle that has the library and its screens, and shows the wait. */
  whenLoaded(act: () => void): void;
  /** The buttons for a blueprint that is being built in survival mode. They keep clear of `others`. */
  planControls(usesTouch: boolean, others: readonly Control[]): Control[];
}

/** Long work that the player is waiting for. It lies over any screen. */
export interface Waiting {
  readonly label: StringKey;
  /** How much of the work is done, from 0 to 1. */
  share(): number;
  cancel(): void;
}
