package levelwright.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Levelwright;
import levelwright.bench.ModuleFixtures.Draft;
import levelwright.bench.ModuleFixtures.Gff;
import levelwright.core.ProgressMonitor;
import levelwright.games.ImportResult;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.ruleset.Settings;
import levelwright.rulesets.simplexp.SimpleXpRuleset;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.parameters.RosterParameters;

/** Times the import of a module of 1,000 creatures and 500 areas in each form, and of a vault of 5,000 characters, in a fresh Java with a 256 MB heap. */
public final class ModuleBenchmark {
    private static final int CREATURES = 1000;

    private static final int AREAS = 500;
    private static final int CHARACTERS = 5000;

    private ModuleBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length > 0) {
            time(Path.of(args[0]));
            return;
        }
        Path folder = Files.createTempDirectory("levelwright-bench");
        try {
            Draft draft = draft();
            run(draft.writeArchive(folder.resolve("archive.mod")));
            run(draft.writeFolder(folder.resolve("binary-folder"), false));
            run(draft.writeFolder(folder.resolve("json-folder"), true));
            byte[] picture = new byte[1 << 20];
            IntStream.range(0, 500).forEach(n -> draft.with("picture" + n + ".tga", picture));
            run(draft.writeArchive(folder.resolve("large.mod")));
            run(vault(folder.resolve("servervault")));
        } finally {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    /** Each area has 2 placed creatures and 6 encounters of 3, and there are 1,000 scripts to search. */
    static Draft draft() {
        Draft draft = ModuleFixtures.module("Benchmark", 10);
        List<Gff> creatures = IntStream.range(0, CREATURES)
                .mapToObj(ModuleBenchmark::creature)
                .toList();
        for (int n = 0; n < CREATURES; n++) {
            draft.with("foe" + n + ".utc", creatures.get(n));
            draft.with("script" + n + ".nss", "void main() { SpeakString(\"Halt!\"); }\r\n".repeat(100));
        }
        for (int area = 0; area < AREAS; area++) {
            int first = 2 * area;
            draft.with("area" + area + ".are", ModuleFixtures.area("Area " + area));
            draft.with(
                    "area" + area + ".git",
                    ModuleFixtures.areaContents(
                            creatures.subList(first, first + 2),
                            IntStream.range(0, 6)
                                    .mapToObj(n -> encounter(first, n))
                                    .toList()));
        }
        return draft;
    }

    private static Gff encounter(int firstCreature, int n) {
        return ModuleFixtures.encounter(
                        "den" + n,
                        IntStream.range(0, 3)
                                .mapToObj(each ->
                                        ModuleFixtures.spawn("foe" + (firstCreature + n % 3 + each) % CREATURES, 1))
                                .toArray(Gff[]::new))
                .small("RecCreatures", 2)
                .small("MaxCreatures", 3 + n)
                .small("Reset", 1)
                .small("ResetTime", 300 + 200 * n + firstCreature);
    }

    /** Five characters to a player. A history of 30 levels brings each to about 30 kB. */
    private static Path vault(Path folder) throws IOException {
        List<Gff> levels = IntStream.range(0, 30)
                .mapToObj(level -> new Gff()
                        .list(
                                "SkillList",
                                IntStream.range(0, 36)
                                        .mapToObj(skill -> new Gff().small("Rank", skill))
                                        .toList()))
                .toList();
        for (int n = 0; n < CHARACTERS; n++) {
            Files.write(
                    Files.createDirectories(folder.resolve("player" + n / 5)).resolve("hero" + n + ".bic"),
                    ModuleFixtures.character("Hero " + n, 150 * n)
                            .list("LvlStatList", levels)
                            .binary());
        }
        return folder;
    }

    /** The module in a preset, for timing its views. */
    static Settings imported(Settings into) {
        try {
            Path file = Files.createTempFile("levelwright-bench", ".mod");
            try {
                return importInto(into, draft().writeArchive(file));
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Settings importInto(Settings settings, Path file) {
        return ImportResult.apply(
                        Levelwright.games()
                                .readerOf(file)
                                .orElseThrow()
                                .parser()
                                .read(file, Optional.empty(), ProgressMonitor.NONE)
                                .options(),
                        Preset.defaults(settings.ruleset()).with(settings))
                .settings();
    }

    /** Skills, feats and other fields bring it to the 7 kB of a real one. */
    private static Gff creature(int n) {
        Gff creature = ModuleFixtures.creature("foe" + n, "Foe " + n, 1 + n % 40);
        IntStream.range(0, 70).forEach(field -> creature.small("Field" + field, field));
        return creature.list(
                "SkillList",
                IntStream.range(0, 150)
                        .mapToObj(skill -> new Gff().small("Rank", skill))
                        .toList());
    }

    private static void run(Path module) throws IOException, InterruptedException {
        List<String> command = JavaCommand.of("-Xmx256m", ModuleBenchmark.class.getName(), module.toString());
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException(module.getFileName() + " was not read");
        }
    }

    private static void time(Path module) throws IOException {
        long began = System.nanoTime();
        Values values =
                importInto(Settings.defaults(new SimpleXpRuleset()), module).values();
        double seconds = (System.nanoTime() - began) / 1e9;
        try (Stream<Path> paths = Files.walk(module)) {
            System.out.printf(
                    Locale.ROOT,
                    "%-14s %4d MB: %,d creatures, %,d lines of areas and %,d characters in %.2f s%n",
                    module.getFileName(),
                    paths.mapToLong(path -> path.toFile().length()).sum() >> 20,
                    values.entries(ModuleParameters.CREATURES).size(),
                    values.entries(AreaParameters.PLACEMENTS).size(),
                    values.entries(RosterParameters.ROSTER).size(),
                    seconds);
        }
    }
}
