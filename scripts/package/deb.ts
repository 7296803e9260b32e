import { cp, mkdir, mkdtemp, readFile, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { execa } from 'execa';
import { version } from '../../package.json';
import { projectRoot } from '../paths';
import { ensureElectronFolder } from '../setup/electron';
import { makeAppFolder } from './app-folder';
import { makeStandalone } from './standalone';

/** Each file's place in the package, and where the checkout has it. */
const files = {
  'DEBIAN/postinst': 'packaging/linux/postinst',
  'DEBIAN/prerm': 'packaging/linux/prerm',
  'usr/share/applications/gpuwright.desktop': 'packaging/linux/gpuwright.desktop',
  'usr/share/doc/gpuwright/copyright': 'LICENSE',
  'usr/share/gpuwright/apparmor-profile': 'packaging/linux/apparmor-profile',
  'usr/share/icons/hicolor/48x48/apps/gpuwright.png': 'assets/icons/48x48.png',
  'usr/share/icons/hicolor/256x256/apps/gpuwright.png': 'assets/icons/256x256.png',
  'usr/share/icons/hicolor/scalable/apps/gpuwright.svg': 'assets/icons/icon.svg',
  'usr/share/polkit-1/actions/app.gpuwright.policy': 'packaging/linux/app.gpuwright.policy',
};

function changelog(control: string): Buffer {
  const maintainer = /^Maintainer: (.*)$/m.exec(control)?.[1] ?? '';
  const date = new Date().toUTCString().replace('GMT', '+0000');
  const entry = `gpuwright (${version}) stable; urgency=medium\n\n  * Release ${version}.\n\n`;
  return gzipSync(`${entry} -- ${maintainer}  ${date}\n`, { level: 9 });
}

async function layOut(tree: string, appFolder: string): Promise<void> {
  async function place(path: string): Promise<string> {
    await mkdir(dirname(join(tree, path)), { recursive: true });
    return join(tree, path);
  }
  await rename(appFolder, await place('opt/gpuwright'));
  await symlink('/opt/gpuwright/gpuwright-cli', await place('usr/bin/gpuwright'));
  for (const [path, source] of Object.entries(files)) {
    await cp(join(projectRoot, source), await place(path));
  }
  const control = await readFile(join(projectRoot, 'packaging/linux/control'), 'utf8');
  await writeFile(await place('usr/share/doc/gpuwright/changelog.gz'), changelog(control));
  const kibibytes = parseInt((await execa('du', ['-sk', '--apparent-size', tree])).stdout);
  await writeFile(
    await place('DEBIAN/control'),
    `${control}Version: ${version}\nInstalled-Size: ${kibibytes}\n`,
  );
  // Root runs these files, whatever the builder's umask was.
  await execa('chmod', ['-R', 'u=rwX,go=rX', tree]);
  await execa('find', [tree, '-name', '*.so*', '-exec', 'chmod', '644', '{}', '+']);
  // The app's own executable runs it, not the `node` that its first line names.
  await execa('chmod', ['644', join(tree, 'opt/gpuwright/resources/app/dist/cli.cjs')]);
  // Chromium's way to its sandbox where user namespaces are refused all the same.
  await execa('chmod', ['4755', join(tree, 'opt/gpuwright/chrome-sandbox')]);
}

/** Writes the .deb of the built dist/ into `output`, and gives its path. */
export async function makeDeb(
  output: string,
  compression: 'xz' | 'none',
  node?: string,
): Promise<string> {
  await mkdir(output, { recursive: true });
  const work = await mkdtemp(join(output, 'deb-'));
  try {
    const tree = join(work, 'tree');
    const electronDist = await ensureElectronFolder();
    const app = await makeAppFolder('linux', work, { electronDist });
    // A bundle takes its Node from this: Electron needs a desktop's libraries.
    await makeStandalone(join(app, 'resources'), { node, level: compression === 'xz' ? 9 : 1 });
    await layOut(tree, app);
    const deb = join(output, `gpuwright_${version}_amd64.deb`);
    await execa('dpkg-deb', ['--root-owner-group', `-Z${compression}`, '--build', tree, deb]);
    return deb;
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}
