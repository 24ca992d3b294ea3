#!/bin/sh
# Renders icon.svg in the sizes that windows and phones want. Needs rsvg-convert and pngquant.
set -eu
cd "$(dirname "$0")"

render() {
  name=$1
  shift
  rsvg-convert "$@" icon.svg | pngquant --strip --nofs --speed 1 128 - >"icon-$name.png"
}

render 192 --width 192
render 512 --width 512
# A phone cuts this one to a shape of its own, so it fills its square and keeps clear of the edges.
render maskable --width 410 --page-width 512 --page-height 512 --left 51 --top 51 --background-color '#15201B'
