import { Campaign } from '../../tools/bots/campaign/campaign';
import { play } from '../support/sessions';

// `npm run bench -- campaign` plays on to the ending, on three seeds.
test('a bot goes from bare hands to stone tools and a shield in Wilds, with no gifts and no teleports', async () => {
  const { game, session } = await play({ preset: 'wilds', seed: '2' });
  const submit = jest.spyOn(session.game.simulation, 'submit');
  const campaign = new Campaign(game);
  for (const stage of ['wood', 'stone'] as const) await campaign.play(stage);
  const { goals, inventory } = session.game.player;
  expect(goals.done).toEqual(expect.arrayContaining(['log', 'stone_pick', 'furnace', 'shield']));
  expect(inventory.describe(36, 40).map(({ name }) => name)).toEqual(['wood_shield']);
  const sent = new Set(submit.mock.calls.map(([, { type }]) => type));
  const ordinary = [
    'input',
    'look',
    'select',
    'craft',
    'moveStack',
    'sendStack',
    'throwStack',
    'configure',
    'setRules',
  ];
  expect([...sent].filter((type) => !ordinary.includes(type))).toEqual([]);
});
