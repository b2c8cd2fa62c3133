import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import project from './tools/lint/plugin.mjs';

const HOST_GLOBALS = [
  ...['window', 'document', 'navigator', 'location', 'self', 'globalThis', 'wx', 'GameGlobal', 'process'],
  ...['performance', 'Date', 'console', 'setTimeout', 'setInterval', 'requestAnimationFrame'],
  ...['TextEncoder', 'TextDecoder', 'URL', 'atob', 'btoa', 'structuredClone', 'fetch'],
].map((name) => ({ name, message: 'Only platform may use a host’s globals. Go through ports/platform.ts.' }));

/** The editor's Babel may be older than the one on npm. */
const NEWER_SYNTAX = ['TSSatisfiesExpression', 'TSEnumDeclaration[const=true]', 'ExportAllDeclaration'].map(
  (selector) => ({ selector, message: 'The editor’s compiler may refuse this syntax.' }),
);

const NO_COCOS = { regex: '^cc(/|$)', message: 'Only components may import Cocos.' };

const NO_CLOCK = {
  regex: '/(ports/platform|core/scheduler)$',
  message: 'This leads to a clock. The rules count steps and work, never time.',
};

/** The rules and the land, with all that they are built on, must give the same results on every phone. */
const DETERMINISTIC = [
  'assets/scripts/{core,registry,voxel,worldgen,protocol,sim}/**/*.ts',
  'assets/bundles/wilds/{v2,places}/**/*.ts',
  'assets/bundles/online/{wire,courses/rules}/*.ts',
  'assets/packs/**/*.ts',
  'assets/examples/**/*-pack.ts',
];

/** Every JavaScript engine gives the same bits for these. For the others, such as `sin` and `pow`, they differ. */
const EXACT_MATH = 'PI SQRT2 SQRT1_2 abs ceil clz32 floor fround imul max min round sign sqrt trunc'.split(
  ' ',
);

export default defineConfig(
  {
    ignores: [
      'dist',
      'build',
      'library',
      'temp',
      'assets/scripts/baked',
      'assets/bundles/*/baked',
      'hosts/baked',
      'build-templates/*/workers',
    ],
  },
  js.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts'],
    extends: [tseslint.configs.recommended],
    plugins: { project },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      'project/no-cycle': 'error',
    },
  },
  {
    files: ['{assets,hosts,server,tools}/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: ['tsconfig.json', 'tools/tsconfig.json'] } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  {
    files: ['assets/**/*.ts'],
    rules: {
      'project/import-order': 'error',
      'no-restricted-imports': ['error', { patterns: [NO_COCOS] }],
      'no-restricted-globals': ['error', ...HOST_GLOBALS],
      'no-restricted-syntax': ['error', ...NEWER_SYNTAX],
    },
  },
  { files: ['server/**/*.ts'], rules: { 'project/import-order': 'error' } },
  {
    files: DETERMINISTIC,
    rules: {
      'no-restricted-imports': ['error', { patterns: [NO_COCOS, NO_CLOCK] }],
      'no-restricted-properties': [
        'error',
        {
          object: 'Math',
          allowProperties: EXACT_MATH,
          message: 'Use core/exact-math.ts, or the world’s own source of chance.',
        },
      ],
      'no-restricted-syntax': [
        'error',
        ...NEWER_SYNTAX,
        { selector: '[operator=/^\\*\\*=?$/]', message: 'Engines differ in the last bits of **. Multiply.' },
      ],
    },
  },
  {
    files: ['assets/scripts/platform/**/*.ts', 'assets/examples/treasure/publisher.ts'],
    rules: { 'no-restricted-globals': 'off' },
  },
  {
    files: [
      'assets/scripts/components/**/*.ts',
      'assets/examples/**/[A-Z]*.ts',
      'assets/examples/treasure/**/*.ts',
    ],
    // Cocos is given a method together with its target, so the method need not be bound.
    rules: { 'no-restricted-imports': 'off', '@typescript-eslint/unbound-method': 'off' },
  },
);
