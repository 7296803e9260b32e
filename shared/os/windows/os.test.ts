import { describe, expect, it } from 'vitest';
import { windowsOs as os } from '.';
import { quoteArgument } from './command-line';
import { pathEntry, visualStudio, windowsSnapshot } from './test-snapshot';

const PREFIX = 'C:\\Program Files\\NVIDIA GPU Computing Toolkit\\CUDA\\v12.3';
const OLD_BIN = pathEntry('C:\\CUDA\\v11.5\\bin', ['nvcc.exe']);

function activation(facts = {}, { toolkit = {}, items = null, ...rest } = {}) {
  const components = ['cuda_nvcc', 'visual_studio_integration'];
  return {
    snapshot: windowsSnapshot(facts),
    toolkit: { prefix: PREFIX, cuda: '12.3.2', cudnn: null, components, ...toolkit },
    scope: 'system',
    choice: { items, hostCompiler: null },
    ...rest,
  };
}

const ids = ({ findings }) => findings.map(({ id }) => id);
const settings = ({ steps }, kind) =>
  steps.map((step) => step.setting).filter((setting) => setting?.kind === kind);
const places = (contribution) =>
  settings(contribution, 'path-entry').map(({ folder, value }) => [
    folder.slice(PREFIX.length + 1),
    ...value.occurrences.map(({ index }) => index),
  ]);

describe('the environment', () => {
  it('names the folder literally in plain values, and keeps the versioned one past a switch', () => {
    const value = { type: 'REG_SZ', data: PREFIX };
    expect(settings(os.activate(activation()), 'registry')).toMatchObject([
      { hive: 'HKLM', name: 'CUDA_PATH', value },
    ]);
    expect(os.integrate(activation()).steps[0]).toMatchObject({
      claim: `toolkit:${PREFIX}`,
      setting: { name: 'CUDA_PATH_V12_3', value },
    });
  });

  it('puts on Path only the folders that the chosen components have', () => {
    const toolkit = { cuda: '13.0.2', components: ['cuda_nvcc', 'cuda_cupti'] };
    expect(places(os.activate(activation({}, { toolkit })))).toEqual([
      ['bin\\x64', 0],
      ['bin', 1],
      ['extras\\CUPTI\\lib64', 2],
    ]);
  });

  it('leaves an entry where it is unless another CUDA comes before it', () => {
    const [python, ours] = [pathEntry('C:\\Python'), pathEntry(`${PREFIX}\\bin\\`, ['nvcc.exe'])];
    const placed = (path) => places(os.activate(activation({ system: { path } })));
    expect(placed([python, ours, OLD_BIN])).toEqual([['bin', 1]]);
    expect(placed([python, OLD_BIN, ours])).toEqual([['bin', 0]]);
  });

  it('sets the optional variables only when chosen, and can do without the scripts', () => {
    const chosen = activation({}, { items: ['cuda-lib-path', 'cuda-bin-path'] });
    expect(
      settings(os.activate(chosen), 'registry').map(({ name, value }) => [name, value.data]),
    ).toEqual([
      ['CUDA_LIB_PATH', `${PREFIX}\\lib\\x64`],
      ['CUDA_BIN_PATH', `${PREFIX}\\bin`],
    ]);
    expect(settings(os.integrate(chosen), 'file').map(({ path }) => path)).toEqual([
      `${PREFIX}\\cuda_prompt.cmd`,
    ]);
  });

  it('warns where a system entry or a stale variable will win', () => {
    const stale = { user: { variables: { CUDA_PATH: { type: 'REG_SZ', data: 'C:\\old' } } } };
    const rival = { system: { path: [OLD_BIN] } };
    expect(ids(os.activate(activation(stale)))).toEqual(['stale-variable-wins']);
    expect(ids(os.activate(activation(stale, { scope: 'user' })))).toEqual([]);
    expect(ids(os.activate(activation(rival, { scope: 'user' })))).toEqual(['system-path-wins']);
    expect(ids(os.activate(activation(rival)))).toEqual([]);
  });

  it('writes scripts in ASCII for a folder with Chinese in its name', () => {
    const toolkit = { prefix: "D:\\小明's $工具\\v12.3" };
    const scripts = settings(os.integrate(activation({}, { toolkit })), 'file');
    expect(scripts).toHaveLength(3);
    for (const { value } of scripts) expect(value.content).toMatch(/^[ -~\r\n]+$/);
  });
});

describe('Visual Studio', () => {
  const integrated = (instance, cuda, options = {}) =>
    os.integrate(activation({ visualStudios: [instance] }, { toolkit: { cuda }, ...options }));
  const folders = ({ steps }) => steps.flatMap((step) => step.folder ?? []);

  it.each([
    ['15.9', '14.16.27023', '11.5.2', 'Common7\\IDE\\VC\\VCTargets'],
    ['16.11', '14.29.30133', '12.3.2', 'MSBuild\\Microsoft\\VC\\v160'],
    ['17.9', '14.39.33519', '12.3.2', 'MSBuild\\Microsoft\\VC\\v170'],
    ['16.11', '14.16.27023', '11.5.2', 'MSBuild\\Microsoft\\VC\\v150'],
    ['17.14', '14.29.30133', '12.3.2', 'MSBuild\\Microsoft\\VC\\v160'],
    ['18.1', '14.44.35207', '12.9.1', 'MSBuild\\Microsoft\\VC\\v170'],
    ['18.1', '14.51.36231', '13.2.0', 'MSBuild\\Microsoft\\VC\\v180'],
  ])('%s with MSVC %s gets CUDA %s', (version, toolset, cuda, folder) => {
    expect(folders(integrated(visualStudio(version, [toolset]), cuda))).toEqual([
      `C:\\VS\\${version}\\${folder}\\BuildCustomizations`,
    ]);
  });

  it('gives each accepted toolset’s folder one copy, and a refused one’s none', () => {
    const toolsets = ['14.51.36231', '14.44.35207', '14.39.33519', '14.29.30133'];
    expect(folders(integrated(visualStudio('18.1', toolsets), '12.9.1'))).toEqual([
      expect.stringContaining('v170'),
      expect.stringContaining('v160'),
    ]);
  });

  it.each([
    [['14.44.35207'], {}, /does not support that Visual Studio’s MSVC 14\.44/],
    [[], {}, /no C\+\+ compiler/],
    [['14.39.33519'], { scope: 'user' }, /only by an administrator/],
  ])('is off with the reason for the toolsets %j and %j', (toolsets, options, reason) => {
    const contribution = integrated(visualStudio('17.14', toolsets), '12.3.2', options);
    expect(folders(contribution)).toEqual([]);
    expect(contribution.findings[0].message.en).toMatch(reason);
  });

  it('uses an older toolset that lies beside the default, in the prompt too', () => {
    const contribution = integrated(
      visualStudio('17.14', ['14.44.35207', '14.39.33519']),
      '12.3.2',
    );
    expect(ids(contribution)).toEqual(['vs-toolset-not-default']);
    expect(settings(contribution, 'console-shortcut')[0].value).toContain('vcvarsall.bat" "14.39"');
    expect(contribution.nextSteps[0].en).toContain('“CUDA 12.3 prompt”');
  });

  it('leaves out an instance that was not chosen, and refuses one that is not there', () => {
    const visualStudios = ['D:\\none'];
    const contribution = integrated(visualStudio('17.9', ['14.39.1']), '12.3.2', { visualStudios });
    expect([folders(contribution), ids(contribution)]).toEqual([[], ['visual-studio-unknown']]);
  });
});

it.each([
  ["D:\\Tom's R&D (x64)\\$CUDA", []],
  ['D:\\软件\\CUDA', ['prefix-not-ascii']],
  [`D:\\${'long\\'.repeat(40)}v12.3`, ['prefix-too-long']],
  ...[
    'D:\\',
    '\\\\server\\cuda',
    'D:\\a;b',
    'D:\\100%',
    'D:\\a!',
    'D:\\a:b',
    'D:\\NUL\\x',
    'D:\\a.',
  ].map((prefix) => [prefix, ['prefix-unusable']]),
])('judges the folder %s', (prefix, expected) => {
  expect(ids({ findings: os.judgePrefix(windowsSnapshot(), prefix) })).toEqual(expected);
});

it('warns of a TEMP that is not ASCII', () => {
  const snapshot = windowsSnapshot({ temp: 'C:\\Users\\小明\\Temp' });
  expect(os.judgePrefix(snapshot, PREFIX)[0].id).toBe('temp-not-ascii');
});

it.each([
  ['C:\\a b\\', '"C:\\a b\\\\"'],
  ['say \\"hi"', '"say \\\\\\"hi\\""'],
  ['', '""'],
])('quotes the argument %s', (argument, quoted) => {
  expect(quoteArgument(argument)).toBe(quoted);
});
