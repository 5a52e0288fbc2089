"""The page at the root of the site, which leads to the front page."""

from pathlib import Path

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url={front}">
<title>{title}</title>
<a href="{front}">{title}</a>
</html>
"""


def write_root_page(app, error):
    if error is None and app.builder.format == "html":
        page = _PAGE.format(front=f"{app.config.root_doc}.html", title=app.config.html_title)
        Path(app.outdir, "index.html").write_text(page, encoding="utf-8")


def setup(app):
    app.connect("build-finished", write_root_page)
    return {"parallel_read_safe": True}
