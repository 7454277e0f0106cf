package levelwright.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.files.folders.DataFolder;
import levelwright.files.importing.ProjectImport;
import levelwright.preset.io.PresetWriter;

/** Times importing a folder of Unity assets and listing a Unity project, each at two sizes, in a new process with a heap of 256 MB. */
public final class FolderBenchmark {
    private static final int KINDS = 40;

    private FolderBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length == 2) {
            measure(args[0], Path.of(args[1]));
            return;
        }
        Path work = Files.createDirectories(Path.of("target", "folder-benchmark"));
        for (int assets : new int[] {500, 5000}) {
            run(
                    String.format(Locale.ROOT, "Importing %,d assets", assets),
                    "import",
                    project(work, "assets-" + assets, assets, 1, 0));
        }
        // As in a real project, half of the files are .meta files. Of the others, half are assets and half are
        // pictures.
        for (int files : new int[] {5000, 50_000}) {
            run(
                    String.format(Locale.ROOT, "Listing %,d files", files),
                    "list",
                    project(work, "project-" + files, files / 4, KINDS, files / 4));
        }
    }

    private static void run(String name, String job, Path project) throws IOException, InterruptedException {
        System.out.printf(Locale.ROOT, "%-26s", name).flush();
        new ProcessBuilder(JavaCommand.of("-Xmx256m", FolderBenchmark.class.getName(), job, project.toString()))
                .inheritIO()
                .start()
                .waitFor();
    }

    /** The time is from the start of the process. An import ends with the preset's bytes. */
    private static void measure(String job, Path project) {
        ProgressMonitor monitor = ProgressMonitor.NONE.using(ForkJoinPool.commonPool());
        DataFolder folder = DataFolder.scan(project, Optional.empty(), monitor);
        ProjectImport tables = new ProjectImport(folder);
        List<ProjectImport.Offer> offers = tables.offers();
        String result = Numbers.count(folder.tables().size(), "table", "tables");
        if (job.equals("import")) {
            byte[] saved = PresetWriter.bytes(tables.plan(offers.subList(0, 1), Presets.LIBRARY.blank(), true, monitor)
                    .result());
            result =
                    String.format(Locale.ROOT, "%,d rows, %,d kB", offers.get(0).rows(), saved.length / 1000);
        }
        System.out.printf(
                Locale.ROOT,
                "%,7d ms, %,7d ms of CPU (%s)%n",
                ManagementFactory.getRuntimeMXBean().getUptime(),
                ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis(),
                result);
    }

    /** A project from an earlier run is used again. */
    private static Path project(Path work, String name, int assets, int kinds, int pictures) throws IOException {
        Path project = work.resolve(name);
        if (Files.isDirectory(project.resolve("ProjectSettings"))) {
            return project;
        }
        Random random = new Random(1);
        for (int kind = 0; kind < kinds; kind++) {
            write(
                    project.resolve("Assets/Scripts/Kind" + kind + ".cs"),
                    "public class Kind" + kind + " : ScriptableObject {}",
                    kind);
        }
        for (int asset = 0; asset < assets; asset++) {
            write(
                    project.resolve("Assets/Data/Area" + asset / 250 + "/Foe" + asset + ".asset"),
                    asset(asset, asset % kinds, kinds + random.nextInt(assets), random),
                    kinds + asset);
        }
        for (int picture = 0; picture < pictures; picture++) {
            write(
                    project.resolve("Assets/Art/Set" + picture / 250 + "/Sprite" + picture + ".png"),
                    "",
                    kinds + assets + picture);
        }
        Files.createDirectory(project.resolve("ProjectSettings"));
        return project;
    }

    private static void write(Path file, String text, int guid) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
        Files.writeString(
                file.resolveSibling(file.getFileName() + ".meta"),
                "fileFormatVersion: 2\nguid: %032x\n".formatted(guid + 1));
    }

    private static String asset(int number, int script, int dropped, Random random) {
        return String.format(
                Locale.ROOT,
                """
                %%YAML 1.1
                %%TAG !u! tag:unity3d.com,2011:
                --- !u!114 &11400000
                MonoBehaviour:
                  m_ObjectHideFlags: 0
                  m_CorrespondingSourceObject: {fileID: 0}
                  m_PrefabInstance: {fileID: 0}
                  m_PrefabAsset: {fileID: 0}
                  m_GameObject: {fileID: 0}
                  m_Enabled: 1
                  m_EditorHideFlags: 0
                  m_Script: {fileID: 11500000, guid: %032x, type: 3}
                  m_Name: Foe%d
                  m_EditorClassIdentifier:
                  life: %d
                  exp: %d
                  speed: 1.5
                  stats:
                    might: %d
                    wits: 3
                  spoils:
                  - item: {fileID: 11400000, guid: %032x, type: 2}
                    odds: 0.25
                """,
                script + 1,
                number,
                random.nextInt(900),
                random.nextInt(300),
                random.nextInt(20),
                dropped + 1);
    }
}
