"""Refuses each query that SQLite would answer with a wrong figure and no error, or with the model's own."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from sqlglot import TokenType, exp, parse, tokenize
from sqlglot.errors import SqlglotError
from sqlglot.optimizer.qualify import qualify
from sqlglot.optimizer.scope import Scope, traverse_scope

from verdict_court.evidence.sql.catalog import ROW, BadQuery, Named
from verdict_court.record.tables import UNIT_FACTORS, Column

MAX_CHARS = 2_000
_MOST_NODES = 600
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_TODAY = re.compile(
    r"[(,] now [,)]|\bcurrent_(?:date|time|timestamp)\b|(?:date|julianday) \( \)|strftime \( \S+ \)"
)
_LOOKS_LIKE_FIGURES = re.compile(r"“[-($€£ ]*\d[\d., ]*[%)]?”")
_ARITHMETIC = (
    exp.Add,
    exp.Sub,
    exp.Mul,
    exp.Div,
    exp.Mod,
    exp.Neg,
    exp.Sum,
    exp.Avg,
    exp.Median,
    exp.Round,
    exp.Abs,
)
_ORDERING = (exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
_ONLY_CHOOSES_ROWS = (exp.Predicate, exp.Limit, exp.Offset, exp.Order, exp.Group, exp.WindowSpec, exp.Count)
_OF_DATES = ("date", "julianday", "strftime")
_TAKES_A_SETTING = (exp.Round, exp.Substring, exp.Lag, exp.Lead, exp.Nullif)
_NO_CONSTANT = (
    "{} is typed into the result, which may hold only what the table gives. Select the table's own figures, "
    "and work on from them in a calculation"
)


@dataclass(frozen=True)
class Checked:
    """A query that may be run."""

    tree: exp.Query
    """With each column resolved."""
    scopes: list[Scope]
    tables: list[Named]
    headings: list[str]
    """The names that the query gave its results, or empty ones."""
    typed_labels: set[str]
    looked_up: list[tuple[Named, Column, str]]
    """The text that columns are compared with."""


def source_of(node: exp.Expr, scope: Scope, tables: Mapping[str, Named]) -> tuple[Named, Column] | None:
    """The table's column that an expression is, through any brackets and subqueries."""
    node, scope = _followed(node, scope)
    source = _source(node, scope)
    named = tables.get(source.name) if isinstance(source, exp.Table) else None
    column = named and named.column(node.name)
    return (named, column) if named and column else None


def _source(node: exp.Expr, scope: Scope) -> exp.Table | Scope | None:
    outer: Scope | None = scope
    while isinstance(node, exp.Column) and outer:
        if node.table in outer.sources:
            return outer.sources[node.table]
        outer = outer.parent
    return None


def _followed(node: exp.Expr, scope: Scope) -> tuple[exp.Expr, Scope]:
    node = node.unalias().unnest()
    while isinstance(source := _source(node, scope), Scope):
        while source.set_operation_scopes:
            source = source.set_operation_scopes[0]
        selects = source.expression.selects if isinstance(source.expression, exp.Query) else []
        if not (found := [item for item in selects if item.alias_or_name == node.name]):
            break
        node, scope = found[0].unalias().unnest(), source
    return node, scope


def _around(node: exp.Expr) -> Iterator[exp.Expr]:
    """What its value passes through, on its way to a result."""
    while (parent := node.parent) and not isinstance(parent, exp.Select):
        if isinstance(parent, exp.If | exp.Case) and node is parent.this:
            yield exp.EQ()
        yield (node := parent)


def _function(node: exp.Expr) -> str:
    is_call = isinstance(node, exp.Func) and not isinstance(node, exp.Case | exp.If)
    return node.sql("sqlite").partition("(")[0].lower() if is_call else ""


def _is_arithmetic(node: exp.Expr) -> bool:
    is_number = isinstance(node, exp.Cast) and not node.to.is_type(*exp.DataType.TEXT_TYPES)
    return is_number or isinstance(node, _ARITHMETIC) or _function(node) == "total"


def _is_summed(node: exp.Expr) -> bool:
    for outer in _around(node):
        if isinstance(outer, (*_ONLY_CHOOSES_ROWS, exp.Length, exp.Window)) or _function(outer) in _OF_DATES:
            return False
        if _is_arithmetic(outer):
            return True
    return False


def _check_number(literal: exp.Literal) -> None:
    around = [outer for outer in _around(literal) if not isinstance(outer, exp.Paren | exp.Cast)]
    parent, value = next(iter(around), None), float(literal.name)
    is_setting = isinstance(parent, exp.Ntile) or (
        isinstance(parent, _TAKES_A_SETTING) and literal is not parent.this and literal.arg_key != "default"
    )
    if is_setting or any(isinstance(outer, _ONLY_CHOOSES_ROWS) for outer in around):
        return
    if isinstance(parent, exp.Mul | exp.Div):
        is_fair = value == 1 or value in UNIT_FACTORS
    else:
        # A share is often counted as 1 or 100 for each row that meets a condition.
        is_tally = isinstance(parent, exp.If | exp.Case) and any(
            isinstance(o, exp.Avg | exp.Sum) for o in around
        )
        is_fair = value in (0, 1) or (value == 100 and is_tally)
    if not is_fair:
        raise BadQuery(_NO_CONSTANT.format(literal.name))


def _is_typed_label(literal: exp.Literal) -> bool:
    around = list(_around(literal))
    if any(isinstance(outer, _ONLY_CHOOSES_ROWS) or _function(outer) in _OF_DATES for outer in around):
        return False
    is_label = all(
        isinstance(outer, exp.Alias | exp.Case | exp.If | exp.Paren | exp.Coalesce) for outer in around
    )
    if not is_label and any(map(str.isdigit, literal.name)):
        raise BadQuery(_NO_CONSTANT.format(literal.sql()))
    return is_label


def _check_results(select: exp.Select) -> None:
    if isinstance(select.parent, exp.Exists):
        return
    for item in select.selects:
        value = item.unalias()
        if (
            not value.find(exp.Column, exp.Count, exp.Window)
            and not value.is_string
            and not isinstance(value, exp.Null)
        ):
            raise BadQuery(_NO_CONSTANT.format(value.sql("sqlite")))
    if not any(item.find(exp.Column, exp.Count) for item in select.selects):
        raise BadQuery("it names no column")
    if select.args.get("limit") and not select.args.get("order") and select.parent:
        raise BadQuery("a LIMIT inside it makes a sample stand for the table")


def _is_aggregate(node: exp.Expr) -> bool:
    is_of_two = isinstance(node, exp.Min | exp.Max) and bool(node.expressions)
    is_windowed = isinstance(node.parent, exp.Window) and node is node.parent.this
    return (isinstance(node, exp.AggFunc) or _function(node) == "total") and not is_of_two and not is_windowed


def _check_grouping(select: exp.Select) -> None:
    """Beside a sum, SQLite gives a plain column from whichever row it read last."""
    groups = group.expressions if (group := select.args.get("group")) else []

    def is_settled(node: exp.Expr) -> bool:
        return _is_aggregate(node) or node in groups or isinstance(node, exp.Subquery | exp.Filter)

    nodes = [node for item in select.selects for node in item.walk(prune=is_settled)]
    aggregates = [node for node in nodes if _is_aggregate(node) or isinstance(node, exp.Filter)]
    # Beside one MIN or MAX, it is the row that holds that.
    if (not groups and not aggregates) or (
        len(aggregates) == 1 and isinstance(aggregates[0], exp.Min | exp.Max)
    ):
        return
    source = select.args.get("from_")
    for node in nodes:
        # A joined subquery is commonly one row of totals.
        if (
            isinstance(node, exp.Column)
            and node not in groups
            and source
            and node.table == source.alias_or_name
        ):
            raise BadQuery(f"{node.name} would come from any one row. Put it in GROUP BY, or in an aggregate")


def _compared_with(node: exp.Expr) -> list[exp.Expr]:
    parent = node.parent
    is_comparison = isinstance(parent, (exp.EQ, exp.NEQ, exp.In, *_ORDERING))
    return (
        [other for other in parent.iter_expressions() if other is not node]
        if parent and is_comparison
        else []
    )


def _check_column(node: exp.Column, column: Column) -> Iterator[str]:
    """Yields the text that it is compared with."""
    if column.type != "number" and _is_summed(node):
        advice = (
            "Use julianday() for days between dates" if column.type == "date" else "It can only be counted"
        )
        raise BadQuery(f"{column.name} holds {column.type}, and not numbers. {advice}")
    is_sorted = isinstance(node.parent, (*_ORDERING, exp.Min, exp.Max, exp.Ordered))
    if column.type == "text" and is_sorted and _LOOKS_LIKE_FIGURES.search(column.profile):
        raise BadQuery(f"{column.name} holds text, so its figures cannot be put in order")
    for other in _compared_with(node):
        if isinstance(other, exp.Null):
            raise BadQuery("nothing equals NULL. Write IS NULL")
        if not isinstance(other, exp.Literal):
            continue
        if column.type == "number" and not re.fullmatch(r"-?[\d.]+(?:e\d+)?", other.name, re.IGNORECASE):
            raise BadQuery(f"{column.name} holds plain numbers, and is compared with {other.sql()}")
        if column.type == "date" and not _ISO_DAY.fullmatch(other.name):
            raise BadQuery(
                f"{column.name} holds dates such as '2030-01-31', and is compared with {other.sql()}"
            )
        if column.type == "text" and is_sorted and not other.is_string:
            raise BadQuery(f"{column.name} holds text, and is compared with the number {other.name}")
        if column.type == "text" and not is_sorted:
            yield other.name


def _parsed(sql: str) -> exp.Query:
    if len(sql) > MAX_CHARS:
        raise BadQuery(f"it is longer than {MAX_CHARS:,} characters")
    statements = [statement for statement in parse(sql, read="sqlite") if statement]
    if len(statements) != 1 or not isinstance(tree := statements[0], exp.Select | exp.SetOperation):
        raise BadQuery("it must be one SELECT, which only reads")
    if any(clause.recursive for clause in tree.find_all(exp.With)) or len(list(tree.walk())) > _MOST_NODES:
        raise BadQuery("it is recursive, or too involved. Ask a simpler one")
    words = [token.text.casefold() for token in tokenize(sql, read="sqlite")]
    if _TODAY.search(" ".join(words)):
        raise BadQuery("it depends on the day on which it is run. Give the date")
    return tree


def _resolved(tree: exp.Query, tables: Mapping[str, Named]) -> tuple[exp.Query, list[Named]]:
    own = {part.alias.lower() for part in tree.find_all(exp.CTE)}
    names = list(dict.fromkeys(name for t in tree.find_all(exp.Table) if (name := t.name.lower()) not in own))
    if unknown := [name for name in names if name not in tables]:
        raise BadQuery(f"there is no table {unknown[0]}")
    if not names or not own.isdisjoint(tables) or tree.find(exp.Values):
        raise BadQuery("it must take its rows from the tables listed")
    schema = {
        name: dict.fromkeys([ROW, *(column.name for column in tables[name].table.columns)], "TEXT")
        for name in names
    }
    try:
        return qualify(tree, schema=dict(schema), dialect="sqlite"), [tables[name] for name in names]
    except SqlglotError as error:
        # SQLite itself would read an unknown name in double quotes as text.
        complaint = str(error).partition(". Line")[0].rstrip(".")
        raise BadQuery(f"{complaint}. Use the names listed, and single quotes around text") from None


def with_real_division(sql: str) -> str:
    """To SQLite, 7/2 is 3."""
    slashes = [token.start for token in tokenize(sql, read="sqlite") if token.token_type == TokenType.SLASH]
    return "* 1.0 ".join(sql[start:end] for start, end in pairwise([0, *slashes, len(sql)]))


def check(sql: str, tables: Mapping[str, Named]) -> Checked:
    try:
        parsed = _parsed(sql)
        headings = [] if parsed.is_star else [item.alias for item in parsed.selects]
        tree, used = _resolved(parsed, tables)
        scopes = traverse_scope(tree)
    except (SqlglotError, RecursionError) as error:
        raise BadQuery(f"it is no SQL that SQLite reads: {str(error).partition('. Line')[0][:200]}") from None
    labels, looked_up = set(), []
    for scope in scopes:
        if isinstance(scope.expression, exp.Select):
            _check_results(scope.expression)
            _check_grouping(scope.expression)
        for node in scope.walk():
            if isinstance(node, exp.HexString) or (
                isinstance(node, exp.Sub | exp.Div) and node.left == node.right
            ):
                raise BadQuery(_NO_CONSTANT.format(node.sql("sqlite")))
            if isinstance(node, exp.Literal) and not node.is_string:
                _check_number(node)
            elif isinstance(node, exp.Literal) and _is_typed_label(node):
                labels.add(node.name)
            elif _function(node) == "strftime" and any(other.is_number for other in _compared_with(node)):
                raise BadQuery(
                    "strftime gives text, which never equals a number. Compare it with text, as in '2030'"
                )
            elif isinstance(node, exp.Column) and (source := source_of(node, scope, tables)):
                looked_up += [(*source, text) for text in _check_column(node, source[1])]
            elif isinstance(node, exp.Column) and _is_summed(node):
                inner = _followed(node, scope)[0]
                if any(text.is_string and _is_typed_label(text) for text in inner.find_all(exp.Literal)):
                    raise BadQuery(_NO_CONSTANT.format(node.name))
    return Checked(tree, scopes, used, headings or [""] * len(tree.selects), labels, looked_up)
