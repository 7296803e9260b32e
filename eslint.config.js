import { builtinModules } from 'node:module';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', 'e2e/**'];

const node = {
  regex: `^(node:.*|${builtinModules.join('|')})$`,
  message: 'Node is for electron/.',
};
const electron = { regex: '^electron($|/)', message: 'Only electron/main imports Electron.' };
const react = {
  regex: '^(react|react-dom|zustand|lucide-react)($|/)',
  message: 'React is for renderer/.',
};
const nodePackages = {
  regex:
    '^(execa|koffi|tar|\\w+-proxy-agent|node-stream-zip|node-liblzma|commander|cli-progress|cross-spawn)($|/)',
  message: 'What touches the machine is for electron/.',
};
const onePlatform = {
  regex: '(?<!shared)/os/(linux|windows)($|/)',
  message: 'Go through `os`, from electron/os.',
};

function folders(...names) {
  return {
    regex: `^(\\.\\./)+(${names.join('|')})($|/)`,
    message: 'Imports point toward shared/: see docs/architecture.md.',
  };
}

function boundary(files, patterns) {
  return {
    files: [files],
    ignores: tests,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

/** The folders of shared/ that decide things. A face may name their types, and no more. */
const rules = {
  regex:
    '/shared/(advisor|catalog|compat|doctor|environment-diff|explain|goals|loading|os|parse|plan(?!/space$)|project|selection|supported-machine|teams)($|/)',
  allowTypeImports: true,
  message: 'No face holds a rule: let the engine’s answer carry the result.',
};
const notForPage = {
  regex: '/shared/(plan/space|secrets)$',
  message: rules.message,
};
const behindTheDoor = {
  regex: '^(\\.\\./)+engine/(?!(log|elevated-role|window-host|selection)$)',
  message: 'A face imports electron/engine itself, which lists all that can be asked.',
};
const wholeEngine = {
  regex: '^(\\.\\./)+engine$',
  message: 'The window’s process must start quickly: the engine has a process of its own.',
};

const tooling = ['scripts', 'e2e'];
const inElectron = [react, folders('renderer', ...tooling)];

/** The folders of electron/. Each imports only from the rows below its own. */
const layers = [
  ['main', 'cli'],
  ['engine'],
  ['starter'],
  ['verify', 'apply'],
  ['probe'],
  ['archive', 'download', 'python'],
  ['store'],
  ['os'],
  ['common'],
];

const faces = layers[0];
const underEngine = layers.flat().filter((name) => ![...faces, 'engine', 'common'].includes(name));

function layerPatterns(name) {
  const row = layers.findIndex((names) => names.includes(name));
  const barred = layers
    .slice(0, row + 1)
    .flat()
    .filter((other) => other !== name);
  return [
    ...inElectron,
    folders(...barred),
    ...(faces.includes(name) ? [folders(...underEngine), behindTheDoor, rules] : []),
    ...(name === 'main' ? [] : [electron]),
    ...(name === 'os' ? [] : [onePlatform]),
  ];
}

const consoleWindow = {
  selector:
    "CallExpression[callee.name=/^(spawn|execFile|fork)(Sync)?$/]:not(:has(Property[key.name='windowsHide']))",
  message: 'Say `windowsHide`: Node shows a console where execa hides even a window.',
};
const systemTest = {
  selector:
    ':matches(MemberExpression > Identifier.property, ObjectPattern > Property > Identifier.key)[name=/^(windows|linux)$/]',
  message: 'One system’s facts are read behind `os`, or by a rule in shared/.',
};

export default defineConfig(
  globalIgnores(['dist', 'release', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: './tsconfig.json' } },
    rules: {
      'max-lines': ['error', 400],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // An interface may ask for a promise that one of its implementations has no need of.
      '@typescript-eslint/require-await': 'off',
    },
  },
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['**/*.cjs'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { process: 'readonly', queueMicrotask: 'readonly' },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  { files: ['renderer/**'], extends: [reactHooks.configs.flat.recommended] },

  {
    files: ['{electron,renderer}/**'],
    ignores: [...tests, 'electron/os/**'],
    rules: { 'no-restricted-syntax': ['error', consoleWindow, systemTest] },
  },
  {
    files: ['electron/os/**'],
    ignores: [...tests, 'electron/os/linux/**'],
    rules: { 'no-restricted-syntax': ['error', consoleWindow] },
  },

  boundary('shared/**', [
    node,
    nodePackages,
    electron,
    react,
    folders('electron', 'renderer', ...tooling),
  ]),
  boundary('renderer/**', [
    node,
    nodePackages,
    electron,
    folders('electron', ...tooling),
    rules,
    notForPage,
  ]),
  ...layers.flat().map((name) => boundary(`electron/${name}/**`, layerPatterns(name))),
  // Doctor's table is worded as the report is.
  boundary('electron/cli/checkup-lines.ts', [
    ...layerPatterns('cli').filter((pattern) => pattern !== rules),
    { ...rules, regex: `(?!/shared/doctor/(inspection|preflight|report)$)${rules.regex}` },
  ]),
  {
    ...boundary('electron/main/**', [...layerPatterns('main'), wholeEngine]),
    ignores: [...tests, 'electron/main/{engine-process,engine-handlers,plan-desk}.ts'],
  },
  {
    files: ['{electron,renderer,shared}/**'],
    // The entry picks a bundle before any of our modules is read.
    ignores: [...tests, 'electron/os/**', 'electron/cli/entry.cjs'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'platform', message: onePlatform.message },
      ],
    },
  },
);
