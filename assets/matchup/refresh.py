"""Rewrites the tables beside this file from the npm package @pkmn/dex. Needs Node.js and npm.

    python3 assets/matchup/refresh.py [VERSION]
"""

import json
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
Facts = dict[str, Any]

# Prints today's facts, and those of each generation that differs.
DUMP = """
const {Dex} = require('@pkmn/dex');
const facts = dex => {
  const all = (table, ids) => Object.keys(ids).map(id => table.get(id))
    .filter(it => it.exists && (dex === Dex || it.gen <= dex.gen));
  const types = dex.types.all()
    .filter(it => !it.isNonstandard && !['???', 'Stellar'].includes(it.name));
  const species = all(dex.species, dex.data.Species).filter(it => it.num > 0)
    .flatMap(it => [it, ...(it.cosmeticFormes ?? []).map(name => ({...it, name}))]);
  return {
    types: types.map(it => it.name),
    count: Math.max(...species.map(it => it.num)),
    bases: Object.fromEntries(species.map(it => [it.name, it.baseSpecies])),
    cell: Object.fromEntries(types.flatMap(attacker => types.map(defender =>
      [`${attacker.name} ${defender.name}`, [1, 2, 0.5, 0][defender.damageTaken[attacker.name]]]))),
    species: Object.fromEntries(species.map(it => [it.name, it.types.join(' ')])),
    move: Object.fromEntries(all(dex.moves, dex.data.Moves).map(it =>
      [it.name, it.category === 'Status' ? 'Status' : it.type])),
    abilities: all(dex.abilities, dex.data.Abilities).map(it => it.name),
  };
};
const aliases = Object.entries(Dex.data.Aliases).filter(([, name]) => typeof name === 'string');
const old = [1, 2, 3, 4, 5].map(number => facts(Dex.forGen(number)));
console.log(JSON.stringify({today: facts(Dex), old, aliases}).normalize());
"""


def fetch(version: str) -> Facts:
    with tempfile.TemporaryDirectory() as folder:
        npm = shutil.which("npm") or "npm"
        install = [npm, "install", "--ignore-scripts", "--prefix", folder, f"@pkmn/dex@{version}"]
        subprocess.run(install, check=True)
        facts: Facts = json.loads(subprocess.check_output(["node", "-e", DUMP], cwd=folder))
        return facts


def read(name: str) -> list[str]:
    return (HERE / name).read_text(encoding="utf-8").splitlines()


def write(name: str, lines: Iterable[str]) -> None:
    """Keeps the comment that the table starts with."""
    comment = [line for line in read(name) if line.startswith("#")]
    (HERE / name).write_text("\n".join([*comment, *lines, ""]), encoding="utf-8", newline="\n")


def key(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower().replace("é", "e")))


def grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for group, item in pairs:
        groups[group].append(item)
    return groups


def species(today: Facts) -> Iterator[str]:
    """The stars and the other names of forms are our own, so the table is amended in place."""
    types: dict[str, str] = today["species"]
    families: dict[str, dict[str, tuple[str, str]]] = {}
    known = set()
    for line in read("species.txt"):
        base = ""
        for entry in [] if line.startswith("#") else line.split("; "):
            names, _, typing = entry.partition("=")
            labels = names.lstrip("*").split("/")
            name = f"{base}-{labels[0]}" if base else labels[0]
            base = base or name
            families.setdefault(base, {})[name] = (names, typing)
            known |= {name, *(f"{base}-{label}" for label in labels)}
    for name, base in today["bases"].items():
        if name not in known:
            families.setdefault(base, {})[name] = (name.removeprefix(f"{base}-"), "")
    for base, forms in families.items():
        entries = []
        for name, (names, typing) in forms.items():
            is_inherited = name != base and types.get(name) == types.get(base, forms[base][1])
            entries.append(names if is_inherited else f"{names}={types.get(name, typing)}")
        yield "; ".join(entries)


def generations(today: Facts, old: list[Facts]) -> Iterator[str]:
    differences = []
    for number, then in enumerate(old, 1):
        lines = [f"count={then['count']}"]
        lines += [f"lacks={name}" for name in today["types"] if name not in then["types"]]
        for table in ("cell", "species", "move"):
            changed = [it for it in then[table].items() if today[table].get(it[0]) != it[1]]
            lines += [f"{table} {name}={value}" for name, value in changed]
        differences += [(line, str(number)) for line in lines]
    for line, numbers in sorted(grouped(differences).items()):
        yield f"{''.join(numbers)} {line}"


def main() -> None:
    facts = fetch(sys.argv[1] if len(sys.argv) > 1 else "latest")
    today = facts["today"]
    aliases = grouped((key(name), alias) for alias, name in sorted(facts["aliases"]))

    def spellings(name: str) -> str:
        return "/".join([name, *aliases.get(key(name), [])])

    write("species.txt", list(species(today)))
    write("aliases.txt", [spellings(name) for name in today["species"] if key(name) in aliases])
    moves = grouped((kind, spellings(name)) for name, kind in sorted(today["move"].items()))
    write("moves.txt", [f"{kind}={'; '.join(names)}" for kind, names in sorted(moves.items())])
    write("abilities.txt", map(spellings, sorted(today["abilities"])))
    write("generations.txt", generations(today, facts["old"]))


if __name__ == "__main__":
    main()
