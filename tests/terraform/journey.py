"""Takes one folder from the engine it was written for to the engines of today."""

import shlex
import tempfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import cache
import differential
import steps
from claims import STARTS, Claim
from programs import OPENTOFU, V0_11, V0_12, V1, Engine
from trees import Tree, Upgrade, changed_files, upgrade
from workspace import STATE, Failed

STAGES = ("0.12", "fmt", "state", "1.x", "opentofu")
TO_1 = ["--to", "1"]

# For each run of a claim, the state and the other files that applying left.
Applied = list[Tree]
# The arguments of each state replace-provider.
Moves = list[list[str]]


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

    @property
    def origin(self) -> str:
        """The release that the input is for, as --from spells it."""
        if "latest" in self.claim.words:
            return "1"
        if "later" in self.claim.words:
            return "0.12"
        return "0.11"

    def run_tool(self, *options: Sequence[str]) -> Upgrade:
        """The result of one run of the tool for each list of options.

        As a user would, it names the release only if the tool asks for it.
        """
        commands = [[*self.tool, *more] for more in options]
        result = upgrade(self.source, *commands)
        if result.refused and "--from" in result.messages and "--from" not in self.tool:
            result = upgrade(self.source, *([*words, "--from", self.origin] for words in commands))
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

    def take_over(
        self, engine: Engine, tree: Tree, applied: Applied, moves: Moves | None = None
    ) -> Applied:
        if "validate" in self.claim.words:
            steps.validate(engine, tree, self.place, strict=moves is not None)
        results = []
        for run, files in zip(self.claim.runs, applied, strict=False):
            try:
                results.append(steps.take_over(engine, tree, files, self.place, run, moves))
            except Failed as failure:
                raise Failed(f"with {shlex.join(run)}, {failure}" if run else failure) from None
        return results

    def first_leg(self) -> tuple[Applied, Applied]:
        """The upgrade without --to 1, on 0.12 unless the input needs more.

        Returns what had been applied before it, and after it.
        """
        words = self.claim.words
        engine = V1 if "latest" in words else V0_12
        output = self.run_tool([]).tree
        before: Applied = []
        after: Applied = []
        if set(self.stages) - {"fmt"}:
            if "repaired" in words:
                before = after = self.start(engine, output)
            else:
                before = self.start(engine if words & {"later", "latest"} else V0_11, self.tree)
                after = self.take_over(engine, output, before)
        if "fmt" in self.stages:
            steps.check_format(engine, changed_files(self.tree, output), self.place)
        return before, after

    def go_directly(self, applied: Applied) -> None:
        """Terraform 1.x takes over the first state, with no release in between."""
        result = self.run_tool(TO_1)
        if "1.x" in self.stages:
            self.take_over(V1, result.tree, applied, result.provider_moves)
        if "fmt" in self.stages:
            steps.check_format(V1, changed_files(self.tree, result.tree), self.place)

    def go_on_from_0_12(self, applied: Applied) -> None:
        """OpenTofu takes over the state of 0.12, after a second upgrade."""
        result = self.run_tool([], TO_1)
        self.take_over(OPENTOFU, result.tree, applied, result.provider_moves)

    def compare_states(self, before: Applied, after: Applied) -> None:
        """Each state of 0.11 is converted, and must hold what 0.12 made of it."""
        for applied, taken_over in zip(before, after, strict=True):
            with tempfile.TemporaryDirectory() as scratch:
                given = Path(scratch, "old.tfstate")
                given.write_bytes(applied[STATE])
                self.run_tool([*TO_1, "--state", f".={given}"])
                converted = given.with_name("old.upgraded.tfstate").read_bytes()
            differential.require_same(converted, taken_over[STATE])

    def prove(self) -> None:
        before, after = self.first_leg()
        if "until-0.12" in self.claim.words:
            return
        if "state" in self.stages and not self.claim.words & STARTS:
            self.compare_states(before, after)
        try:
            self.go_directly(before)
        except Failed as failure:
            raise Failed(f"--to 1 directly: {failure}") from None
        # Code that needs the newest Terraform may use what OpenTofu lacks.
        if "opentofu" in self.stages and "latest" not in self.claim.words:
            try:
                self.go_on_from_0_12(after)
            except Failed as failure:
                raise Failed(f"--to 1 after 0.12: {failure}") from None
