"""Pictures as SVG, and tables as HTML.

`faces` draws one card, `sheet` sets cards and text on a page, and `drawing` says what goes on it.
They use only shapes, text and plain attributes: no CSS and no IDs. So a browser and cairosvg draw
the same, and pictures in one page can't disturb each other.
"""
