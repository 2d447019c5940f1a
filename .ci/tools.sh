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
  if ! hash node 2>/dev/null; then
    apt-get update -qq
    apt-get install -y -qq nodejs
  fi
  python3 -m venv "$tools/python"
  "$tools/python/bin/pip" install -q mypy==1.18.2 ruff==0.14.0
}

rust_version() { rustc --version | cut -d' ' -f2; }

# Puts a given Rust on this shell's path, with Clippy, rust-analyzer and the source of `core`.
use_rust() {
  local prefix=$tools/rust-$1
  if hash micromamba 2>/dev/null; then
    [ -d "$prefix/lib/rustlib/src" ] ||
      micromamba create -qy --no-deps -p "$prefix" -c conda-forge \
        "rust=$1" "rust-src=$1" "rust-std-$(rustc --print host-tuple)=$1"
  else
    rustup toolchain install "$1" --profile minimal --component rust-src,clippy,rust-analyzer
    prefix=$(rustc "+$1" --print sysroot)
  fi
  export PATH=$prefix/bin:$PATH
}

# Makes other targets usable in this shell: those installed, or else `core` built from
# conda-forge's source, or else rustup's.
use_targets() {
  local target missing=()
  for target in "$@"; do
    [ -d "$(rustc --print target-libdir --target "$target")" ] || missing+=("$target")
  done
  if ((${#missing[@]} == 0)); then
    return
  elif hash micromamba 2>/dev/null; then
    use_rust "$(rust_version)"
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core
  else
    rustup target add "${missing[@]}"
  fi
}

# If `use_targets` builds `core` from source, builds these crates of the standard library too.
use_std_crates() {
  if [ -v CARGO_UNSTABLE_BUILD_STD ]; then CARGO_UNSTABLE_BUILD_STD+=,$1; fi
}
