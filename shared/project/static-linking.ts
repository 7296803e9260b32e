// Whether a project's build files name one of the static libraries that a toolkit can go without.
import { componentWithStatic } from '../catalog/static-libraries';
import { limits, type ProjectFiles } from './files';

const BUILD_FILE = /^(CMakeLists\.txt|(GNU)?makefile|setup\.py|meson\.build|.*\.(cmake|mk))$/i;
const OTHERS_FOLDER = /^(\.|node_modules$|__pycache__$|site-packages$|CMakeFiles$)/;
const MOST_FOLDERS = 1000;

function namesStaticLibrary(text: string): boolean {
  const words = text.match(/[\w:-]+/g) ?? [];
  return words.some((word) => componentWithStatic(word.replace(/^CUDA_/, '')) !== undefined);
}

/**
 * Folders are walked, since CMake files take in others by computed names. A line that an option turns
 * on counts, and so does a tree too large to read: leaving them out only saves space.
 */
export async function mayLinkStatically(files: ProjectFiles): Promise<boolean> {
  const folders = [files.folder];
  for (const folder of folders) {
    if (folders.length > MOST_FOLDERS) return true;
    const names = await files.list(folder).catch((): string[] => []);
    if (folder === files.folder && !names.some((name) => BUILD_FILE.test(name))) return false;
    if (folder !== files.folder && names.includes('pyvenv.cfg')) continue;
    for (const name of names.filter((one) => !OTHERS_FOLDER.test(one))) {
      const isBuildFile = BUILD_FILE.test(name);
      // A data set's many files are not worth a look each.
      if (!isBuildFile && /\.(?!cpp$)[a-z]\w{0,11}$/i.test(name)) continue;
      const path = files.resolve(folder, name);
      const kind = await files.kindOf(path);
      if (kind === 'folder') folders.push(path);
      if (kind !== 'file' || !isBuildFile) continue;
      if ((await files.sizeOf(path)) > limits.fileBytes) continue;
      if (namesStaticLibrary(await files.read(path).catch(() => ''))) return true;
    }
  }
  return false;
}
