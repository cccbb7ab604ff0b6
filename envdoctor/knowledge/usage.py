"""Whether Python code uses what a rule says is broken."""

import ast

from envdoctor.pythonfile import nodes_of


def words_of(entry: str) -> list[str]:
    """Text that a file must hold to match an entry of `uses`, so that most files need no parsing."""
    words = []
    for term in entry.split():
        parts = term.strip(".=").split(".")
        words += [term[1:]] if term.startswith("~") else [parts[0], parts[-1]]
    return words


class Usage:
    """The names, attributes, keywords and strings of one file, each with the first line that has it."""

    def __init__(self, source: str | bytes) -> None:
        self._terms: dict[str, int] = {}
        self._strings: list[tuple[str, int]] = []
        nodes = list(nodes_of(source))
        self._aliases: dict[str, str] = {}
        self._starred: list[str] = []
        for node in nodes:
            self._read_import(node)
        for node in nodes:
            self._read_use(node)

    def line_of(self, entry: str) -> int | None:
        """The line of the entry's last term, if all of its terms are there."""
        lines = [self._line_of_term(term) for term in entry.split()]
        return lines[-1] if lines and all(lines) else None

    def _line_of_term(self, term: str) -> int | None:
        if term.startswith("~"):
            return next((line for text, line in self._strings if term[1:] in text), None)
        return self._terms.get(term)

    def _read_import(self, node: ast.AST) -> None:
        if isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                self._aliases[alias.asname or top] = alias.name if alias.asname else top
                self._add_name(alias.name, node.lineno)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            for alias in node.names:
                self._aliases[alias.asname or alias.name] = f"{node.module}.{alias.name}"
                self._starred += [node.module] * (alias.name == "*")
                self._add_name(f"{node.module}.{alias.name}", node.lineno)
                self._terms.setdefault(f".{alias.name}", node.lineno)

    def _read_use(self, node: ast.AST) -> None:
        if isinstance(node, ast.Attribute):
            self._terms.setdefault(f".{node.attr}", node.lineno)
        if isinstance(node, ast.Attribute | ast.Name):
            for name in self._dotted(node):
                self._add_name(name, node.lineno)
        elif isinstance(node, ast.keyword):
            self._terms.setdefault(f"{node.arg}=", node.lineno)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            self._strings.append((node.value, node.lineno))

    def _dotted(self, node: ast.expr) -> list[str]:
        tail = ""
        while isinstance(node, ast.Attribute):
            tail = f".{node.attr}{tail}"
            node = node.value
        if not isinstance(node, ast.Name):
            return []
        if node.id in self._aliases:
            return [self._aliases[node.id] + tail]
        return [f"{module}.{node.id}{tail}" for module in self._starred]

    def _add_name(self, name: str, line: int) -> None:
        while name:
            self._terms.setdefault(name, line)
            name = name.rpartition(".")[0]
