"""Generates and compiles the benchmark programs of one language."""

from dataclasses import dataclass
from pathlib import Path

from .commands import BENCH, Command, make
from .generators import BISON, FLEX, Generator
from .languages import Language

HARNESS = BENCH / "harness"


@dataclass(frozen=True)
class Workshop:
    language: Language
    folder: Path
    compiler: tuple[str, ...]

    def scanner_program(self, scanner: Generator) -> Path:
        objects = self._scanner_objects(scanner, BISON)
        objects.append(self._compile(HARNESS / "job_scan.c", BISON))
        return self._link(f"scan-{scanner.name}", objects)

    def parser_program(self, parser: Generator) -> Path:
        objects = self._scanner_objects(FLEX, parser, "-Dyylex=scan_token")
        objects.append(self._compile(self._generate(parser), parser))
        objects.append(self._compile(HARNESS / "job_replay.c", parser))
        return self._link(f"replay-{parser.name}", objects)

    def pair_program(self, scanner: Generator, parser: Generator) -> Path:
        objects = self._scanner_objects(scanner, parser)
        objects.append(self._compile(self._generate(parser), parser))
        objects.append(self._compile(HARNESS / "job_parse.c"))
        return self._link(f"parse-{scanner.name}-{parser.name}", objects)

    def _generate(self, generator: Generator) -> Path:
        spec = self.language.folder / generator.spec
        output = self.folder / f"{generator.name}-{spec.stem}" / f"{spec.stem}.c"
        return make(output, generator.invocation(self.language, output), [spec])

    def _scanner_objects(
        self, scanner: Generator, parser: Generator, *flags: str
    ) -> list[Path]:
        return [
            self._compile(self._generate(scanner), parser, *flags),
            self._compile(HARNESS / scanner.input_layer),
        ]

    def _compile(
        self, source: Path, parser: Generator | None = None, *flags: str
    ) -> Path:
        """Compiles one file, with the token numbers of `parser` if it needs any."""
        folders = [HARNESS, self.language.folder]
        name = [source.parent.name, source.stem, *flags]
        if parser:
            folders.append(self._generate(parser).parent)
            name.append(parser.name)
        output = self.folder / "objects" / f"{'-'.join(name)}.o"
        headers = [header for each in folders for header in sorted(each.glob("*.h"))]
        includes = [f"-I{folder}" for folder in folders]
        command: Command = [*self.compiler, *flags, *includes, "-c", source]
        return make(output, [*command, "-o", output], [source, *headers])

    def _link(self, name: str, objects: list[Path]) -> Path:
        shared = [HARNESS / "main.c", *sorted(self.language.folder.glob("*.c"))]
        objects = objects + [self._compile(source) for source in shared]
        output = self.folder / name
        return make(output, [*self.compiler, *objects, "-o", output], objects)
