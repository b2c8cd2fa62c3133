import { Campaign } from '../../tools/bots/campaign/campaign';
import { play } from '../support/sessions';

// `npm run bench -- campaign` plays on to the ending, on three seeds.
test('a bot goes from bare hands to iron armour in Wilds, with no gifts and no teleports', async () => {
  const { game, session } = await play({ preset: 'wilds', seed: '2' });
  const submit = jest.spyOn(session.game.simulation, 'submit');
  const campaign = new Campaign(game);
  for (const stage of ['wood', 'stone', 'food', 'iron'] as const) await campaign.play(stage);
  const { goals, gear } = session.game.player;
  expect(goals.done).toEqual(expect.arrayContaining(['log', 'roast_meat', 'shield', 'iron_pick', 'armour']));
  expect(gear.perks.armour).toBeCloseTo(0.45);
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
}, 120000);
