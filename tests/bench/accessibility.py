"""Holds every tagged PDF of both examples to PDF/UA-1 with veraPDF. Run by `make verapdf`."""

import subprocess
import sys
import tempfile
from pathlib import Path

CONTENT = Path(__file__).parents[2] / "content"
TAGGED = "sheets,blank,summary,print-sections,rulebook,packet,gm,cards,tents,adventures"
VARIANTS = {
    "color": ["--only", TAGGED],
    "ink-saver": ["--only", TAGGED, "--style", "ink-saver", "--paper", "letter"],
    "large-print": ["--only", TAGGED, "--style", "large-print"],
    "fillable": ["--only", "sheets,blank", "--fillable"],
}

with tempfile.TemporaryDirectory() as temporary:
    for example in sorted(CONTENT.glob("*/example")):
        for name, flags in VARIANTS.items():
            output = Path(temporary, example.parent.name, name)
            build = [sys.executable, "-m", "hatrack", "build", example, "-o", output]
            subprocess.run([*build, "--format", "pdf", *flags], check=True, capture_output=True)
    pdfs = sorted(str(pdf.relative_to(temporary)) for pdf in Path(temporary).rglob("*.pdf"))
    check = ["verapdf", "--flavour", "ua1", "--format", "text", "--verbose", *pdfs]
    report = subprocess.run(check, cwd=temporary, capture_output=True, text=True)
    passed = [line for line in report.stdout.splitlines() if line.startswith("PASS")]
    print(*(line for line in report.stdout.splitlines() if line not in passed), sep="\n")
    print(f"{len(passed)} of {len(pdfs)} PDFs conform to PDF/UA-1.")
    sys.exit(len(passed) != len(pdfs) and (report.stderr or 1))
