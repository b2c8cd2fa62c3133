import { vehicleKind, vehicleState } from '../../protocol/vehicle';
import type { CreatureDefinition } from '../../registry/definitions/creature-definition';
import { Creature } from '../../sim/entities/creature';
import type { Place } from '../../voxel/coordinates';

/** A player as they are shown in this frame. `yaw` is in degrees, and `speed` in blocks a second. */
interface Rider extends Place {
  readonly yaw: number;
  readonly speed: number;
  readonly vehicle: number;
}

/** Radians a second. It turns a little after its rider's head does. */
const TURN_RATE = 7;
/** A gallop's strides are longer than a walk's. */
const STRIDE_SHARE = 0.5;

/** Stand-ins for what players ride or glide with. They move with the players in every frame, and not in ticks. */
export class Vehicles {
  readonly list: Creature[] = [];
  private readonly byRider = new WeakMap<Rider, Creature>();

  add(rider: Rider, kinds: readonly CreatureDefinition[], seconds: number): void {
    const definition = vehicleKind(kinds, rider.vehicle);
    if (!definition) return;
    const heading = (rider.yaw * Math.PI) / 180;
    let figure = this.byRider.get(rider);
    if (figure?.definition !== definition)
      this.byRider.set(rider, (figure = Object.assign(new Creature(definition), { yaw: heading })));
    const { body, previous, cell } = figure;
    cell.x = Math.floor((body.x = previous.x = rider.x));
    cell.y = Math.floor((body.y = previous.y = rider.y - (definition.mount?.seat ?? 0)));
    cell.z = Math.floor((body.z = previous.z = rider.z));
    figure.state = vehicleState(rider.vehicle);
    figure.pace = rider.speed > 0.5 ? rider.speed : 0;
    figure.walked += figure.pace * seconds * STRIDE_SHARE;
    figure.heading = heading;
    figure.turn(seconds > 0 ? seconds * TURN_RATE : Math.PI);
    figure.tickedAt++;
    this.list.push(figure);
  }
}
