name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

env:
  # Stamped into the install scripts.
  ADDRESS: ${{ github.server_url }}/${{ github.repository }}/releases/download/${{ github.ref_name }}

# The packages carry the Node that builds them. 22 reads the system's certificates; 20 does not.
jobs:
  test:
    uses: ./.github/workflows/test.yml

  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22, cache: npm }
      - name: The tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"
      - run: npm ci
      - run: npm run package:linux
      - run: npm pack --pack-destination release
      - run: npm run package:standalone -- --address "$ADDRESS"
      - name: The install script gives a working command
        run: |
          GPUWRIGHT_INSTALL_DIR="$RUNNER_TEMP/local" sh release/install.sh release
          test "v$("$RUNNER_TEMP/local/bin/gpuwright" --version)" = "$GITHUB_REF_NAME"
      - name: The .deb installs, with its AppArmor profile
        run: |
          sudo apt-get update
          sudo apt-get install --yes ./release/*.deb
          apparmor_parser --skip-kernel-load --skip-cache /etc/apparmor.d/gpuwright
          gpuwright --version
      - uses: actions/upload-artifact@v4
        with:
          name: package-linux
          path: |
            release/*.deb
            release/*.tgz
            release/*.tar.gz
            release/install.sh
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22, cache: npm }
      - run: npm ci
      - run: npm run package:windows
        env:
          # Without these secrets the packages are unsigned.
          WIN_CSC_LINK: ${{ secrets.WINDOWS_CERTIFICATE }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
      - name: Pack the self-contained command line again, from the signed files
        shell: bash
        run: npm run package:standalone -- --address "$ADDRESS" --dist release/win-unpacked/resources/app/dist
      - name: The install script gives a working command, in Windows' own PowerShell
        shell: powershell
        run: |
          & release/install.ps1 release
          $command = "$env:LOCALAPPDATA\Microsoft\WindowsApps\gpuwright.cmd"
          $version = & $command --version
          if ("v$version" -ne $env:GITHUB_REF_NAME) { throw "gpuwright --version printed '$version'" }
          Remove-Item $command
      - name: The installer gives a working command
        run: |
          Start-Process -Wait (Get-Item release/GPUwright-Setup-*.exe) /S
          $version = & "$env:LOCALAPPDATA\Microsoft\WindowsApps\gpuwright.cmd" --version
          if ("v$version" -ne $env:GITHUB_REF_NAME) { throw "gpuwright --version printed '$version'" }
      - uses: actions/upload-artifact@v4
        with:
          name: package-windows
          path: |
            release/GPUwright-*.exe
            release/*.zip
            release/install.ps1
          if-no-files-found: error

  publish:
    needs: [test, linux, windows]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: 'package-*', merge-multiple: true }
      - name: Draft the release, with checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- *.deb *.exe *.tgz *.tar.gz *.zip install.* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *
