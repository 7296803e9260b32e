import { shellWord } from '../os/linux/scripts';
import type { Scene } from './cause';

type PythonFacts = Pick<
  Scene,
  'environment' | 'interpreter' | 'isForeignPython' | 'packagesFolder' | 'python' | 'system'
>;

const LONGEST_PATH = 260;
/** A log is not trusted: a path with a character that a shell acts on, even in quotes, is dropped. */
const SAFE_PATH = /^(?:\/(?!\/)|[a-z]:[\\/])[\p{L}\p{N} _.+@()~/\\-]*$/iu;
/** From a drive letter, a traceback's quotation mark, or a word's start. */
const PATH_AT_END =
  /(?<![a-z])[a-z]:[\\/][^:"'\n]*$|(?<=File ")\/[^"\n]*$|(?<=^|[\s"'(=:])\/[^\s"':]*$/i;
const TEMPORARY = /pip-build-env|[\\/]builds-v\d|[\\/]\.tmp\w+|build-env-|_MEI\d|[\\/]\.\.[\\/]/;
const LAYOUT = /^(.*?)[\\/]lib(?:64)?(?:\/python(3\.\d\d?)t?)?[\\/](?:site|dist)-packages$/i;
const SYSTEM_PYTHON = /^\/usr(?:\/local)?$|\/\.local$|[\\/]python ?3\.?\d+(?:-\d+)?$|WindowsApps/i;
const PYTHON_LINE = /(?:python|cpython-|\bcp)3\.?(\d\d|[6-9])(?!\d)/i;
const EMBEDDED =
  /[\\/](?:python_embedd?ed|python_standalone|system[\\/]python|python|runtime|\.ext|py3\d\d)$/i;

export function quoteFor(system: Scene['system'], word: string): string {
  // Double quotes read alike in every shell, where nothing in them expands.
  if (!system && /^[\w.*=-]+[<>][\w.,<>=]+$/.test(word)) return `"${word}"`;
  if (system !== 'windows') return shellWord(word);
  return /^[\w+=:./\\-]+$/.test(word) ? word : `"${word}"`;
}

/** The last package folder that a passage names, and that will outlast the error. */
function packagesFolderIn(passage: string): string | undefined {
  const ends = [...passage.matchAll(/(?:site|dist)-packages/g)].slice(-60).reverse();
  for (const { index, 0: name } of ends) {
    const start = Math.max(0, index - LONGEST_PATH);
    const before = passage.slice(start, index + name.length).replace(/\\\\/g, '\\');
    const [path] = PATH_AT_END.exec(before) ?? [];
    const isCut = start > 0 && path === before;
    if (path && !isCut && SAFE_PATH.test(path) && !TEMPORARY.test(path)) return path;
  }
  return undefined;
}

function systemIn(text: string): Scene['system'] {
  if (
    /\b[a-z]:\\|\.dll\b|\.pyd\b|win_amd64|WinError|DLL load|[\\/]lib[\\/]site-packages/i.test(text)
  )
    return 'windows';
  return /\.so\b|\/usr\/|\/home\/|linux/i.test(text) ? 'linux' : undefined;
}

/** The Python that failed: the one named last before the error, or else anywhere. */
export function pythonIn(before: string, whole: string, here: Scene['system']): PythonFacts {
  const packagesFolder = packagesFolderIn(before) ?? packagesFolderIn(whole);
  const [, folder, line] = LAYOUT.exec(packagesFolder ?? '') ?? [];
  const named = PYTHON_LINE.exec(packagesFolder ?? '') ?? PYTHON_LINE.exec(whole);
  const python = line ?? (named ? `3.${named[1]}` : undefined);
  if (!packagesFolder) {
    const isEmbedded = /python_embeded|ComfyUI_windows_portable/.test(whole);
    const interpreter = isEmbedded ? 'python_embeded\\python.exe' : 'python';
    const system = isEmbedded ? 'windows' : (systemIn(whole) ?? here);
    return { interpreter, isForeignPython: isEmbedded, python, system };
  }
  const system = packagesFolder.startsWith('/') ? 'linux' : 'windows';
  const facts = { packagesFolder, python, system } as const;
  if (!folder || SYSTEM_PYTHON.test(folder)) {
    const interpreter = system === 'linux' ? `python${python ?? 3}` : `py -${python ?? 3}`;
    return { ...facts, interpreter, isForeignPython: true };
  }
  const isEmbedded = system === 'windows' && EMBEDDED.test(folder);
  const isFlat = isEmbedded || /conda|miniforge|[\\/]envs[\\/]|installer_files/i.test(folder);
  const onWindows = isFlat ? '\\python.exe' : '\\Scripts\\python.exe';
  const interpreter = quoteFor(system, folder + (system === 'linux' ? '/bin/python' : onWindows));
  return { ...facts, environment: folder, interpreter, isForeignPython: isEmbedded };
}
