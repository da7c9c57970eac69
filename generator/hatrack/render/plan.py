"""Every file that a build should hold. No PDF is made here, so WeasyPrint is not needed."""

from hatrack.core.campaign import Campaign
from hatrack.core.diagnostics import Diagnostic
from hatrack.core.options import PDF_ONLY, Options
from hatrack.core.outputs import Output, Plan, Step
from hatrack.render.print.print_renderer import PrintRenderer
from hatrack.render.print.printouts import DocumentOutputs, Documents

DOWNLOADS = "site/downloads/"
_FOR_DOWNLOAD = ("blank", "summary", "print-sections", "rulebook", "booklet")


def plan(campaign: Campaign, options: Options) -> Plan:
    renderer = PrintRenderer(campaign, options)
    documents = Documents(renderer)
    kinds = ("sheets",) if campaign.single else options.kinds
    wants_html, wants_pdf = "html" in options.formats, "pdf" in options.formats
    outputs: list[Output] = []
    problems: list[Diagnostic] = []
    pictures: set[str] = set()

    def add(name: str, printout: DocumentOutputs, source: str = "") -> None:
        if wants_html and printout.html:
            html = renderer.html_file(printout.html, depth=name.count("/"))
            outputs.append(Output(f"print/{name}.html", html, source))
            pictures.update(printout.html.pictures)
        if wants_pdf and printout.pdf:
            outputs.append(Output(f"print/{name}.pdf", printout.pdf, source))

    for kind in kinds:
        if kind == "sheets":
            for loaded in campaign.characters:
                sheet = documents.sheet(loaded, fillable=options.fillable)
                add(f"sheets/{loaded.stem}", sheet, loaded.file)
        elif kind != "site" and (wants_pdf or kind not in PDF_ONLY):
            add(kind, documents.of_kind(kind))
    if any(output.path.endswith(".html") for output in outputs):
        assets = renderer.html_assets(pictures)
        outputs += (Output(f"print/assets/{name}", data) for name, data in assets.items())

    if "site" in kinds:
        from hatrack.render.site import site_files

        titles = {kind: documents.titles[kind] for kind in _FOR_DOWNLOAD if wants_pdf}
        outputs += site_files(campaign, documents.book, titles)
        if wants_pdf:
            outputs += (Output(path, step) for path, step in downloads(documents).items())
    if {"site", "rulebook", "booklet", "print-sections", "gm", "packet"}.intersection(kinds):
        problems += documents.book.link_problems
    return Plan(tuple(outputs), tuple(problems))


def downloads(documents: Documents) -> dict[str, Step]:
    """The site's PDFs, by path."""
    steps = {kind: documents.of_kind(kind).pdf for kind in _FOR_DOWNLOAD}
    return {f"{DOWNLOADS}{kind}.pdf": step for kind, step in steps.items() if step}
