# shellcheck shell=bash
# Provides `need GROUP`, which installs whichever of a group's system packages are missing.

packages_for() {
    case $1:$2 in
    apt-get:build) echo g++ cmake make ninja-build libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libsdl2-mixer-dev \
        nlohmann-json3-dev libcli11-dev libfmt-dev libpugixml-dev libsimde-dev \
        zlib1g-dev libzstd-dev catch2 fonts-dosis fonts-sil-andika ;;
    dnf:build) echo gcc-c++ cmake ninja-build SDL2-devel SDL2_image-devel SDL2_ttf-devel SDL2_mixer-devel \
        json-devel cli11-devel simde-devel fmt-devel pugixml-devel zlib-devel libzstd-devel catch-devel \
        impallari-dosis-fonts sil-andika-fonts ;;
    pacman:build) echo gcc cmake ninja sdl2 sdl2_image sdl2_ttf sdl2_mixer nlohmann-json cli11 simde fmt \
        pugixml zlib zstd catch2 ttf-dejavu ;;
    brew:build) echo cmake ninja sdl2 sdl2_image sdl2_ttf sdl2_mixer nlohmann-json cli11 simde fmt \
        pugixml zstd catch2 font-andika ;;

    apt-get:test) echo xvfb xdotool x11-xkb-utils ;;
    dnf:test) echo xorg-x11-server-Xvfb xdotool setxkbmap ;;
    pacman:test) echo xorg-server-xvfb xdotool xorg-setxkbmap ;;
    brew:test) ;;

    apt-get:bench) echo libbox2d-dev libchipmunk-dev ;;
    apt-get:bake) echo g++ python3-numpy python3-scipy python3-pil python3-mido librsvg2-bin pngquant \
        fluidsynth musescore-general-soundfont-small vorbis-tools fonts-dosis ;;
    apt-get:lint) echo git ccache clang-format-22 clang-tidy-22 shellcheck flake8 mypy \
        python3-numpy python3-scipy python3-pil python3-mido ;;
    apt-get:package) echo dpkg-dev file pkg-config mingw-w64-common nsis ;;
    apt-get:check) echo wine wine64 xvfb xauth unzip imagemagick qemu-user appstream desktop-file-utils ;;
    *) return 1 ;;
    esac
}

is_installed() {
    case $1 in
    apt-get) dpkg-query --show --showformat '${db:Status-Status}\n' "$2" | grep -x installed ;;
    dnf) rpm --query --whatprovides "$2" ;;
    pacman) pacman --deptest "$2" ;;
    brew) brew list "$2" ;;
    esac >/dev/null 2>&1
}

as_root() {
    if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi
}

install_packages() {
    case $1 in
    apt-get)
        as_root apt-get update
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${@:2}"
        ;;
    dnf) as_root dnf install --assumeyes "${@:2}" ;;
    pacman) as_root pacman --sync --needed --noconfirm "${@:2}" ;;
    brew) brew install "${@:2}" ;;
    esac
}

need() {
    local manager packages package missing=()
    for manager in apt-get dnf pacman brew none; do
        if command -v "$manager" >/dev/null; then break; fi
    done
    if ! packages=$(packages_for "$manager" "$1"); then
        echo "No '$1' packages are listed for this system. On Debian they are: $(packages_for apt-get "$1")" >&2
        return 0
    fi
    for package in $packages; do
        is_installed "$manager" "$package" || missing+=("$package")
    done
    if [[ ${#missing[@]} -gt 0 ]]; then
        echo "Missing, and now being installed with $manager: ${missing[*]}" >&2
        install_packages "$manager" "${missing[@]}" >&2
    fi
}
