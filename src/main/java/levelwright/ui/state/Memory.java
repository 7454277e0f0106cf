package levelwright.ui.state;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import levelwright.charts.Palette;
import levelwright.files.TableCsv;

/** The designer's habits, kept from one run to the next: theme, recent files, export options. */
public final class Memory {
    private static final int MOST_RECENT = 10;

    /** The file's shape. */
    record Habits(
            boolean dark,
            List<String> recent,
            String folder,
            boolean semicolons,
            boolean byteOrderMark,
            boolean guided) {
        static final Habits FIRST = new Habits(false, List.of(), "", false, true, false);

        Habits {
            // Going through Path refuses a damaged name now, when the file can still be set aside.
            recent = recent.stream().map(name -> Path.of(name).toString()).toList();
            folder = Path.of(folder).toString();
        }
    }

    private final StateFile<Habits> file;
    private Habits habits;

    public Memory(Path home, Consumer<String> warn) {
        file = new StateFile<>(home.resolve("preferences.json"), Habits.class, warn);
        habits = file.read().orElse(Habits.FIRST);
    }

    /** Readies the reading of the program's own files, if there are any. It reads none. */
    public static void warmUp(Path home) {
        if (Files.isDirectory(home)) {
            StateFile.prepare(List.of(Habits.class, Layout.class));
        }
    }

    public boolean isDark() {
        return habits.dark();
    }

    public Palette palette() {
        return isDark() ? Palette.DARK : Palette.LIGHT;
    }

    public void useDark(boolean dark) {
        keep(new Habits(
                dark, habits.recent(), habits.folder(), habits.semicolons(), habits.byteOrderMark(), habits.guided()));
    }

    public boolean needsGuidance() {
        return !habits.guided();
    }

    public void dismissGuidance() {
        keep(new Habits(
                habits.dark(), habits.recent(), habits.folder(), habits.semicolons(), habits.byteOrderMark(), true));
    }

    public List<Path> recent() {
        return habits.recent().stream().map(Path::of).toList();
    }

    void used(Path preset) {
        keepRecent(Stream.concat(Stream.of(preset.toAbsolutePath().normalize()), recent().stream()));
    }

    public void clearRecent() {
        keepRecent(Stream.of());
    }

    Optional<Path> folder() {
        return Optional.of(habits.folder())
                .filter(name -> !name.isEmpty())
                .map(Path::of)
                .filter(Files::isDirectory);
    }

    void useFolder(Path folder) {
        keep(new Habits(
                habits.dark(),
                habits.recent(),
                folder.toString(),
                habits.semicolons(),
                habits.byteOrderMark(),
                habits.guided()));
    }

    public TableCsv csv() {
        return TableCsv.file(habits.semicolons(), habits.byteOrderMark());
    }

    void useCsv(TableCsv csv) {
        keep(new Habits(
                habits.dark(),
                habits.recent(),
                habits.folder(),
                csv.decimalComma(),
                csv.byteOrderMark(),
                habits.guided()));
    }

    private void keepRecent(Stream<Path> files) {
        keep(new Habits(
                habits.dark(),
                files.map(Path::toString).distinct().limit(MOST_RECENT).toList(),
                habits.folder(),
                habits.semicolons(),
                habits.byteOrderMark(),
                habits.guided()));
    }

    private void keep(Habits changed) {
        if (!changed.equals(habits)) {
            habits = changed;
            file.write(changed);
        }
    }
}
