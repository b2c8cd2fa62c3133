import { buildFaultOf } from '../../../scripts/storage/exchange/build-faults';
import { faultOf } from '../../../scripts/storage/faults';
import type { ScreenContext } from '../../../scripts/ui/screens/context';
import { fillIn } from '../../../scripts/ui/strings/strings';

/** Why a blueprint could not be read, kept or written, in the player's language. */
export function explainBuildFault(context: Pick<ScreenContext, 'say'>, error: Error): string {
  const fault = buildFaultOf(error);
  if (!fault) {
    const kind = faultOf(error);
    if (kind === 'full' || kind === 'failed' || kind === 'refused' || kind === 'blocked')
      return context.say(`${kind}Fault`);
    if (kind === 'deleted') return context.say('deletedBlueprint');
    return context.say(kind === 'newer' ? 'newerBlueprintBuild' : 'damagedBlueprint');
  }
  switch (fault.code) {
    case 'foreignFormat':
      return fillIn(context.say('foreignFormatBuild'), context.say(`${fault.format}Format`));
    case 'schemVersion':
      return fillIn(context.say('schemVersionBuild'), fault.version);
    case 'fileTooLarge':
    case 'resultTooLarge':
      return fillIn(context.say(`${fault.code}Build`), fault.megabytes);
    case 'codeTooLong':
      return fillIn(context.say('codeTooLongBuild'), fault.limit);
    case 'buildTooLarge':
      return fillIn(
        context.say('buildTooLargeBuild'),
        `${fault.width}×${fault.height}×${fault.depth}`,
        fault.limit,
      );
    case 'emptyFile':
    case 'cutShort':
    case 'damagedFile':
      return context.say(`${fault.code}Fault`);
    default:
      return context.say(`${fault.code}Build`);
  }
}
