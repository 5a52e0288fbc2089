"""The site is built from the repository's root, so that `docs/` and `spec/` link to each other."""

import sys
from pathlib import Path

import shanghai_rules

sys.path.insert(0, str(Path(__file__).parents[1]))

project = html_title = "Shanghai Rummy rules"
release = shanghai_rules.__version__

extensions = ["myst_parser", "docs._ext.directives", "docs._ext.site", "docs._ext.search"]
extensions.append(
    "sphinx.ext.githubpages"
)  # its .nojekyll keeps GitHub Pages from dropping _static
root_doc = "docs/index"
include_patterns = ["docs/*.md", "docs/**/*.md", "spec/*.md", "spec/**/*.md"]
# Sphinx walks every folder that isn't excluded, whatever is included.
exclude_patterns = [".*", "build", "dist", "mutants", "node_modules", "**/node_modules"]
exclude_patterns += ["docs/plain"]  # copies of other pages, for a code host
nitpicky = True
# Types that have no page here to link to: Python's own, and type variables.
nitpick_ignore_regex = [
    ("py:class", "bool|bytes|dict|float|int|list|object|str|tuple|type|[A-Z]"),
    ("py:class", "Any|Callable|Executor|Iterable|Iterator|Mapping|PathLike|Random|Sequence"),
]
add_module_names = False
python_maximum_signature_line_length = 80
toc_object_entries_show_parents = "hide"

myst_enable_extensions = ["attrs_block", "colon_fence", "deflist"]
myst_heading_anchors = 3
smartquotes_action = "qe"  # not dashes, which would spoil a flag such as --round
highlight_language = "text"

html_theme = "furo"
templates_path = ["_templates"]
html_static_path = ["_static"]
html_css_files = ["site.css"]
html_copy_source = False
html_show_copyright = False
html_show_sphinx = False
html_theme_options = {"top_of_page_buttons": []}
