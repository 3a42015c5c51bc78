name: Build, test and package

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # Only Debian packages the fonts, so its job hands them on.
  BULLWARK_FONT_FOLDER: ${{ github.workspace }}/build/fonts

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:bookworm
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install --yes git ca-certificates bzip2
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$PWD"
      - uses: actions/cache@v5
        with:
          path: ~/.cache/bullwark
          key: libraries-${{ hashFiles('scripts/static-libraries', 'scripts/tools', 'cmake/toolchains/*', 'cmake/libraries/*') }}
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: compilers
          create-args: gxx=16 cmake=4.4
      - run: .ci/run
        shell: bash -el {0}
        env:
          # Otherwise conda-forge's compiler does not see Debian's libraries.
          CC: gcc --sysroot=/
          CXX: g++ --sysroot=/
      - uses: actions/upload-artifact@v7
        with:
          name: linux-and-windows
          path: build/dist
      - name: Gather the fonts
        run: |
          mkdir -p build/fonts/dosis build/fonts/andika
          cp /usr/share/fonts/opentype/dosis/Dosis-ExtraBold.otf /usr/share/fonts/truetype/andika/Andika-Bold.ttf build/fonts
          cp /usr/share/doc/fonts-dosis/copyright build/fonts/dosis
          cp /usr/share/doc/fonts-sil-andika/copyright build/fonts/andika
      - uses: actions/upload-artifact@v7
        with:
          name: fonts
          path: build/fonts

  macos:
    needs: debian
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: fonts
          path: build/fonts
      - uses: lukka/get-cmake@latest
        with:
          cmakeVersion: ~4.4.0
      - run: ./run test
      - run: ./run package
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: build/dist

  msvc:
    needs: debian
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: fonts
          path: build/fonts
      - uses: lukka/get-cmake@latest
        with:
          cmakeVersion: ~4.4.0
      - uses: ilammy/msvc-dev-cmd@v1
      - name: Configure
        run: |
          $env:VCPKG_ROOT = $env:VCPKG_INSTALLATION_ROOT
          cmake --preset msvc -DBULLWARK_PACKAGE=windows
      - run: cmake --build build/msvc
      - run: ctest --test-dir build/msvc --output-on-failure
      - run: cpack --config build/msvc/CPackConfig.cmake -G ZIP -B build/dist
      - uses: actions/upload-artifact@v7
        with:
          name: windows-msvc
          path: build/dist/*.zip
