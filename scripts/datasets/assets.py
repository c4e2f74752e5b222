"""The public files that project.yml pins: finding, fetching and checking them."""

import os
from collections.abc import Iterable
from pathlib import Path

import pooch
import srsly

from spacy_sentiart.errors import SentiArtError
from spacy_sentiart.files.downloads import download


def assets_folder() -> Path:
    """Where the public data is kept: $SENTIART_ASSETS, or else `assets`."""
    return Path(os.environ.get("SENTIART_ASSETS") or "assets")


def asset(name: str) -> Path:
    """The path of an asset, such as "emobank/meta.tsv"."""
    return assets_folder() / name


def ensure_assets(prefixes: Iterable[str], project: Path = Path("project.yml")) -> None:
    """Fetch and check the assets whose names start with one of the prefixes.

    `spacy project assets` exits 0 on a wrong sum or a failed download, so it will not do.
    """
    if not project.is_file():
        raise SentiArtError(f"{project} is not here. Run this in the project's folder.")
    wanted = tuple(f"assets/{prefix}" for prefix in prefixes)
    pins = {
        pin["dest"].removeprefix("assets/"): pin
        for pin in srsly.read_yaml(project)["assets"]
        if pin["dest"].startswith(wanted)
    }
    for name, pin in pins.items():
        path = asset(name)
        if path.is_file():
            if pooch.file_hash(str(path), "md5") != pin["checksum"]:
                raise SentiArtError(
                    f"{path} has the wrong checksum. Remove it to have it fetched again."
                )
            continue
        try:
            download(pin["url"], path, f"md5:{pin['checksum']}")
        except OSError as error:
            missing = "".join(f"\n  {other}" for other in pins if not asset(other).is_file())
            raise SentiArtError(
                f"Could not fetch {pin['url']} ({error}).\n"
                f"These assets are missing from {assets_folder()}:{missing}\n"
                "Go online, or set SENTIART_ASSETS to a folder that holds them."
            ) from error
