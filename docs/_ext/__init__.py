"""What the site draws from the spec and the library.

Most modules here return Markdown and `Section`s, and don't import Sphinx, so that the tests can
read them. `directives` puts what they return into the pages.
"""
