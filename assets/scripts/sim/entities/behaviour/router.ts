import type { Work } from '../../../core/work';
import type { Place } from '../../../voxel/coordinates';
import type { WorldContext } from '../../world-context';
import type { Creature } from '../creature';
import { TICK } from '../entity';
import { Route } from '../route';
import { Doorways } from './doorways';
import { LOW_STEP } from './footing';
import { ROUTE_REACH, searchRoute } from './route-search';

/** The cells that all searches together try in one step. More walkers wait longer, and cost no more. */
const CELLS_PER_STEP = 16;
/** Blocks from the middle of a cell at which it counts as reached. */
const ARRIVAL = 0.3;
/** Seconds without reaching the next cell, after which the way must have been blocked. */
const LONGEST_STUCK = 3;

/** Finds routes for creatures, one at a time, and leads them along. */
export class Router {
  private readonly waiting: { readonly creature: Creature; readonly route: Route }[] = [];
  private search: Work<Place[] | null> | null = null;
  private readonly doorways: Doorways;

  constructor(private readonly context: WorldContext) {
    this.doorways = new Doorways(context);
  }

  request(creature: Creature, goal: Place): Route {
    const route = new Route(goal);
    const { body } = creature;
    creature.route = route;
    if (Math.max(Math.abs(goal.x - body.x), Math.abs(goal.z - body.z)) > ROUTE_REACH) route.status = 'lost';
    else this.waiting.push({ creature, route });
    return route;
  }

  step(): void {
    const { waiting } = this;
    this.doorways.step();
    for (let cells = 0; cells < CELLS_PER_STEP && waiting.length > 0; cells++) {
      const { creature, route } = waiting[0];
      if (creature.route === route && !creature.isGone) {
        const opensDoors = creature.definition.opensDoors === true;
        this.search ??= searchRoute(this.context.world, cellOf(creature), route.goal, opensDoors);
        const result = this.search.next();
        if (!result.done) continue;
        route.cells = result.value ?? [];
        route.status = result.value ? 'walking' : 'lost';
      }
      this.search = null;
      waiting.shift();
    }
  }

  /** A tick of a creature whose route is being searched for or walked. */
  lead(creature: Creature, route: Route): void {
    const { body, definition } = creature;
    const { cells } = route;
    creature.pace = creature.decisionTime = 0;
    if (route.status === 'searching') return;
    let next = cells[cells.length - 1];
    const isThere = Math.abs(next.x + 0.5 - body.x) < ARRIVAL && Math.abs(next.z + 0.5 - body.z) < ARRIVAL;
    if (isThere && Math.abs(next.y - body.y) < 1) {
      cells.pop();
      route.stuckFor = 0;
      next = cells[cells.length - 1];
    }
    if (cells.length === 0) route.status = 'arrived';
    else if ((route.stuckFor += TICK) > LONGEST_STUCK) route.status = 'lost';
    if (route.status !== 'walking') return;
    if (definition.opensDoors) {
      // A player may shut the door again, so it is opened at every tick.
      this.doorways.enter(creature, cellOf(creature));
      this.doorways.enter(creature, next);
    }
    creature.headFor(next.x + 0.5, next.z + 0.5);
    creature.pace = route.speed;
  }
}

/** On a slab the feet count as being in the cell above it, and on a carpet in the carpet's own. */
function cellOf({ body }: Creature): Place {
  return { x: Math.floor(body.x), y: Math.ceil(body.y - LOW_STEP / 16 - 0.01), z: Math.floor(body.z) };
}
