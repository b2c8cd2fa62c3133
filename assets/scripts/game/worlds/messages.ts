/** Puts what went wrong in storage into the player's words. */
import { faultOf, type Fault } from '../../storage/faults';
import type { Loss } from '../../storage/vault';
import type { ScreenContext } from '../../ui/screens/context';
import type { StringKey } from '../../ui/strings';

export function describeFailure(context: ScreenContext, error: Error): string {
  return context.say(`${faultOf(error)}Fault` as const);
}

export function describeLoss(context: ScreenContext, loss: Loss): string {
  const text = context.say(`${loss.kind}Loss` as const);
  return loss.kind === 'lastSave' ? text : text.replace('@', `x ${loss.x}, z ${loss.z}`);
}

export function alarmFor(failure: Fault | null): StringKey | null {
  return failure === null ? null : failure === 'full' ? 'notSavedFull' : 'notSaved';
}
