"""The manual's tables of claim functions. `python -m derivations.views.function_table` prints them."""

from derivations.language.registry import ClaimFunction, Gives, functions


def function_table(gives: Gives) -> str:
    """A Markdown table of the functions that give one kind of thing."""
    rows = [_row(function) for function in functions().values() if function.gives is gives]
    return "\n".join(["| Example | Parameters | Meaning |", "|---|---|---|", *rows])


def _row(function: ClaimFunction) -> str:
    parameters = function.parameters
    names = ", ".join([*parameters.required, *(f"[{name}]" for name in parameters.optional)])
    return f"| `{function.example}` | {names or 'as in the example'} | {function.meaning} |"


if __name__ == "__main__":
    print(*map(function_table, Gives), sep="\n\n")
