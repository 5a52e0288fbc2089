"""The examples in the docs and the README do what they show."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import shanghai_rules as sh

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(p.relative_to(ROOT).as_posix() for p in ROOT.glob("docs/**/*.md"))]

# Found without parsing fences, so an example in a fence that the runners miss is still counted.
PROMPT = r"^[ \t]*>>> "
COMMAND = r"^[ \t]*\$ shanghai-rules\b"
TOML = r"^[ \t]*(?:```|~~~).*\btoml\b"


def source(page):
    return (ROOT / page).read_text(encoding="utf-8")


def count(pattern, page):
    return len(re.findall(pattern, source(page), flags=re.M))


def pages_with(pattern):
    return pytest.mark.parametrize("page", [page for page in PAGES if count(pattern, page)])


def fences(page, language):
    tokens = MarkdownIt().parse(source(page))
    return [each for each in tokens if each.type == "fence" and each.info.strip() == language]


def file_name(fence):
    named = re.match(r"# ([\w-]+\.toml)\n", fence.content)
    return named and named[1]


@pytest.fixture
def folder(page, tmp_path, monkeypatch):
    """Work in a folder with the examples, and the rules files that the page shows."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for fence in filter(file_name, fences(page, "toml")):
        (tmp_path / file_name(fence)).write_text(fence.content, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


@pages_with(PROMPT)
@pytest.mark.usefixtures("folder")
def test_python_examples(page):
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    names, report = {"__name__": "__main__"}, []
    for fence in fences(page, "pycon"):
        test = doctest.DocTestParser().get_doctest(
            fence.content, names, page, page, fence.map[0] + 1
        )
        runner.run(test, out=report.append, clear_globs=False)
        names = test.globs
    assert not runner.failures, "".join(report)
    assert runner.tries == count(PROMPT, page)


def run(command):
    """Through a shell, so that an example may quote and redirect as a reader would."""
    program = f"{shlex.quote(sys.executable)} -m shanghai_rules"
    return subprocess.run(
        command.replace("shanghai-rules", program, 1),
        shell=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1", "COLUMNS": "80"},
    )


@pages_with(COMMAND)
@pytest.mark.usefixtures("folder")
def test_commands(page):
    ran = []
    for fence in fences(page, "console"):
        for step in re.split(r"^\$ ", fence.content, flags=re.M)[1:]:
            typed = re.match(r"(.*<<'END'\n(?s:.*?)\nEND|.*)\n", step.replace("\\\n", ""))
            command, shown = typed[1], typed.string[typed.end() :]
            if command.startswith("shanghai-rules"):
                ran.append(run(command))
                printed = ran[-1].stdout
                assert "Traceback" not in printed
            elif command == "echo $?":
                printed = str(ran[-1].returncode)
            else:
                continue
            same = doctest.OutputChecker().check_output(
                shown.rstrip() + "\n", printed.rstrip() + "\n", doctest.ELLIPSIS
            )
            assert same, f"$ {command}\n{printed}"
    assert len(ran) == count(COMMAND, page)


@pages_with(TOML)
def test_rules_files(page):
    found = fences(page, "toml")
    assert len(found) == count(TOML, page)
    for fence in found:
        if (file_name(fence) or "").startswith("bad"):
            with pytest.raises(sh.RulesError):
                sh.parse_rules(fence.content)
        elif not re.search(r"^\[(project|tool)\b", fence.content, flags=re.M):
            sh.parse_rules(fence.content)


@pytest.mark.parametrize(("pattern", "fewest"), [(PROMPT, 60), (COMMAND, 3), (TOML, 2)])
def test_the_examples_are_found(pattern, fewest):
    assert sum(count(pattern, page) for page in PAGES) >= fewest


def test_the_table_of_notations():
    table = source("docs/guide/melds.md").partition("| Notation |")[2].partition("\n\n")[0]
    cards = [card for text in re.findall("`(.+?)`", table) for card in sh.parse_cards(text)]
    assert (
        " ".join(map(str, cards))
        == "QH 10S 10S 10S 10S 7H 8H 9H QH QH QH 10S QH QH" + " 4D 5D 6D" * 2 + " JK" * 7
    )


@pytest.mark.parametrize("page", ["docs/guide/house-rules.md"])
@pytest.mark.usefixtures("folder")
def test_the_table_of_commands(page):
    commands = re.findall(r"\| `(shanghai-rules .+?)` \|", source(page))
    few_games = [re.sub("simulate", "simulate --games 2 --jobs 1", each) for each in commands]
    assert [run(command).returncode for command in few_games] == [0, 0, 0]
    assert sh.load_rules("ours.toml") == sh.MAY_I


def test_each_thing_that_a_player_says_loads_and_is_in_the_rulebook():
    rows = re.findall(
        r"^\| [A-Z].+\. \| (`.+`) \|$", source("docs/guide/house-rules.md"), flags=re.M
    )
    assert len(rows) > 30
    for row in rows:
        lines = "\n".join(re.findall("`(.+?)`", row))
        rules = sh.parse_rules(f'name = "may-i"\nbase = "may-i"\n{lines}')
        assert sh.rulebook(rules) != sh.rulebook(sh.MAY_I), row
