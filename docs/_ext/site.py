"""What the theme doesn't give: the page at the root, and what particular pages need."""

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


def fit_page(app, name, template, context, doctree):
    if name == "docs/our-rules":
        app.add_css_file("our-rules/our-rules.css")
        app.add_js_file("our-rules/our-rules.js", loading_method="defer")
    return "checker.html" if name == "docs/checker" else None


def setup(app):
    app.connect("html-page-context", fit_page)
    app.connect("build-finished", write_root_page)
    return {"parallel_read_safe": True}
