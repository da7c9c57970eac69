"""Every file that a build should hold. No PDF is made here, so no printer is needed."""

from hatrack.model.campaign import Campaign
from hatrack.model.documents import DOWNLOADS, Kind
from hatrack.model.options import Options
from hatrack.model.outputs import Output, Plan, Step
from hatrack.render.print.printouts import Printouts

DOWNLOADS_FOLDER = "site/downloads/"


def plan(campaign: Campaign, options: Options) -> Plan:
    """Return each output file, as its bytes or as the step that would make them."""
    printouts = Printouts(campaign, options)
    layouts = printouts.layouts
    kinds = (Kind.SHEETS,) if campaign.single else options.kinds
    wants_html, wants_pdf = "html" in options.formats, "pdf" in options.formats
    outputs: list[Output] = []
    pictures: set[str] = set()
    for kind in (kind for kind in kinds if wants_pdf or not kind.value.pdf_only):
        for made in printouts.of(kind):
            if wants_html and made.html:
                html = layouts.renderer.html_file(made.html, made.name, has_pdf=wants_pdf)
                outputs.append(Output(f"print/{made.name}.html", html, made.source))
                pictures.update(made.html.pictures)
            if wants_pdf and made.pdf:
                outputs.append(Output(f"print/{made.name}.pdf", made.pdf, made.source))
    if any(output.path.endswith(".html") for output in outputs):
        assets = layouts.renderer.html_assets(pictures)
        outputs += (Output(f"print/assets/{name}", data) for name, data in assets.items())

    if Kind.SITE in kinds:
        from hatrack.render.site.pages import site_files

        offered = [kind.value for kind in DOWNLOADS if wants_pdf]
        outputs += site_files(campaign.public, layouts.texts.book, offered)
        if wants_pdf:
            outputs += (Output(path, step) for path, step in downloads(printouts).items())
    has_pages = any(kind.value.has_pages for kind in kinds)
    return Plan(tuple(outputs), layouts.texts.link_problems if has_pages else ())


def downloads(printouts: Printouts) -> dict[str, Step]:
    """Return the site's PDFs, by path."""
    return {f"{DOWNLOADS_FOLDER}{kind.value.id}.pdf": printouts.pdf(kind) for kind in DOWNLOADS}
