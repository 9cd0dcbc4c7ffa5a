"""Changes a plain solution of each game in every small way, and tries the edge cases on each.

Usage: mutants.py PRVOK_PACKAGE CROQUET_PACKAGE. It fails if a mutant passes them all, and yet
differs from the solution on one of a far larger set of inputs.
"""

import ast
import copy
import io
import itertools
import random
import runpy
import signal
import sys
from pathlib import Path

COMPARISONS = [ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE]
OPERATORS = [ast.Add, ast.Sub, ast.Mult, ast.Mod, ast.FloorDiv]
ALTERNATIVES = [
    ["first", "second"],
    ["first_name", "second_name"],
    ["one", "other"],
    ["min", "max"],
    ["number", "count"],
]
LETTERS = ["SHDO", "PVOK"]


def changed(node, **fields):
    mutant = copy.deepcopy(node)
    for name, value in fields.items():
        setattr(mutant, name, value)
    return mutant


def replacements(node):
    """Everything that could stand in one node's place."""
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (ast.Constant(node.value + step) for step in (-1, 1))
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        letters = {own for group in LETTERS if node.value in list(group) for own in group}
        yield from (ast.Constant(own) for own in sorted(letters - {node.value}))
        yield ast.Constant(node.value[:-1])
    elif isinstance(node, ast.Name):
        names = [own for group in ALTERNATIVES if node.id in group for own in group]
        yield from (changed(node, id=own) for own in names if own != node.id)
    elif isinstance(node, ast.Compare):
        yield from (changed(node, ops=[own()]) for own in COMPARISONS)
        yield from (ast.Constant(own) for own in (True, False))
    elif isinstance(node, ast.BoolOp):
        yield changed(node, op=ast.And())
        yield from node.values
    elif isinstance(node, ast.BinOp | ast.AugAssign):
        yield from (changed(node, op=own()) for own in OPERATORS)
    if isinstance(node, ast.Call) and node.args:
        yield from node.args
        less = ast.BinOp(node.args[0], ast.Sub(), ast.Constant(1))
        yield changed(node, args=[less, *node.args[1:]])
    if isinstance(node, ast.AugAssign):
        yield ast.Assign([node.target], node.value)
    if isinstance(node, ast.Break):
        yield ast.Continue()
    if isinstance(node, ast.stmt):
        yield ast.Pass()
    if isinstance(node, ast.If) and node.orelse:
        yield changed(node, orelse=[])
    if isinstance(node, ast.If) and isinstance(node.body[0], ast.Break):
        # The look at the score moves under a stroke's letter, or under the striker's side.
        for when in [*(f"stroke != '{own}'" for own in "SHDO"), "number % 2", "not number % 2"]:
            yield ast.If(ast.parse(when, mode="eval").body, [node], [])


class Swap(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)


def mutants(source):
    texts = set()
    for place, node in enumerate(ast.walk(ast.parse(source))):
        for new in replacements(node):
            tree = ast.parse(source)
            old = next(itertools.islice(ast.walk(tree), place, None))
            try:
                text = ast.unparse(ast.fix_missing_locations(Swap(old, new).visit(tree)))
                compile(text, "mutant", "exec")
            except (SyntaxError, ValueError):
                continue
            texts.add(text)
    return sorted(texts - {ast.unparse(ast.parse(source))})


def give_up(*_):
    raise TimeoutError


def run(code, given):
    """What a program prints, or None if it crashes or never ends."""
    lines, output = iter(given.split("\n")), io.StringIO()

    def show(*words, **options):
        print(*words, **options, file=output)

    signal.setitimer(signal.ITIMER_VIRTUAL, 0.25)
    try:
        exec(code, {"input": lambda: next(lines), "print": show})
    except Exception:
        return None
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return output.getvalue()


def croquet_inputs():
    """From every score and turn, every way of playing three more strokes."""
    for first, second, turn in itertools.product(range(7), range(7), ["", "S"]):
        for length in (1, 2, 3):
            for rest in itertools.product("SHDO", repeat=length):
                strokes = "HS" * first + "SH" * second + turn + "".join(rest)
                yield f"Ada\nBea\n{len(strokes)}\n{strokes}\n"


def prvok_inputs():
    """Every match of up to two rounds, and many longer ones."""
    for length in (2, 4):
        yield from ("".join(own) + "\n" for own in itertools.product("PVOK", repeat=length))
    chance = random.Random(1)
    for _ in range(1000):
        yield "".join(chance.choices("PVOK", k=2 * chance.randint(1, 100))) + "\n"


def count_missed(package, solution, inputs):
    is_right = runpy.run_path(str(package / "output_validators/lenient/validate.py"))["is_right"]
    files = sorted(package.glob("data/*/*.in"))
    edges = [(own.read_text("utf-8"), own.with_suffix(".ans").read_text("utf-8")) for own in files]
    source = solution.read_text("utf-8")
    plain = compile(source, "solution", "exec")
    many = [(given, run(plain, given)) for given in inputs]

    def first_failure(code, cases):
        for given, answer in cases:
            output = run(code, given)
            if output != answer and (output is None or not is_right(given, answer, output)):
                return given
        return None

    assert edges and first_failure(plain, edges) is None
    caught, same, missed = 0, 0, 0
    for text in mutants(source):
        code = compile(text, "mutant", "exec")
        if first_failure(code, edges):
            caught += 1
        elif given := first_failure(code, many):
            missed += 1
            changes = set(text.split("\n")) ^ set(ast.unparse(ast.parse(source)).split("\n"))
            print(f"missed: {sorted(changes)}, which fails {given!r}")
        else:
            same += 1
    print(f"{package.name}: {caught} caught, {same} never differ, {missed} missed")
    assert caught > 100
    return missed


signal.signal(signal.SIGVTALRM, give_up)
prvok, croquet = map(Path, sys.argv[1:])
missed = count_missed(prvok, Path(__file__).with_name("plain_prvok.py"), prvok_inputs())
missed += count_missed(croquet, croquet / "submissions/accepted/solution.py", croquet_inputs())
sys.exit(1 if missed else 0)
