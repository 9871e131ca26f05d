"""Imports go one way, a word names one type, and no text is run as code."""

import ast
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import derivations
import exact

ROOT = Path(__file__).parent.parent

# Each layer may import only those before it.
LAYERS = [
    "exact.page",
    "exact.games",
    "exact.holdem",
    "exact.blackjack",
    "exact.tournament",
    "derivations.algebra",
    "derivations.language",
    "derivations.modelling",
    "derivations.models",
    "derivations.tracking",
    "derivations.functions",
    "derivations.deriving",
    "derivations.documents",
    "derivations.checking",
    "derivations.audits",
    "derivations.views",
    "derivations.cli",
]
PACKAGES = {"derivations": derivations, "exact": exact}


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


SOURCES = {
    module_name(path): ast.parse(path.read_text("utf-8"))
    for package in PACKAGES
    for path in sorted((ROOT / package).rglob("*.py"))
}


def home_of(module, name):
    """The module that `from module import name` depends on."""
    if f"{module}.{name}" in SOURCES:
        return f"{module}.{name}"
    if module in PACKAGES and name in PACKAGES[module].__all__:
        public = getattr(PACKAGES[module], name)
        return getattr(public, "__module__", public.__name__)
    return module


def imports_of(source):
    """Every module that some source uses, also inside a function or only for its types."""
    for node in ast.walk(source):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name not in PACKAGES)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield from (home_of(node.module, alias.name) for alias in node.names)
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) in PACKAGES:
            yield home_of(ast.unparse(node.value), node.attr)


# The two roots only list the public names, each of which `home_of` follows to its home.
IMPORTS = {module: set(imports_of(source)) for module, source in SOURCES.items() if module not in PACKAGES}


def layer_of(module):
    """The position of a module's layer. The modules directly in `exact` and other projects are before them all."""
    package = ".".join(module.split(".")[:2])
    return LAYERS.index(package) if package in LAYERS else -1


def upward_imports(imports):
    return [
        (module, used)
        for module, all_used in imports.items()
        for used in all_used
        if layer_of(used) > layer_of(module) >= 0
    ]


def test_every_package_has_a_layer():
    folders = {module_name(path) for package in PACKAGES for path in (ROOT / package).glob("*/__init__.py")}
    assert folders == set(LAYERS)
    assert sorted(path.name for path in (ROOT / "derivations").glob("*.py")) == ["__init__.py", "__main__.py"]


def test_imports_follow_the_layers():
    assert upward_imports(IMPORTS) == []


def test_no_modules_import_one_another_in_a_circle():
    assert list(TopologicalSorter(IMPORTS).static_order())


def test_a_planted_import_is_caught():
    planted = set(imports_of(ast.parse("def late():\n    from derivations import check")))
    imports = IMPORTS | {"derivations.algebra.symbols": planted}
    assert upward_imports(imports) == [("derivations.algebra.symbols", "derivations.checking.checker")]
    with pytest.raises(CycleError):
        TopologicalSorter(imports).prepare()


@pytest.mark.parametrize(
    ("package", "libraries"),
    [("exact", {"derivations", "sympy", "z3", "lark"}), ("derivations.documents", {"sympy"})],
)
def test_libraries_stay_out_of(package, libraries):
    imports = {(module, name) for module in IMPORTS if module.startswith(package) for name in IMPORTS[module]}
    # There z3 only proposes a plan, which is then proved in fractions, so the two routes stay independent.
    imports.discard(("exact.games.linear_program", "z3"))
    used = {name.split(".")[0] for _, name in imports}
    assert used
    assert not used & libraries


def test_the_manual_lists_the_layers_in_their_order():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    places = [page.index(f"| `{layer.replace('.', '/')}/` |") for layer in LAYERS]
    assert places == sorted(places)


def type_names(source):
    """The classes and type aliases that a module defines."""
    for node in source.body:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            name = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
            if name.lstrip("_")[:1].isupper() and not name.isupper():
                yield name


def test_a_word_names_one_type():
    homes = defaultdict(list)
    for module, source in SOURCES.items():
        for name in type_names(source):
            homes[name.lstrip("_")].append(module)
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}


def test_text_is_never_run_as_code():
    for module, source in SOURCES.items():
        calls = (node.func for node in ast.walk(source) if isinstance(node, ast.Call))
        names = {ast.unparse(function).removeprefix("sp.") for function in calls}
        assert not names & {"eval", "exec", "sympify", "parse_expr", "S"}, module


@pytest.mark.parametrize("package", PACKAGES.values())
def test_every_public_name_resolves_and_is_documented(package):
    assert all(getattr(package, name).__doc__ for name in package.__all__)
