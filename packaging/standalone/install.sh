#!/bin/sh
# Installs GPUwright's command line in ~/.local, or in GPUWRIGHT_INSTALL_DIR. Needs no root or Node.
#
#   sh install.sh [ADDRESS|FOLDER]    where the archive is, if not at its release
#
# Nothing runs before the last line, so a download of this script that was cut off does nothing.

say() {
  case ${LC_ALL:-${LC_MESSAGES:-$LANG}} in zh*) printf '%s\n' "$2" ;; *) printf '%s\n' "$1" ;; esac
}
fail() { say "$@" >&2; exit 1; }

fetch() {
  case $1 in
    [Hh][Tt][Tt][Pp]*://*)
      if command -v curl >/dev/null; then curl -fL# --retry 2 --connect-timeout 20 -o "$2" "$1"
      else wget -nv --tries 3 --timeout 20 -O "$2" "$1"; fi ;;
    *) cp -- "${1#file://}" "$2" ;;
  esac
}

install_gpuwright() {
  name='@NAME@' sha256='@SHA256@' address='@ADDRESS@'
  archive=$name.tar.gz
  from=${1:-${address:-$(dirname -- "$0")}}
  from=${from%"$archive"}
  from=${from:-.}
  [ "$(uname -sm)" = 'Linux x86_64' ] ||
    fail 'This command line runs on Linux on x86-64 only.' '此命令行只能在 x86-64 的 Linux 上运行。'

  prefix=$(realpath -ms -- "${GPUWRIGHT_INSTALL_DIR:-$HOME/.local}") || exit
  link=$prefix/bin/gpuwright store=$prefix/lib/gpuwright
  previous=$(readlink "$link")
  case $previous in ../lib/gpuwright/*) ;; *)
    [ ! -e "$link" ] || fail "$link is another install. Remove it first." "$link 来自另一次安装。请先删除它。" ;;
  esac
  mkdir -p "$prefix/bin" "$store" && new=$(mktemp -d "$store/gpuwright.XXXXXX") ||
    fail "Nothing can be installed in $prefix. Set GPUWRIGHT_INSTALL_DIR to another folder." \
      "无法安装到 $prefix。请把 GPUWRIGHT_INSTALL_DIR 设为其他文件夹。"
  target=../lib/gpuwright/${new##*/}/gpuwright
  trap '[ "$(readlink "$link")" = "$target" ] || rm -rf "$new"' EXIT
  trap 'exit 1' HUP INT TERM

  fetch "${from%/}/$archive" "$new/$archive" ||
    fail "$archive could not be fetched. Give a mirror or a folder that has it: sh install.sh ADDRESS" \
      "无法获取 $archive。请指定存有该文件的镜像网址或文件夹：sh install.sh 网址"
  [ "$(sha256sum <"$new/$archive")" = "$sha256  -" ] ||
    fail "$archive is damaged: its SHA-256 is wrong. Nothing was installed. Try again, or another mirror." \
      "$archive 已损坏：SHA-256 不符。未安装任何内容。请重试，或换一个镜像。"
  tar -xz --no-same-owner --strip-components=1 -C "$new" <"$new/$archive" &&
    rm "$new/$archive" && chmod -R u=rwX,go=rX "$new" || exit
  version=$("$new/gpuwright" --version </dev/null) ||
    fail "It does not run here: it needs bash, glibc 2.28, and that programs may run in $prefix." \
      "无法在此运行：需要 bash 和 glibc 2.28，且 $prefix 中允许运行程序。"

  # One rename switches. The version before stays, since a command may still be running from it.
  ln -sfn "$target" "$link.new" && mv -fT "$link.new" "$link" || exit
  for old in "$store"/gpuwright.??????; do
    case "$target $previous" in */"${old##*/}"/*) ;; *) rm -rf "$old" ;; esac
  done
  say "Installed GPUwright $version as $link. Start with: gpuwright install" \
    "已安装 GPUwright $version：$link。可以从这条命令开始：gpuwright install"
  case :$PATH: in *:"$prefix/bin":*) ;; *)
    say 'First add its folder to PATH, here and in your shell’s start-up file:' \
      '请先把它所在的文件夹加入 PATH（在当前终端和 shell 启动文件中）：'
    printf '  export PATH="%s:$PATH"\n' "$prefix/bin" ;;
  esac
}

{ install_gpuwright "$@"; }
