/** A bot plays a whole survival game. Its times are of the game, so they do not depend on the machine. */
import { createScriptApi } from '../../../assets/scripts/client/script/script-api';
import { Campaign, STAGES } from '../../bots/campaign/campaign';
import type { Figures } from '../measure';
import { createSession } from '../scenes';

/** By stage, its seconds, and for a fight also the bot's lowest health. */
export async function playCampaign(seed: string): Promise<Figures> {
  const session = createSession(false, 'low', seed, undefined, undefined, 'wilds', 'survival');
  const game = createScriptApi(session);
  await game.settle();
  const campaign = new Campaign(game);
  const figures: Figures = {};
  for (const stage of STAGES) figures[stage] = await campaign.play(stage);
  for (const [stage, health] of Object.entries(campaign.closeCalls)) figures[`${stage} health`] = health;
  if (!session.game.player.goals.done.includes('candle_dragon'))
    throw new Error('The journal does not have the ending.');
  return figures;
}
