"""The folder that is served: a campaign, or a folder of them, or both."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from threading import Lock

from flask import current_app, request
from werkzeug.exceptions import NotFound

from hatrack import api
from hatrack.server.preview import Preview, Printing

INNER = "/campaigns/"  # the campaign in the folder NAME has its pages under /campaigns/NAME/
INNER_NAME = "hatrack.campaign"  # the key of that name in a request's environment


class Served:
    """A folder, with a preview of each campaign in it that has been opened."""

    def __init__(self, folder: Path, printing: Printing) -> None:
        self.folder, self.printing = folder, printing
        self.token = secrets.token_urlsafe()  # every write must carry it
        self.previews: dict[str, Preview] = {}  # by name, which is empty for the folder itself
        self._opening = Lock()

    def inside(self) -> dict[str, Path]:
        """Return the campaigns in its subfolders, by name."""
        return {path.name: path for path in api.campaigns_in(self.folder)}

    def preview(self, name: str = "") -> Preview | None:
        """Return the preview of a campaign inside or, with no name, of the folder's own."""
        with self._opening:
            if name not in self.previews:
                own = self.folder if not name and api.has_campaign_files(self.folder) else None
                if root := own or self.inside().get(name):
                    self.previews[name] = Preview(root, self.printing)
            return self.previews.get(name)

    def discard(self, name: str, written: Sequence[api.Recording]) -> None:
        """Remove a campaign inside, unless it holds anything but what these records wrote."""
        with self._opening:
            api.discard(self.previews.pop(name).root, written)


def served() -> Served:
    """Return the folder that this request is for."""
    folder: Served = current_app.extensions["hatrack"]
    return folder


def any_preview() -> Preview | None:
    """Return the campaign that this request is for, if it is for one."""
    return served().preview(request.environ.get(INNER_NAME, ""))


def preview() -> Preview:
    """Return the campaign that this request is for."""
    if found := any_preview():
        return found
    raise NotFound("There is no campaign here.")


def has_token() -> bool:
    """Return whether this request has the token, which only our own pages know."""
    return secrets.compare_digest(request.values.get("token", "").encode(), served().token.encode())
