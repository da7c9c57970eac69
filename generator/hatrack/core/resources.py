"""Where the bundled content and templates are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent

# A wheel holds both folders inside the package; a checkout keeps them beside generator/.
_ROOT = PACKAGE if (PACKAGE / "content").is_dir() else PACKAGE.parent.parent
CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
