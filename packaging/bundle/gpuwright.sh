#!/bin/sh
# sh gpuwright.sh COMMAND…   runs the command line that this bundle carries, with it as the source.
# sh gpuwright.sh --keep     installs that command line in ~/.local, or in GPUWRIGHT_INSTALL_DIR.
# A stick may hold no modes and run no programs, so the command line runs from a checked copy.

say() {
  case ${LC_ALL:-${LC_MESSAGES:-$LANG}} in zh*) printf '%s\n' "$2" ;; *) printf '%s\n' "$1" ;; esac
}
fail() { say "$@" >&2; exit 1; }

# Whether the command line could be copied into a new folder below $1, and can run there.
copy_below() {
  copy=$(mktemp -d "$1/gpuwright.XXXXXX") &&
    (cd "$bundle/command-line" && cp -R gpuwright dist linux-x86_64 LICENSE "$copy") &&
    chmod -R u=rwX,go=rX "$copy" && chmod 755 "$copy/gpuwright" "$copy/linux-x86_64/node" &&
    [ -x "$copy/gpuwright" ] && return
  rm -rf "$copy"
  copy=
  return 1
}

# Whether folder $1 holds all that Linux needs, unchanged.
is_whole() {
  grep -v -e ' windows-x86_64/' -e '\.cmd$' "$bundle/command-line/SHA256SUMS" |
    (cd "$1" && sha256sum -c >/dev/null)
}
damaged() {
  fail "The command line in $bundle is damaged. Copy the bundle again, or run the same \"gpuwright bundle\" again to mend it." \
    "$bundle 中的命令行已损坏。请重新复制离线包，或再次运行同一条“gpuwright bundle”命令来修复。"
}

[ "$(uname -sm)" = 'Linux x86_64' ] ||
  fail 'This command line runs on Linux on x86-64 only.' '此命令行只能在 x86-64 的 Linux 上运行。'
bundle=$(readlink -f -- "$0") && bundle=${bundle%/*}/. && bundle=$(cd "$bundle" && pwd) || exit
copy=
trap 'rm -rf "$copy"' EXIT
# The shell acts on these once the command has ended, so a rollback keeps its files.
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM

if [ "$1" = --keep ]; then
  prefix=$(realpath -ms -- "${GPUWRIGHT_INSTALL_DIR:-$HOME/.local}") || exit
  link=$prefix/bin/gpuwright
  previous=$(readlink "$link")
  case $previous in ../lib/gpuwright/*) ;; *)
    [ ! -e "$link" ] || fail "$link is another install. Remove it first." "$link 来自另一次安装。请先删除它。" ;;
  esac
  is_whole "$bundle/command-line" || damaged
  mkdir -p "$prefix/bin" "$prefix/lib/gpuwright" && copy_below "$prefix/lib/gpuwright" ||
    fail "Nothing can be installed in $prefix. Set GPUWRIGHT_INSTALL_DIR to another folder." \
      "无法安装到 $prefix。请把 GPUWRIGHT_INSTALL_DIR 设为其他文件夹。"
  ln -sfn "../lib/gpuwright/${copy##*/}/gpuwright" "$link" || exit
  # The version before stays, since a command may still be running from it.
  for old in "$prefix"/lib/gpuwright/gpuwright.??????; do
    case "$copy/ $previous" in */"${old##*/}"/*) ;; *) rm -rf "$old" ;; esac
  done
  copy=
  say "Installed $link." "已安装 $link。"
  case :$PATH: in *:"$prefix/bin":*) ;; *)
    say 'Add its folder to PATH:' '请把它所在的文件夹加入 PATH：'
    printf '  export PATH="%s:$PATH"\n' "$prefix/bin" ;;
  esac
  exit
fi

# Root runs nothing from a folder that a user named.
if [ "$(id -u)" = 0 ]; then first=/tmp last=/root; else first=${TMPDIR:-/tmp} last=$HOME; fi
if ! { copy_below "$first" || copy_below /var/tmp || copy_below "$last"; } 2>/dev/null; then
  is_whole "$bundle/command-line" || damaged
  fail "None of $first, /var/tmp and $last has 120 MB free and lets programs run. Free some space, or set TMPDIR." \
    "$first、/var/tmp 和 $last 都无法使用：需要 120 MB 可用空间，且允许运行程序。请腾出空间，或设置 TMPDIR。"
fi
is_whole "$copy" || damaged
GPUWRIGHT_SOURCE=${GPUWRIGHT_SOURCE:-$bundle} "$copy/gpuwright" "$@"
