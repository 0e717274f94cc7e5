"""Finds the Chromium that the tests and the screenshots use, and installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

SETTING = "COMPANION_CHROMIUM"


def find(playwright: Playwright) -> str | None:
    if chosen := os.environ.get(SETTING):
        return chosen
    on_path = (shutil.which(name) for name in ("chromium", "google-chrome"))
    own = playwright.chromium.executable_path
    return next(filter(None, on_path), own if Path(own).exists() else None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=_program(playwright))


def launch_with(playwright: Playwright, profile: Path, **options: Any) -> BrowserContext:
    """What a site stores is kept on disk, in `profile`."""
    program = _program(playwright)
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=program, **options
    )


def _program(playwright: Playwright) -> str:
    if (path := find(playwright)) is None:
        raise FileNotFoundError(f"No Chromium: run scripts/test, or name one in {SETTING}.")
    return path


def _installed() -> bool:
    with sync_playwright() as playwright:
        return find(playwright) is not None


def _is_debian_root() -> bool:
    """Ubuntu's package is only a pointer to a snap, so it is left to Playwright."""
    release = Path("/etc/os-release")
    debian = release.exists() and "ID=debian" in release.read_text(encoding="utf-8").split()
    return debian and sys.platform == "linux" and os.geteuid() == 0


def install_on_debian(*packages: str) -> bool:
    """False where that can't be tried."""
    if is_possible := _is_debian_root():
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-y", "-qq", *packages], check=False, env=quiet)
    return is_possible


def main() -> None:
    if _installed():
        return
    print("Installing Chromium for the tests", flush=True)
    if not install_on_debian("chromium"):
        install = ["playwright", "install", "--with-deps", "--no-shell", "chromium"]
        subprocess.run([sys.executable, "-m", *install], check=False)
    if not _installed():
        sys.exit(f"Chromium could not be installed. Install it, or name one in {SETTING}.")


if __name__ == "__main__":
    main()
