"""The `rule` directive of the spec, and `drawn`, which puts generated text into a page."""

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from spec.tools.prose import parse_rule

from . import api, comparison, phases, pictures, reference, rulebook, sheet, spec_rule
from .markup import Section

DRAWN = {
    "api": api.entries,
    "card-values": comparison.card_values,
    "codes": reference.codes,
    "commands": reference.commands,
    "contents": rulebook.contents,
    "contracts": comparison.contracts,
    "entries": reference.entries,
    "limits": reference.limits,
    "options": reference.options,
    "phases": phases.diagram,
    "pictures": pictures.gallery,
    "rulebook": rulebook.chapters,
    "sheet": sheet.sheet,
    "variants": comparison.variants,
}


class _Generated(SphinxDirective):
    required_arguments = 1
    final_argument_whitespace = True

    def nodes_of(self, blocks):
        text = "\n\n".join(block for block in blocks if isinstance(block, str))
        sections = [self._section(block) for block in blocks if isinstance(block, Section)]
        return [*self.parse_text_to_nodes(text), *sections]

    def _section(self, section):
        node = nodes.section(ids=[section.anchor])
        self.set_source_info(node)
        node += nodes.title("", "", *self.parse_inline(section.title)[0])
        if section.target:
            node["names"].append(section.target)
            self.state.document.note_explicit_target(node)
        else:
            self.state.document.set_id(node)
        node += self.nodes_of(section.body)
        return node


class Rule(_Generated):
    has_content = True

    def run(self):
        rule = parse_rule(self.arguments[0], "\n".join(self.content) + "\n")
        return self.nodes_of([spec_rule.section(rule)])


class Drawn(_Generated):
    """`{drawn} NAME ARGUMENTS`, where the name is one of `DRAWN`."""

    def run(self):
        name, *arguments = self.arguments[0].split()
        return self.nodes_of(DRAWN[name](*arguments))


def setup(app):
    app.add_directive("rule", Rule)
    app.add_directive("drawn", Drawn)
    # These pages come from files that Sphinx doesn't watch, so every build reads them all again.
    app.connect("env-get-outdated", lambda app, env, *changes: sorted(env.found_docs))
    return {"parallel_read_safe": True}
