"""Rules for the source that no linter holds."""

import ast
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "companion"
MODULES = {
    path.relative_to(SOURCE).as_posix(): list(ast.walk(ast.parse(path.read_bytes())))
    for path in SOURCE.rglob("*.py")
}
OF_NAMED_TUPLES = {"_fields", "_make", "_replace"}
PUBLIC_MODULES = {"flet", "flet_web.fastapi"}


def borrows_private_names(nodes):
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)}
    for node in nodes:
        match node:
            case ast.Attribute(value=ast.Name(id="self")):
                pass
            case ast.Attribute(attr=name) if name.startswith("_") and not name.endswith("__"):
                if name not in own | OF_NAMED_TUPLES:
                    return True
            case ast.Name(id="vars"):
                return True
            case ast.ImportFrom(module=module) if module.startswith(("flet.", "flet_web.")):
                if module not in PUBLIC_MODULES:
                    return True
    return False


def test_flets_private_names_are_in_one_file():
    borrowers = [name for name, nodes in MODULES.items() if borrows_private_names(nodes)]
    assert borrowers == ["launch/flet_patches.py"]


def test_every_class_has_a_docstring():
    classes = (
        (name, n) for name, nodes in MODULES.items() for n in nodes if type(n) is ast.ClassDef
    )
    assert [f"{name}: {node.name}" for name, node in classes if not ast.get_docstring(node)] == []
