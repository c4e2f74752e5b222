"""The public files that project.yml pins: finding, fetching and checking them."""

import os
from collections.abc import Iterable
from pathlib import Path

import pooch
import srsly

from spacy_sentiart.errors import SentiArtError
from spacy_sentiart.files.downloads import download


def assets_folder() -> Path:
    return Path(os.environ.get("SENTIART_ASSETS") or "assets")


def asset(name: str) -> Path:
    return assets_folder() / name


def ensure_assets(prefixes: Iterable[str], project: Path = Path("project.yml")) -> None:
    """Fetch and check the assets whose names start with one of the prefixes.

    `spacy project assets` exits 0 on a wrong sum or a failed download, so it will not do.
    """
    if not project.is_file():
        raise SentiArtError(f"{project} is not here. Run this in the project's folder.")
    pinned = {
        name: entry
        for entry in srsly.read_yaml(project)["assets"]
        if (name := entry["dest"].removeprefix("assets/")).startswith(tuple(prefixes))
    }
    for name, entry in pinned.items():
        if not asset(name).is_file():
            try:
                download(entry["url"], asset(name), f"md5:{entry['checksum']}")
            except OSError as error:
                missing = "".join(f"\n  {n}" for n in pinned if not asset(n).is_file())
                raise SentiArtError(
                    f"Could not fetch {entry['url']} ({error}).\n"
                    f"These assets are missing from {assets_folder()}:{missing}\n"
                    "Go online, or set SENTIART_ASSETS to a folder that holds them."
                ) from error
        elif pooch.file_hash(str(asset(name)), "md5") != entry["checksum"]:
            raise SentiArtError(
                f"{asset(name)} has the wrong checksum. Remove it to have it fetched again."
            )
