appId: app.gpuwright
copyright: Copyright the GPUwright contributors
directories:
  output: release
  buildResources: packaging
publish: null

# dist/ holds all that runs, native modules included. It stays a plain folder, since the command
# line and its child processes run from it as Node.
files:
  - dist
asar: false
npmRebuild: false
electronLanguages: [en-US, zh-CN]

electronFuses:
  # The command line and the GPU checks are the app's own executable, run as Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false

# scripts/package/deb.ts makes the .deb from this folder: electron-builder's own way needs GitHub.
linux:
  target: dir
  executableName: gpuwright
  extraFiles:
    - from: packaging/linux/gpuwright-cli
      to: gpuwright-cli

win:
  target:
    - { target: nsis, arch: x64 }
    - { target: portable, arch: x64 }
  icon: assets/icons/icon.ico
  requestedExecutionLevel: asInvoker
  # Smart App Control judges each library that is loaded. Linux's native module cannot be signed.
  signExts: [.dll, win32_x64.node]
  extraFiles:
    - from: packaging/windows/gpuwright.cmd
      to: bin/gpuwright.cmd
  # A bundle takes its Node from this: Electron needs more than its executable.
  extraResources:
    - from: release
      filter: ['gpuwright-${version}-windows-x86_64.zip']

nsis:
  artifactName: GPUwright-Setup-${version}.${ext}
  oneClick: true
  perMachine: false
  installerLanguages: [en_US, zh_CN]
  include: packaging/windows/installer.nsh
  # The receipts and backups of the toolkits must outlive the app.
  deleteAppDataOnUninstall: false
  differentialPackage: false
  packElevateHelper: false

portable:
  artifactName: GPUwright-Portable-${version}.${ext}
  # A folder for each start. With one for all, a second double click deletes the running copy.
  unpackDirName: true
