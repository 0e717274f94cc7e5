"""Where a native build starts. `flet build` looks for this file."""

from companion.launch.native import run_native

run_native()
