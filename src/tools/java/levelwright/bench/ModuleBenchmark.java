package levelwright.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.bench.ModuleFixtures.Draft;
import levelwright.bench.ModuleFixtures.Gff;
import levelwright.games.nwn.module.ModuleContents;
import levelwright.games.nwn.module.ModuleLoader;

/** Times the first reading of a module of 1,000 creatures, in each form, in a fresh Java with a 256 MB heap. */
public final class ModuleBenchmark {
    private static final int CREATURES = 1000;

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
        } finally {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    /** With 100 areas of 10 placed creatures each, and 1,000 scripts to search. */
    private static Draft draft() {
        Draft draft = ModuleFixtures.module("Benchmark", 10);
        List<Gff> creatures = IntStream.range(0, CREATURES)
                .mapToObj(ModuleBenchmark::creature)
                .toList();
        for (int n = 0; n < CREATURES; n++) {
            draft.with("foe" + n + ".utc", creatures.get(n));
            draft.with("script" + n + ".nss", "void main() { SpeakString(\"Halt!\"); }\r\n".repeat(100));
        }
        for (int n = 0; n < CREATURES; n += 10) {
            Gff encounter = ModuleFixtures.encounter("den", ModuleFixtures.spawn("foe" + n, 1));
            draft.with(
                    "area" + n + ".git", ModuleFixtures.areaContents(creatures.subList(n, n + 10), List.of(encounter)));
        }
        return draft;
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
        ModuleContents contents = ModuleLoader.read(module, Optional.empty(), share -> {}, () -> false);
        double seconds = (System.nanoTime() - began) / 1e9;
        try (Stream<Path> paths = Files.walk(module)) {
            System.out.printf(
                    Locale.ROOT,
                    "%-14s %4d MB: %,d creatures and %d problems in %.2f s%n",
                    module.getFileName(),
                    paths.mapToLong(path -> path.toFile().length()).sum() >> 20,
                    contents.creatures().size(),
                    contents.problems().size(),
                    seconds);
        }
    }
}
