"""Lowers statements to nested tuples."""

import ast
from collections.abc import Iterable, Mapping

from envdoctor.inspection.source.expressions import NOTHING, Node, lower, lower_all, parameters

Definition = ast.FunctionDef | ast.AsyncFunctionDef


class Lowering:
    """With `last_lines`, functions are left as spans of lines, to be lowered when they are called."""

    def __init__(self, last_lines: Mapping[int, int] | None = None, *, annotations: bool = False) -> None:
        self.last_lines, self.annotations = last_lines, annotations

    def block(self, nodes: Iterable[ast.stmt]) -> Node:
        lowered = (getattr(self, f"_{type(node).__name__}", self._unknown)(node) for node in nodes)
        return tuple([node for node in lowered if node])

    def _unknown(self, node: ast.stmt) -> Node:
        name = getattr(node, "name", None)  # of a `type` statement
        return ("assign", (lower(name),), NOTHING) if isinstance(name, ast.Name) else ()

    def _Expr(self, node: ast.Expr) -> Node:
        return () if isinstance(node.value, ast.Constant) else ("do", lower(node.value))

    def _Assert(self, node: ast.Assert) -> Node:
        return "if", lower(node.test), (), (("raise", ("name", "AssertionError"), node.lineno),)

    def _Assign(self, node: ast.Assign) -> Node:
        return "assign", lower_all(node.targets), lower(node.value)

    def _AugAssign(self, node: ast.AugAssign) -> Node:
        target = lower(node.target)
        return "assign", (target,), ("binary", type(node.op).__name__, target, lower(node.value))

    def _AnnAssign(self, node: ast.AnnAssign) -> Node:
        annotation = lower(node.annotation) if self.annotations else NOTHING
        return "annotate", lower(node.target), annotation, node.value and lower(node.value)

    def _Delete(self, node: ast.Delete) -> Node:
        return "delete", lower_all(node.targets)

    def _Global(self, node: ast.Global | ast.Nonlocal) -> Node:
        return "share", tuple(node.names)

    _Nonlocal = _Global

    def _Import(self, node: ast.Import) -> Node:
        return "import", tuple((alias.name, alias.asname) for alias in node.names), node.lineno

    def _ImportFrom(self, node: ast.ImportFrom) -> Node:
        names = tuple([(alias.name, alias.asname or alias.name) for alias in node.names])
        return "from", node.module or "", node.level, names, node.lineno

    def _FunctionDef(self, node: Definition) -> Node:
        header: list[ast.expr | None] = [*node.args.defaults, *node.args.kw_defaults]
        if self.annotations:
            header += [node.returns, *(arg.annotation for arg in node.args.args + node.args.kwonlyargs)]
        evaluated = tuple(part for part in lower_all(header) if part[0] not in ("const", "name"))
        if self.last_lines is None:
            code: Node | int = code_of(node)
        else:
            code = self.last_lines.get(node.lineno) or node.end_lineno or node.lineno
        return "def", node.name, lower_all(node.decorator_list), evaluated, code, node.lineno

    _AsyncFunctionDef = _FunctionDef

    def _ClassDef(self, node: ast.ClassDef) -> Node:
        metaclass = next((lower(word.value) for word in node.keywords if word.arg == "metaclass"), None)
        bases, decorators = lower_all(node.bases), lower_all(node.decorator_list)
        return "class", node.name, bases, metaclass, decorators, self.block(node.body), node.lineno

    def _If(self, node: ast.If) -> Node:
        return "if", lower(node.test), self.block(node.body), self.block(node.orelse)

    def _For(self, node: ast.For | ast.AsyncFor) -> Node:
        return "for", lower(node.target), lower(node.iter), self.block(node.body), self.block(node.orelse)

    _AsyncFor = _For

    def _While(self, node: ast.While) -> Node:
        body = (("if", lower(node.test), self.block(node.body), ()),)
        return "for", NOTHING, NOTHING, body, self.block(node.orelse)

    def _Match(self, node: ast.Match) -> Node:
        rest: Node = ()
        for case in reversed(node.cases):
            names = (getattr(part, "name", None) for part in ast.walk(case.pattern))
            captures = ("assign", tuple(("name", name) for name in names if name), NOTHING)
            rest = (("if", ("other", (lower(node.subject),)), (captures, *self.block(case.body)), rest),)
        return tuple(rest[0])

    def _Try(self, node: ast.Try) -> Node:
        handlers = tuple((_caught(part.type), part.name, self.block(part.body)) for part in node.handlers)
        return "try", self.block(node.body), handlers, self.block(node.orelse), self.block(node.finalbody)

    _TryStar = _Try

    def _With(self, node: ast.With | ast.AsyncWith) -> Node:
        body = self.block(node.body)
        for item in reversed(node.items):
            if caught := _suppressed(item.context_expr):
                body = (("try", body, ((caught, None, ()),), (), ()),)
            else:
                enter = "__aenter__" if isinstance(node, ast.AsyncWith) else "__enter__"
                target = lower(item.optional_vars)
                body = (("with", lower(item.context_expr), enter, target, body, node.lineno),)
        return tuple(body[0])

    _AsyncWith = _With

    def _Return(self, node: ast.Return) -> Node:
        return "return", lower(node.value)

    def _Raise(self, node: ast.Raise) -> Node:
        raised = node.exc.func if isinstance(node.exc, ast.Call) else node.exc
        return "raise", raised and lower(raised), node.lineno

    def _Break(self, node: ast.Break | ast.Continue) -> Node:
        return "leave", isinstance(node, ast.Break)

    _Continue = _Break


def code_of(node: Definition) -> Node:
    """(parameters, body, whether it is a coroutine, return annotation)."""
    deferred = isinstance(node, ast.AsyncFunctionDef)
    return parameters(node.args), Lowering().block(node.body), deferred, lower(node.returns)


def _caught(node: ast.expr | None) -> tuple[str, ...]:
    if isinstance(node, ast.Tuple):
        return tuple(name for part in node.elts for name in _caught(part))
    name = getattr(node, "id", None) or getattr(node, "attr", "")
    # A name that is not spelt like a class holds exceptions that cannot be known here.
    return (name if name[:1].isupper() and not name.isupper() else "BaseException",)


def _suppressed(node: ast.expr) -> tuple[str, ...]:
    """What `suppress(...)`, or a test's `raises(...)`, catches."""
    if not isinstance(node, ast.Call):
        return ()
    name = (getattr(node.func, "id", None) or getattr(node.func, "attr", "")).lower()
    if any(word in name for word in ("suppress", "raises", "ignor")):
        return tuple(name for part in node.args for name in _caught(part))
    return ("ImportError",) if "import" in name else ()
