/** The uuids of those of the editor's own assets that a scene may use. The Cocos tests have a stand-in for each. */
const PRIMITIVES = '1263d74c-8167-4928-91a6-4e2672411f47';

export const BUILT_IN = {
  unlitEffect: 'a3cd009f-0ab0-420d-9278-b9fdab939bbc',
  standardEffect: 'c8f66d17-351a-48da-a12c-0212d28575c4',
  standardMaterial: '620b6bf3-0369-4560-837f-2a2c00b73c26',
  box: `${PRIMITIVES}@a804a`,
  sphere: `${PRIMITIVES}@17020`,
  cylinder: `${PRIMITIVES}@8abdc`,
  cone: `${PRIMITIVES}@38fd2`,
  whiteSprite: '7d8f9b89-4fd1-4c9f-a3ab-38ec7cded7ca@f9941',
  buttonSprite: '20835ba4-6145-4fbc-a58a-051ce700aa3e@f9941',
  pressedButtonSprite: '544e49d6-3f05-4fa8-9a9e-091f98fc2ce8@f9941',
  disabledButtonSprite: '951249e0-9f16-456d-8b85-a6ca954da16b@f9941',
} as const;
