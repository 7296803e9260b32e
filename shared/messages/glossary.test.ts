import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import type { Text } from '../text';

const root = join(import.meta.dirname, '../..');

/** Each name, the names that it replaces, and the English in which those mean something else. */
const GLOSSARY: [name: string, others: RegExp, unless?: RegExp][] = [
  ['GPU', /显卡|图形处理器/],
  ['显存', /GPU (?:的)?(?:内存|显存)/],
  ['驱动', /驱动程序|GPU 驱动/],
  ['工具包', /(?<!CUDA |Container |[\w-])Toolkit/],
  ['核函数', /内核/, /module|headers|Linux|Ubuntu|driver|initramfs|restart|log|notebook/i],
  ['性能调整', /调优/],
  ['性能分析工具', /性能分析器|(?<!性能)分析工具/],
  ['下载源', /安装源|镜像源/],
  ['软件源', /包索引|的索引安装/],
  ['软件包', /[a-z] 包(?![含括名])|(?:这个|这些|该)包(?![含括名管])/i, /\bZIP\b/],
  ['文件夹', /目录/],
  ['库搜索路径', /库路径/],
  ['终端', /控制台|命令行窗口/],
  ['电脑', /机器(?!学习|码)|计算机(?!名)/],
  ['Python 环境', /虚拟环境/],
  ['源码', /源代码/],
  ['遮蔽', /盖住|遮住/],
  ['撤销', /撤回|撤消/],
  ['回滚', /回退/],
  ['修复', /(?:执行|运行)(?:自动)?修复/],
  ['诊断报告', /问题报告|环境报告/],
  ['你', /您/],
];

const SPACING: [fault: string, pattern: RegExp][] = [
  ['no space between Chinese and Latin', /\p{sc=Han}[A-Za-z0-9]|[A-Za-z0-9]\p{sc=Han}/u],
  ['a space within Chinese', /\p{sc=Han} \p{sc=Han}|[，。；：、（] | [，。；：、（）]/u],
  ['Latin punctuation after Chinese', /\p{sc=Han}[,;:?!.](?: |$)/u],
];

function faultsOf({ en, zh }: Text) {
  return [
    ...GLOSSARY.flatMap(([name, others, unless]) => {
      const other = unless?.test(en) ? undefined : others.exec(zh)?.[0];
      return other ? [`${other} for ${name}`] : [];
    }),
    ...SPACING.flatMap(([fault, pattern]) => (pattern.test(zh) ? [fault] : [])),
  ];
}

function wordsOf(object: ts.ObjectLiteralExpression, side: string) {
  const value = object.properties
    .filter(ts.isPropertyAssignment)
    .find(({ name }) => ts.isIdentifier(name) && name.text === side)?.initializer;
  if (value && ts.isTemplateExpression(value))
    return [value.head, ...value.templateSpans.map(({ literal }) => literal)]
      .map(({ text }) => text)
      .join('{}');
  return value && ts.isStringLiteralLike(value) ? value.text : undefined;
}

/** Read from the source, since many texts lie in tables and functions that no module exports. */
function textsIn(file: string) {
  const source = readFileSync(join(root, file), 'utf8');
  const texts: (Text & { file: string })[] = [];
  const visit = (node: ts.Node) => {
    if (ts.isObjectLiteralExpression(node)) {
      const zh = wordsOf(node, 'zh');
      if (zh) texts.push({ file, zh, en: wordsOf(node, 'en') ?? '' });
    }
    ts.forEachChild(node, visit);
  };
  if (source.includes('zh:')) visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest));
  return texts;
}

const texts = ['shared', 'electron', 'renderer']
  .flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) =>
      join(folder, file),
    ),
  )
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .flatMap(textsIn);

test('every Chinese text uses the glossary’s names, and is spaced as Chinese is', () => {
  expect(texts.length).toBeGreaterThan(2500);
  const faults = texts.flatMap((text) =>
    faultsOf(text).map((fault) => `${text.file}: ${fault}: ${text.zh}`),
  );
  expect(faults).toEqual([]);
});

test('no text uses a page’s name as a command', () => {
  const asCommand = /\b[Rr]un (?:a repair|Repair|Install|Verify|Set up|Add cuDNN)|\bA repair does/;
  expect(texts.filter(({ en }) => asCommand.test(en))).toEqual([]);
});

test('the guide for developers lists every name', () => {
  const guide = readFileSync(join(root, 'docs/development.md'), 'utf8');
  expect(GLOSSARY.map(([name]) => name).filter((name) => !guide.includes(`| ${name} `))).toEqual(
    [],
  );
});

test.for([
  ['Update the card’s driver.', '请更新显卡的驱动。', ['显卡 for GPU']],
  ['Install a toolkit.', '请安装 Toolkit。', ['Toolkit for 工具包']],
  ['Install the Container Toolkit.', '请安装 Container Toolkit。', []],
  ['A kernel failed.', '某个内核出错。', ['内核 for 核函数']],
  ['The kernel module is old.', '内核模块太旧。', []],
  ['Install CUDA.', '请安装CUDA。', ['no space between Chinese and Latin']],
  ['Install the toolkit.', '请安装 工具包。', ['a space within Chinese']],
  ['Wait, then retry.', '请稍候, 再重试。', ['Latin punctuation after Chinese']],
] as const)('“%s” as “%s” has the faults %j', ([en, zh, faults]) => {
  expect(faultsOf({ en, zh })).toEqual(faults);
});
