"""Takes one folder from the engine it was written for to the engines of today."""

import re
import shlex
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import cache
import steps
from claims import Claim
from programs import OPENTOFU, V0_11, V0_12, V1, Engine
from trees import Tree, Upgrade, changed_files, upgrade
from workspace import Failed

STAGES = ("0.12", "fmt", "1.x", "opentofu")
PROVIDER_MOVE = re.compile(r"^ +terraform state replace-provider (\S+) (\S+)$", re.MULTILINE)

# For each run of a claim, the state and the other files that applying left.
Applied = list[Tree]


@dataclass(frozen=True)
class Journey:
    source: Path
    tree: Tree
    claim: Claim
    tool: Sequence[str]
    stages: Collection[str]

    @property
    def place(self) -> str:
        return cache.digest(self.tree)

    def run_tool(self, *options: Sequence[str]) -> Upgrade:
        """The result of one run of the tool for each list of options."""
        result = upgrade(self.source, *([*self.tool, *more] for more in options))
        if result.refused:
            raise Failed(f"the upgrade exits with {result.status}:\n{result.messages}")
        return result

    def start(self, engine: Engine, tree: Tree) -> Applied:
        try:
            if "validate" in self.claim.words:
                steps.validate(engine, tree, self.place, strict=False)
                return []
            return [steps.apply(engine, tree, self.place, run) for run in self.claim.runs]
        except Failed as failure:
            raise Failed(f"at the start, {failure}") from None

    def take_over(self, engine: Engine, tree: Tree, applied: Applied, strict: bool) -> Applied:
        if "validate" in self.claim.words:
            steps.validate(engine, tree, self.place, strict)
        results = []
        for run, files in zip(self.claim.runs, applied, strict=False):
            try:
                results.append(steps.take_over(engine, tree, files, self.place, run, strict))
            except Failed as failure:
                raise Failed(f"with {shlex.join(run)}, {failure}" if run else failure) from None
        return results

    def first_leg(self) -> Applied:
        """The upgrade without --to 1, on 0.12 unless the input needs more."""
        words = self.claim.words
        engine = V1 if "latest" in words else V0_12
        output = self.run_tool([]).tree
        applied = []
        if "0.12" in self.stages or "1.x" in self.stages:
            if "repaired" in words:
                applied = self.start(engine, output)
            else:
                applied = self.start(engine if words & {"later", "latest"} else V0_11, self.tree)
                applied = self.take_over(engine, output, applied, strict=False)
        if "fmt" in self.stages:
            steps.check_format(engine, changed_files(self.tree, output), self.place)
        return applied

    def second_leg(self, applied: Applied) -> None:
        """Users reach --to 1 after an upgrade to 0.12 or directly, and both must hold."""
        to_1 = ["--to", "1"]
        routes: dict[str, list[list[str]]] = {"after 0.12": [[], to_1], "directly": [to_1]}
        for route, options in routes.items():
            try:
                result = self.run_tool(*options)
                output = result.tree
                if "1.x" in self.stages:
                    moves = dict(PROVIDER_MOVE.findall(result.messages))
                    moved = [steps.give_providers_addresses(a, self.place, moves) for a in applied]
                    self.take_over(V1, output, moved, strict=True)
                if "opentofu" in self.stages:
                    steps.validate(OPENTOFU, output, self.place, strict=True)
            except Failed as failure:
                raise Failed(f"--to 1 {route}: {failure}") from None

    def prove(self) -> None:
        applied = self.first_leg()
        if "until-0.12" not in self.claim.words and {"1.x", "opentofu"} & set(self.stages):
            self.second_leg(applied)
