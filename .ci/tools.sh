# shellcheck shell=bash
# Installs what CI needs beyond stable Rust, on Debian as root. Sourced by `run`.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/const-maze-ci
mkdir -p "$tools"

# Debian's QEMU conflicts with a backported qemu-utils, so it is unpacked, with launchers on the path.
unpack_qemu() {
  local root=$tools/qemu program packages
  rm -rf "$root" && mkdir -p "$root"
  mapfile -t packages < <(
    apt-get install --simulate --no-install-recommends qemu-system-arm qemu-system-misc |
      awk '$1 == "Inst" { print $2 }'
  )
  (cd "$root" && apt-get download -qq "${packages[@]}" && for deb in *.deb; do dpkg -x "$deb" .; done)
  local multiarch
  multiarch=$(gcc -print-multiarch)
  for program in qemu-system-arm qemu-system-riscv32; do
    printf '#!/bin/sh\nLD_LIBRARY_PATH=%q exec %q "$@"\n' \
      "$root/usr/lib/$multiarch:$root/lib/$multiarch" "$root/usr/bin/$program" >"/usr/local/bin/$program"
    chmod +x "/usr/local/bin/$program"
  done
}

has_qemu() {
  { qemu-system-arm --version && qemu-system-riscv32 --version; } &>/dev/null
}

install_tools() {
  if ! hash shellcheck readelf 2>/dev/null || ! has_qemu; then
    apt-get update -qq
    apt-get install -y -qq shellcheck binutils
    has_qemu || unpack_qemu
  fi
  python3 -m venv "$tools/python"
  "$tools/python/bin/pip" install -q mypy==1.18.2 ruff==0.14.0
}

# Prints the folder of the programs of a given Rust, which has the source of `core` beside it.
rust_with_source() {
  local prefix=$tools/rust-$1
  if hash micromamba 2>/dev/null; then
    [ -d "$prefix/lib/rustlib/src" ] ||
      micromamba create -qy --no-deps -p "$prefix" -c conda-forge \
        "rust=$1" "rust-src=$1" "rust-std-$(rustc --print host-tuple)=$1" >&2 || return
    echo "$prefix/bin"
  else
    rustup toolchain install "$1" --profile minimal --component rust-src,clippy >&2 || return
    dirname "$(rustup which --toolchain "$1" cargo)"
  fi
}

# Makes the bare-metal targets usable in this shell: installed if possible, or else built from source.
use_targets() {
  rustup target add "$@" && return
  local rust
  rust=$(rust_with_source "$(rustc --version | cut -d' ' -f2)")
  export PATH=$rust:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core
}
